import { describe, expect, it } from 'vitest';
import { notesAt, wordsOf } from '../../src/game/audio/score.ts';
import { SCORES } from '../../src/game/audio/scores.ts';

it('reads degrees, octaves, holds and chords', () => {
  const parts = [
    { instrument: 'lute', octave: 0, line: "1 - 5, 3'", melody: true },
    { instrument: 'pad', octave: 0, line: '135 - - -', fight: true },
  ];
  const score = { step: 1, stepsInBar: 4, key: 60, scale: [0, 2, 4, 5, 7, 9, 11], chords: [1, 4], parts };
  const pitches = (step: number, fighting: boolean) => notesAt(score, step, fighting).map(({ midi }) => midi);
  expect(notesAt(score, 0, false)).toEqual([{ instrument: 'lute', midi: 60, steps: 2 }]);
  expect([1, 2, 3].map((step) => pitches(step, false))).toEqual([[], [55], [76]]);
  expect(pitches(4, true)).toEqual([60, 65, 69, 72]);
});

describe.each(Object.entries(SCORES))('the %s score', (_, score) => {
  const length = score.chords.length * score.stepsInBar;

  it('is written in known words, with a melody as long as its chords', () => {
    for (const { line, melody } of score.parts) {
      for (const word of wordsOf(line)) expect(word).toMatch(/^([-.]|([1-7][',]?)+)$/);
      if (melody) expect(wordsOf(line)).toHaveLength(length);
    }
  });

  it('opens each bar of its melody on a note of the chord', () => {
    const words = wordsOf(score.parts.find(({ melody }) => melody).line);
    const clashes = score.chords.filter((root, bar) => {
      const degree = Number.parseInt(words[bar * score.stepsInBar], 10);
      return degree > 0 && ![0, 2, 4].includes((degree - root + 7) % 7);
    });
    expect(clashes).toEqual([]);
  });

  it('stays between E1 and F7', () => {
    const pitches = Array.from({ length }, (_, step) => notesAt(score, step, true).map(({ midi }) => midi)).flat();
    expect(Math.min(...pitches)).toBeGreaterThanOrEqual(28);
    expect(Math.max(...pitches)).toBeLessThanOrEqual(101);
  });
});
