import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toPixel, Viewport } from '../../src/game/viewport.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const windows = fc.record({ width: fc.integer({ min: 280, max: 4000 }), height: fc.integer({ min: 280, max: 2400 }) });
const ratios = fc.constantFrom(1, 1.1, 1.25, 1.5, 2, 2.625, 3);

function fitted(window, ratio) {
  const viewport = new Viewport();
  viewport.fit(window, ratio);
  return viewport;
}

describe('the viewport', () => {
  it('fills any window with whole pixels of the screen, and at least 17 tiles', () => {
    const property = fc.property(windows, ratios, (window, ratio) => {
      const viewport = fitted(window, ratio);
      const scale = Math.round(viewport.zoom * ratio);
      expect(viewport.zoom * ratio).toBeCloseTo(scale, 9);
      for (const side of ['width', 'height']) {
        const overhang = viewport[side] * scale - Math.round(window[side] * ratio);
        expect(overhang).toBeGreaterThanOrEqual(0);
        expect(overhang).toBeLessThan(scale);
        expect(viewport[side]).toBeGreaterThanOrEqual(17 * 16);
      }
    });
    fc.assert(property, SEEDED);
  });

  it('never lets a walking hero or the room step backwards on the screen, nor the hero leave it', () => {
    const property = fc.property(windows, ratios, fc.integer({ min: 9, max: 61 }), (window, ratio, width) => {
      const viewport = fitted(window, ratio);
      let last = { scroll: Number.NEGATIVE_INFINITY, hero: 0 };
      for (let x = 0.3; x < width; x += 0.107) {
        viewport.follow({ x, y: 5 }, { width, height: 11 });
        const now = { scroll: viewport.x, hero: toPixel(x) - viewport.x };
        if (!Number.isInteger(viewport.x) || now.scroll < last.scroll || now.hero < last.hero) return false;
        last = now;
      }
      return last.hero < viewport.width;
    });
    fc.assert(property, SEEDED);
  });
});

it('shows a framed room whole, unless that would take a huge picture', () => {
  const viewport = new Viewport();
  viewport.framed = { width: 41, height: 25 };
  viewport.fit({ width: 924, height: 572 }, 1);
  expect([viewport.width, viewport.height]).toEqual([42 * 16, 26 * 16]);
  viewport.framed = { width: 101, height: 101 };
  viewport.fit({ width: 924, height: 572 }, 1);
  expect(viewport.width * viewport.height).toBeLessThan(1_010_000);
});
