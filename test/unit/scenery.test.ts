import { describe, expect, it } from 'vitest';
import { BIOME_LOOKS } from '../../src/art/biome-looks.ts';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { GLYPHS, isBorder, pointAt, Tile, tileAt, toRows } from '../../src/core/grid.ts';
import { loadArt } from '../../src/disk/load-art.ts';
import { LightField } from '../../src/game/light/light-field.ts';
import { Torchlight } from '../../src/game/light/torchlight.ts';
import { dress, flamesOf, leftStanding } from '../../src/game/scenery/dressing.ts';
import { withPassages } from '../../src/game/scenery/passages.ts';
import { generateFloor } from '../../src/generator/floor.ts';

const { sprites } = loadArt();
const gridOf = (...rows) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: [...rows.join('')].map((glyph) => GLYPHS.indexOf(glyph)),
});

describe.each(BIOME_NAMES)('the furnishing of the %s', (biome) => {
  const { rooms } = generateFloor({ seed: 'ember', depth: 3 * BIOME_NAMES.indexOf(biome) + 3 });
  const look = { biome, variation: 7 };

  it('has art, and stands nothing in the open where it would seem to block the way', () => {
    const kinds = new Set();
    for (const room of rooms) {
      for (const { name, at, inlay } of dress(room, look)) {
        kinds.add(name.split('/').at(-1));
        expect(sprites.has(name), name).toBe(true);
        if (!inlay) expect(tileAt(room, Math.floor(at.x), Math.floor(at.y - 0.31)), name).toBe(Tile.Wall);
      }
    }
    expect([...kinds]).toEqual(expect.arrayContaining(['torch', 'clutter', 'lamp', 'beacon', 'seal']));
  });

  it('is lit after each dug wall as if it had been built so, and leaves nothing standing on air', () => {
    const room = structuredClone(rooms.toSorted((a, b) => dress(b, look).length - dress(a, look).length)[0]);
    let pieces = dress(room, look);
    const [before, light] = [pieces.length, new Torchlight(room, flamesOf(pieces))];
    for (let index = 0; index < room.tiles.length; index += 2) {
      const tile = pointAt(room, index);
      if (room.tiles[index] !== Tile.Wall || isBorder(room, tile.x, tile.y)) continue;
      room.tiles[index] = Tile.Floor;
      pieces = leftStanding(pieces, tile);
      light.dig(tile, flamesOf(pieces));
    }
    const { strengths } = new Torchlight(room, flamesOf(pieces));
    expect(strengths.filter((strength, index) => Math.abs(strength - light.strengths[index]) > 1e-5)).toHaveLength(0);
    expect(pieces.length).toBeGreaterThan(0);
    expect(pieces.length).toBeLessThan(before);
    for (const { name, at, inlay } of pieces)
      if (!inlay) expect(tileAt(room, Math.floor(at.x), Math.floor(at.y - 0.31)), name).toBe(Tile.Wall);
  });

  it('grows nothing in a tunnel that the hero has dug', () => {
    const [room] = rooms;
    const rubble = dress(room, look).map(({ at }) => ({ x: Math.floor(at.x), y: Math.floor(at.y) }));
    expect(dress({ ...room, rubble }, look).filter(({ name }) => /clutter|lamp|cobweb/.test(name))).toEqual([]);
  });
});

it('leads a passage from each door', () => {
  const rows = toRows(withPassages(gridOf('####', '#..+', '#..+', '####')));
  expect(rows.slice(3, 7)).toEqual(['##########', '####..+...', '####..+...', '##########']);
});

describe('light', () => {
  const room = {
    ...gridOf('#######', '#..#..#', '#######'),
    sight: [...'2222000', ...'2222100', ...'2222000'].map(Number),
  };

  it('falls from a torch on a wall, and not through it', () => {
    const lit = new Torchlight(room, [{ x: 2.5, y: 1.35, reach: 5, strength: 1 }]).strengths;
    expect([...lit.slice(7, 14)].map((strength) => strength > 0)).toEqual([
      true,
      true,
      true,
      true,
      false,
      false,
      false,
    ]);
  });

  it('is brightest by the lantern, dim where remembered and darkest where unseen', () => {
    const field = new LightField();
    const mood = BIOME_LOOKS.cellars.mood;
    const lights = new Float32Array(3 * 7);
    field.enter(room);
    field.reshape(room, []);
    field.shine({ x: 1.5, y: 1.5, light: mood.lantern, reach: 6, strength: 1 });
    field.render(lights, { x: 0, y: 1, width: 7, height: 1 }, { mood, time: 0 });
    const at = (x) => [...lights.slice(3 * x, 3 * x + 3)];
    expect([at(1), at(4), at(5)]).toEqual(
      [mood.lantern, mood.remembered, mood.unseen].map((light) => light.map((part) => expect.closeTo(part))),
    );
  });
});
