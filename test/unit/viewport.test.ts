import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SCREEN_REACH } from '../../src/content/creatures.ts';
import { STILL } from '../../src/core/vector.ts';
import { leanOn, MOST_LEAN } from '../../src/game/lean.ts';
import { toPixel, Viewport } from '../../src/game/viewport.ts';
import { RIGHT, scene, UP } from '../support/scene.ts';

const SEEDED = { seed: 1, numRuns: 500 };
const windows = fc.record({ width: fc.integer({ min: 280, max: 4000 }), height: fc.integer({ min: 280, max: 2400 }) });
const ratios = fc.constantFrom(1, 1.1, 1.25, 1.5, 2, 2.625, 3);

function fitted(window, ratio) {
  const viewport = new Viewport();
  viewport.fit(window, ratio);
  return viewport;
}

describe('the viewport', () => {
  it('fills any window with whole pixels of the screen, and at least 13 tiles', () => {
    const property = fc.property(windows, ratios, (window, ratio) => {
      const viewport = fitted(window, ratio);
      const scale = Math.round(viewport.zoom * ratio);
      expect(viewport.zoom * ratio).toBeCloseTo(scale, 9);
      for (const side of ['width', 'height']) {
        const overhang = viewport[side] * scale - Math.round(window[side] * ratio);
        expect(overhang).toBeGreaterThanOrEqual(0);
        expect(overhang).toBeLessThan(scale);
        expect(viewport[side]).toBeGreaterThanOrEqual(13 * 16);
      }
    });
    fc.assert(property, SEEDED);
  });

  it.each([
    [1280, 720, 1, 3],
    [960, 540, 1, 2],
    [1920, 1080, 1, 5],
    [390, 664, 3, 5],
    [390, 664, 1, 1],
  ])('scales %ix%i at a pixel ratio of %i by %i', (width, height, ratio, scale) => {
    expect(fitted({ width, height }, ratio).zoom * ratio).toBeCloseTo(scale, 9);
  });

  it('has no whole scale that is nearer to 15 tiles and shows 13', () => {
    const property = fc.property(windows, ratios, (window, ratio) => {
      const tilesAt = (scale) => Math.round(Math.min(window.width, window.height) * ratio) / scale / 16;
      const chosen = tilesAt(Math.round(fitted(window, ratio).zoom * ratio));
      const others = Array.from({ length: 40 }, (_, n) => tilesAt(n + 1)).filter((tiles) => tiles >= 13);
      expect(Math.abs(chosen - 15)).toBeCloseTo(Math.min(...others.map((tiles) => Math.abs(tiles - 15))), 9);
    });
    fc.assert(property, SEEDED);
  });

  it('keeps all that can attack in the window, wherever the hero stands and however far it leans', () => {
    const between = (min, max) => fc.double({ min, max, noNaN: true });
    const pair = (min, max) => fc.record({ x: between(min, max), y: between(min, max) });
    const sizes = (min, max) => fc.record({ width: fc.integer({ min, max }), height: fc.integer({ min, max }) });
    const scenes = fc.record({ room: sizes(9, 61), place: pair(0, 1), lean: pair(-9, 9), centred: fc.boolean() });
    const property = fc.property(fc.oneof(windows, sizes(100, 400)), ratios, scenes, (window, ratio, given) => {
      const { room, place, lean, centred } = given;
      const viewport = Object.assign(fitted(window, ratio), { centred });
      const hero = { x: place.x * room.width, y: place.y * room.height };
      viewport.follow(hero, room, lean);
      const { x, y } = viewport.toClient(hero);
      const reach = toPixel(SCREEN_REACH) * viewport.zoom;
      expect(Math.min(x, y, window.width - x, window.height - y)).toBeGreaterThanOrEqual(reach);
    });
    fc.assert(property, SEEDED);
  });

  it('leans where there is room to', () => {
    const viewport = fitted({ width: 1280, height: 720 }, 1);
    const hero = { x: 30, y: 30 };
    viewport.follow(hero, { width: 60, height: 60 }, { x: 2, y: 2 });
    // Two tiles sideways, but downwards only the one that 15 tiles have to spare.
    expect(viewport.toClient(hero)).toEqual({ x: 639 - 2 * 48, y: 360 - 48 });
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

describe('the lean', () => {
  const HALL = '########### #....o....# #.........# #.........# #.........# #.........# #....@....# ###########';

  it('goes towards the aim and the fight, and no farther than its limit', () => {
    const settled = (drawing, aim) => leanOn(STILL, scene(drawing).run, { aim, seconds: 60 });
    expect(settled(HALL.replace('o', '.'), RIGHT)).toEqual({ x: 1.2, y: 0 });
    expect(settled(HALL, RIGHT).y).toBeLessThan(-1);
    expect(settled(HALL, UP).y).toBeCloseTo(-MOST_LEAN, 9);
  });

  it('moves by little in a frame, and alike at any frame rate', () => {
    const { run } = scene(HALL);
    const eased = (lean, seconds) => leanOn(lean, run, { aim: UP, seconds });
    expect(Math.abs(eased(STILL, 1 / 60).y)).toBeLessThan(0.1);
    expect(eased(eased(STILL, 1 / 120), 1 / 120).y).toBeCloseTo(eased(STILL, 1 / 60).y, 9);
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
