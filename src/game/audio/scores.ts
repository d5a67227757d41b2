import { BIOME_LOOKS } from '../../art/biome-looks.ts';
import type { Score } from '../../art/music.ts';
import { HARMONIC_MINOR, THEME, THEME_HARMONY } from '../../art/music.ts';
import { BIOME_NAMES, type BiomeName } from '../../content/biomes.ts';

export type ScoreName = BiomeName | 'title' | 'boss';

const BIOME_SCORES = Object.fromEntries(BIOME_NAMES.map((biome) => [biome, BIOME_LOOKS[biome].music])) as Record<
  BiomeName,
  Score
>;

export const SCORES: Readonly<Record<ScoreName, Score>> = {
  title: {
    ...THEME_HARMONY,
    step: 0.4,
    parts: [
      { instrument: 'bell', octave: 1, line: THEME, melody: true },
      { instrument: 'harp', octave: -1, line: "1 5 1' 3' . 1' 5 ." },
      { instrument: 'pad', octave: 0, line: '135 - - - - - - -' },
    ],
  },
  ...BIOME_SCORES,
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
