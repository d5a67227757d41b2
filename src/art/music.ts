/** Each is synthesised in `game/audio/instruments.ts`. */
export type InstrumentName = 'lute' | 'harp' | 'bell' | 'organ' | 'horn' | 'pad' | 'bass' | 'drum' | 'rattle' | 'anvil';

/**
 * A line of music has one word for each step, and `|` between bars for the reader's sake. A digit is a degree of
 * the scale, an octave up with `'` after it and down with `,`. Several digits are a chord. `-` holds and `.` rests.
 */
export interface Part {
  instrument: InstrumentName;
  octave: number;
  line: string;
  /** A melody's degrees count from the key note. Every other part's count from the root of the bar's chord. */
  melody?: true;
  /** Heard only while an enemy is awake. */
  fight?: true;
}

export interface Score {
  /** In seconds. */
  step: number;
  stepsInBar: number;
  /** The key note, in MIDI, and the semitones from it to each degree. */
  key: number;
  scale: readonly number[];
  /** The degree that each bar's chord stands on. */
  chords: readonly number[];
  parts: readonly Part[];
}

export const DORIAN = [0, 2, 3, 5, 7, 9, 10];
export const LYDIAN = [0, 2, 4, 6, 7, 9, 11];
export const HARMONIC_MINOR = [0, 2, 3, 5, 7, 8, 11];
export const PHRYGIAN = [0, 1, 3, 5, 7, 8, 10];

/** Every melody opens by climbing 1, 2, 3, 5, each in its own scale. The stairs play the same four notes. */
export const THEME = `
  1 - . 2 3 - 5 - | 5 - 4 3 1 - - . | 2 - . 3 4 - 2 -  | 1 - 6, - - - . .
  1 - . 2 3 - 5 - | 7 - 5 - 3 - 5 - | 6 - 5 4 6 - 4 -  | 5 - - - 2 - . .
  5 - 7 - 1' - 7 5 | 4 - - - 2 - . . | 3 - 5 - 1' - 7 6 | 5 - - - . . . .
  3 - 5 - 7 - 5 3 | 4 - 2 - 7, - 2 - | 1 - - 2 1 - 6, - | 1 - - - - - . .`;

export const THEME_HARMONY = {
  stepsInBar: 8,
  key: 62,
  scale: DORIAN,
  chords: [1, 1, 7, 4, 1, 3, 4, 5, 3, 7, 1, 5, 3, 7, 4, 1],
};
