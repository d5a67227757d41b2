import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Lens, toPixel } from '../../src/game/lens.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const windows = fc.record({ width: fc.integer({ min: 280, max: 4000 }), height: fc.integer({ min: 280, max: 2400 }) });
const ratios = fc.constantFrom(1, 1.1, 1.25, 1.5, 2, 2.625, 3);

function fitted(window, ratio) {
  const lens = new Lens();
  lens.fit(window, ratio);
  return lens;
}

describe('the lens', () => {
  it('fills any window with whole pixels of the screen, and at least 17 tiles', () => {
    const property = fc.property(windows, ratios, (window, ratio) => {
      const lens = fitted(window, ratio);
      const scale = Math.round(lens.zoom * ratio);
      expect(lens.zoom * ratio).toBeCloseTo(scale, 9);
      for (const side of ['width', 'height']) {
        const overhang = lens[side] * scale - Math.round(window[side] * ratio);
        expect(overhang).toBeGreaterThanOrEqual(0);
        expect(overhang).toBeLessThan(scale);
        expect(lens[side]).toBeGreaterThanOrEqual(17 * 16);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('never lets a walking hero or the room step backwards on the screen, nor the hero leave it', () => {
    const property = fc.property(windows, ratios, fc.integer({ min: 9, max: 61 }), (window, ratio, width) => {
      const lens = fitted(window, ratio);
      let last = { scroll: Number.NEGATIVE_INFINITY, hero: 0 };
      for (let x = 0.3; x < width; x += 0.107) {
        lens.follow({ x, y: 5 }, { width, height: 11 });
        const now = { scroll: lens.x, hero: toPixel(x) - lens.x };
        if (!Number.isInteger(lens.x) || now.scroll < last.scroll || now.hero < last.hero) return false;
        last = now;
      }
      return last.hero < lens.width;
    });
    fc.assert(property, SEEDED);
  });
});

it('shows a framed room whole, unless that would take a huge picture', () => {
  const lens = new Lens();
  lens.framed = { width: 41, height: 25 };
  lens.fit({ width: 924, height: 572 }, 1);
  expect([lens.width, lens.height]).toEqual([42 * 16, 26 * 16]);
  lens.framed = { width: 101, height: 101 };
  lens.fit({ width: 924, height: 572 }, 1);
  expect(lens.width * lens.height).toBeLessThan(1_010_000);
});
