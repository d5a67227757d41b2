import type { INSTRUMENTS } from './instruments.ts';

/**
 * A line of music has one word for each step, and `|` between bars for the reader's sake. A digit is a degree of
 * the scale, an octave up with `'` after it and down with `,`. Several digits are a chord. `-` holds and `.` rests.
 */
export interface Part {
  instrument: keyof typeof INSTRUMENTS;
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

export interface Note {
  instrument: Part['instrument'];
  midi: number;
  steps: number;
}

const DEGREES = 7;
/** The melody sits out one pass in this many, so that it does not wear. */
const PASSES = 3;

export function wordsOf(line: string): string[] {
  return line.split(/[\s|]+/).filter(Boolean);
}

/** How far up the scale each note of a word lies: 0 is the first degree and 7 its octave. */
function rungsOf(word: string): number[] {
  const shifts: Record<string, number> = { "'": DEGREES, ',': -DEGREES, '': 0 };
  return [...word.matchAll(/(\d)([',]?)/g)].map(([, degree, mark]) => Number(degree) - 1 + shifts[mark]);
}

/** The notes that begin on a step. Steps count on for ever, and every line repeats. */
export function notesAt(score: Score, step: number, fighting: boolean): Note[] {
  const { stepsInBar, chords, scale, key, parts } = score;
  const bar = Math.floor(step / stepsInBar);
  const melodyRests = Math.floor(bar / chords.length) % PASSES === PASSES - 1;
  const degree = chords[bar % chords.length] - 1;
  // The upper chords are taken from below the key note, which keeps the accompaniment under the melody.
  const root = degree > 3 ? degree - DEGREES : degree;
  return parts.flatMap(({ instrument, octave, line, melody, fight }) => {
    if ((fight && !fighting) || (melody && melodyRests)) return [];
    const words = wordsOf(line);
    const index = step % words.length;
    let steps = 1;
    while (words[index + steps] === '-') steps++;
    return rungsOf(words[index]).map((written) => {
      const rung = written + (melody ? 0 : root) + octave * DEGREES;
      const octaves = Math.floor(rung / DEGREES);
      return { instrument, steps, midi: key + 12 * octaves + scale[rung - octaves * DEGREES] };
    });
  });
}
