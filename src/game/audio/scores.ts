import type { BiomeName } from '../../content/biomes.ts';
import type { Score } from './score.ts';

const DORIAN = [0, 2, 3, 5, 7, 9, 10];
const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];
const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];

/** Every melody opens by climbing 1, 2, 3, 5, each in its own scale. The stairs play the same four notes. */
const THEME = `
  1 - . 2 3 - 5 - | 5 - 4 3 1 - - . | 2 - . 3 4 - 2 -  | 1 - 6, - - - . .
  1 - . 2 3 - 5 - | 7 - 5 - 3 - 5 - | 6 - 5 4 6 - 4 -  | 5 - - - 2 - . .
  5 - 7 - 1' - 7 5 | 4 - - - 2 - . . | 3 - 5 - 1' - 7 6 | 5 - - - . . . .
  3 - 5 - 7 - 5 3 | 4 - 2 - 7, - 2 - | 1 - - 2 1 - 6, - | 1 - - - - - . .`;

const THEME_SETTING = {
  stepsInBar: 8,
  key: 62,
  scale: DORIAN,
  chords: [1, 1, 7, 4, 1, 3, 4, 5, 3, 7, 1, 5, 3, 7, 4, 1],
};

export type ScoreName = BiomeName | 'title' | 'boss';

export const SCORES: Readonly<Record<ScoreName, Score>> = {
  title: {
    ...THEME_SETTING,
    step: 0.4,
    parts: [
      { instrument: 'bell', octave: 1, line: THEME, melody: true },
      { instrument: 'harp', octave: -1, line: "1 5 1' 3' . 1' 5 ." },
      { instrument: 'pad', octave: 0, line: '135 - - - - - - -' },
    ],
  },
  cellars: {
    ...THEME_SETTING,
    step: 0.3,
    parts: [
      { instrument: 'lute', octave: 0, line: THEME, melody: true },
      { instrument: 'bass', octave: -1, line: '1 - - . 5, - . 5,' },
      { instrument: 'harp', octave: -1, line: ". . 51' . . . 53' ." },
      { instrument: 'drum', octave: 0, line: '1 . . 1 1 . . .', fight: true },
      { instrument: 'rattle', octave: 0, line: '. . 1 . . 1 1 .', fight: true },
    ],
  },
  grotto: {
    step: 0.36,
    stepsInBar: 6,
    key: 65,
    scale: LYDIAN,
    chords: [1, 2, 1, 2, 6, 3, 2, 5, 6, 2, 3, 6, 1, 2, 5, 1],
    parts: [
      {
        instrument: 'bell',
        octave: 0,
        melody: true,
        line: `
          1 2 3 5 - - | 4 - - 6 - -  | 5 - 3 7 - - | 6 - - . . .
          1' - 7 6 - 3 | 5 - - 7 - - | 6 - 4 2 - 4 | 5 - - . . .
          3' - - 1' - 6 | 2' - - 6 - - | 7 - 5 3 - 5 | 6 - - . . .
          1 2 3 5 - - | 4 - 6 2' - - | 7 - - 5 - 2 | 3 - - . . .`,
      },
      { instrument: 'pad', octave: -1, line: "153' - - - - -" },
      { instrument: 'harp', octave: -1, line: "1 . 5 . 1' . | 1 . 5 3' . ." },
      // Eleven steps against the bar's six, so that the drips never fall in the same place.
      { instrument: 'harp', octave: 2, line: '. . . . 5 . . . . . .' },
      { instrument: 'drum', octave: 0, line: '1 . . 1 . 1', fight: true },
      { instrument: 'bass', octave: -1, line: '1 . 1 5, . 5,', fight: true },
    ],
  },
  crypt: {
    step: 0.42,
    stepsInBar: 6,
    key: 57,
    scale: HARMONIC_MINOR,
    chords: [1, 6, 4, 5, 1, 4, 5, 1, 6, 4, 1, 5, 6, 4, 5, 1],
    parts: [
      {
        instrument: 'organ',
        octave: 1,
        melody: true,
        line: `
          1 - 2 - 3 5 | 6 - - - 3 - | 4 - - 3 1 - | 7, - - - . .
          1 - 2 - 3 5 | 6 - - 5 4 - | 5 - 2 - 7, - | 1 - - - . .
          3 - - - 1 - | 6, - 1 - 4 - | 3 - - 2 1 - | 2 - - - . .
          3 - 6 - 1' - | 6 - - 5 4 - | 2 - - - 7, - | 1 - - - . .`,
      },
      { instrument: 'pad', octave: 0, line: '135 - - - - -' },
      { instrument: 'bell', octave: -1, line: '1 - - - - -' },
      { instrument: 'drum', octave: 0, line: '1 1 . 1 1 .', fight: true },
      { instrument: 'harp', octave: 0, line: "1 5 1' 5 3 5", fight: true },
    ],
  },
  forge: {
    step: 0.27,
    stepsInBar: 8,
    key: 52,
    scale: PHRYGIAN,
    chords: [1, 1, 2, 1, 4, 3, 2, 1, 6, 7, 1, 1, 4, 2, 7, 1],
    parts: [
      {
        instrument: 'horn',
        octave: 1,
        melody: true,
        line: `
          1 - - 2 3 - 5 - | 5 - - - . . . . | 6 - - 5 4 - 2 - | 1 - - - . . . .
          4 - - 5 6 - 1' - | 7 - - - 5 - . . | 6 - 4 - 2 - - - | 1 - - - . . . .
          3 - - - 1 - 3 - | 4 - - - 2 - . . | 5 - - 6 5 - 3 - | 1 - - - . . . .
          4 - - 5 6 - 4 - | 2 - - - 4 - . . | 2 - - - 7, - - - | 1 - - - . . . .`,
      },
      { instrument: 'bass', octave: -1, line: "1 . 1 1' . 1 5 ." },
      { instrument: 'pad', octave: 0, line: '15 - - - - - - -' },
      { instrument: 'anvil', octave: 2, line: '. . 1 . . . 1 . | . . 1 . . 5 1 .' },
      { instrument: 'drum', octave: 0, line: '1 . . 1 1 . . 1', fight: true },
      { instrument: 'rattle', octave: 0, line: '. 1 1 . . 1 1 1', fight: true },
    ],
  },
  boss: {
    step: 0.2,
    stepsInBar: 8,
    key: 62,
    scale: HARMONIC_MINOR,
    chords: [1, 1, 6, 5, 1, 4, 6, 5, 4, 1, 6, 5, 4, 1, 5, 5],
    parts: [
      {
        instrument: 'horn',
        octave: 0,
        melody: true,
        line: `
          1 . 2 . 3 . 5 - | - - 6 5 3 - . . | 6 - - 3 - - 1 - | 7, - - - 2 - . .
          1 . 2 . 3 . 5 - | 6 - - 4 - - 1' - | 1' - - 6 - - 3 - | 5 - - - - - . .
          4 - - 6 - - 1' - | 1' - 5 - 3 - . . | 3 - - 6 - - 1' - | 7 - - - 5 - . .
          6 - - 5 - - 4 - | 5 - - 4 - - 3 - | 2 - 5 - 7 - 2' - | 7 - - - . . . .`,
      },
      { instrument: 'bass', octave: -1, line: '1 . 1 5, . 1 5, 1' },
      { instrument: 'harp', octave: 0, line: '1 3 5 1 3 5 1 5' },
      { instrument: 'drum', octave: 0, line: '1 . . 1 . . 1 .' },
      { instrument: 'rattle', octave: 0, line: '. 1 1 . 1 1 . 1' },
    ],
  },
};
