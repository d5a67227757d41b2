import type { InstrumentName, Score } from '../../art/music.ts';

export interface Note {
  instrument: InstrumentName;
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
