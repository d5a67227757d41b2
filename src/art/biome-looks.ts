import type { BiomeName } from '../content/biomes.ts';
import { HARMONIC_MINOR, LYDIAN, PHRYGIAN, type Score, THEME, THEME_HARMONY } from './music.ts';

/** Red, green and blue. At 1 the art shows as drawn, and at 2, the most, twice as bright. */
export type Light = readonly [number, number, number];

/** A biome's light. Each of the first five takes over from the one before. */
export interface Mood {
  unseen: Light;
  remembered: Light;
  inSight: Light;
  torch: Light;
  lantern: Light;
  /** On rock that no tunnel touches. */
  bedrock: Light;
  /** The halo round a flame. */
  halo: number;
  /** Chips of dug wall. */
  debris: number;
  /** What drifts in the air, and how fast it rises, in tiles a second. */
  motes: { colour: number; rise: number };
}

/** How a biome looks and sounds, beside its sprites. */
export interface BiomeLook {
  /** How far the outer corners of walls are rounded, in pixels. */
  cornerRadius: number;
  /** Whether cobwebs hang in its corners. */
  cobwebs: boolean;
  mood: Mood;
  music: Score;
}

export const BIOME_LOOKS: Readonly<Record<BiomeName, BiomeLook>> = {
  cellars: {
    cornerRadius: 3,
    cobwebs: true,
    mood: {
      unseen: [0.3, 0.32, 0.45],
      remembered: [0.54, 0.58, 0.76],
      inSight: [0.86, 0.88, 0.98],
      torch: [2.1, 1.4, 0.7],
      lantern: [1.95, 1.55, 0.88],
      bedrock: [0.6, 0.62, 0.8],
      halo: 0xf79a3a,
      debris: 0xe8a05a,
      motes: { colour: 0xecc98e, rise: -0.12 },
    },
    music: {
      ...THEME_HARMONY,
      step: 0.3,
      parts: [
        { instrument: 'lute', octave: 0, line: THEME, melody: true },
        { instrument: 'bass', octave: -1, line: '1 - - . 5, - . 5,' },
        { instrument: 'harp', octave: -1, line: ". . 51' . . . 53' ." },
        { instrument: 'drum', octave: 0, line: '1 . . 1 1 . . .', fight: true },
        { instrument: 'rattle', octave: 0, line: '. . 1 . . 1 1 .', fight: true },
      ],
    },
  },
  grotto: {
    cornerRadius: 7,
    cobwebs: false,
    mood: {
      unseen: [0.3, 0.4, 0.48],
      remembered: [0.52, 0.64, 0.78],
      inSight: [0.86, 0.96, 1.04],
      torch: [0.9, 1.85, 1.9],
      lantern: [2.5, 1.6, 1.1],
      bedrock: [0.4, 0.56, 0.62],
      halo: 0x3fb8c4,
      debris: 0x9ab8c0,
      motes: { colour: 0xc2e87a, rise: 0.15 },
    },
    music: {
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
  },
  crypt: {
    cornerRadius: 2,
    cobwebs: true,
    mood: {
      unseen: [0.33, 0.33, 0.45],
      remembered: [0.52, 0.52, 0.72],
      inSight: [0.82, 0.84, 0.98],
      torch: [0.85, 1.7, 1.6],
      lantern: [1.9, 1.55, 1.05],
      bedrock: [0.48, 0.48, 0.58],
      halo: 0x6be0c0,
      debris: 0xc8cce8,
      motes: { colour: 0xa4f0e6, rise: 0.25 },
    },
    music: {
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
  },
  forge: {
    cornerRadius: 4,
    cobwebs: false,
    mood: {
      unseen: [0.42, 0.38, 0.46],
      remembered: [0.66, 0.62, 0.76],
      inSight: [0.96, 0.96, 1.1],
      torch: [1.9, 1.55, 1.1],
      lantern: [1.4, 1.65, 1.6],
      bedrock: [0.52, 0.44, 0.48],
      halo: 0xe5622f,
      debris: 0xb08c98,
      motes: { colour: 0xf79a3a, rise: 0.9 },
    },
    music: {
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
  },
};
