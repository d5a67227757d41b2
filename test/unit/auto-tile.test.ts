import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { autoTile, LAYERS, NO_TILE, variationOf } from '../../src/art/auto-tile.ts';
import { Around, Corner, groupStarts, SPAN, TILE_COUNTS, WALL_SHAPES } from '../../src/art/auto-tile-set.ts';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { GLYPHS, pointAt, Tile, toRows } from '../../src/core/grid.ts';
import { generateFloor } from '../../src/generator/floor.ts';

const gridOf = (...rows: string[]) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: [...rows.join('')].map((glyph) => GLYPHS.indexOf(glyph)),
});

const grids = fc
  .record({ width: fc.integer({ min: 1, max: 14 }), height: fc.integer({ min: 1, max: 14 }) })
  .chain((size) => {
    const count = size.width * size.height;
    const tile = fc.constantFrom(Tile.Wall, Tile.Wall, Tile.Wall, Tile.Wall, Tile.Floor, Tile.Chest);
    return fc.array(tile, { minLength: count, maxLength: count }).map((tiles) => ({ ...size, tiles }));
  });
const biomes = fc.constantFrom(...BIOME_NAMES);
const first = groupStarts('cellars');

const GROUPS = {
  wall: { ground: ['rock'], detail: ['hard'], shade: ['gloom'], walls: ['wall'], decor: ['ornament', 'strap'] },
  open: { ground: ['floor'], detail: ['patch', 'scatter'], shade: ['shadow'], walls: [], decor: [] },
};

describe('the auto-tiler', () => {
  it('knows the 47 outlines of a wall', () => {
    expect(WALL_SHAPES).toHaveLength(47);
  });

  it.each([
    [['...', '.#.', '...'], Around.N | Around.W | Around.E | Around.S],
    [['...', '###', '...'], Around.N | Around.S],
    [['.##', '###', '##.'], Around.NW | Around.SE],
    [['.##', '###', '.C.'], Around.NW | Around.S],
  ])('outlines the middle of %j', (rows, shape) => {
    const tile = autoTile(gridOf(...rows), 'cellars', 0).walls[4];
    expect(WALL_SHAPES[Math.floor((tile - first.wall) / SPAN.wall)]).toBe(shape);
  });

  it("keeps wall art on walls and floor art on floors, all from the biome's own tiles", () => {
    fc.assert(
      fc.property(grids, biomes, fc.nat(), (grid, biome, variation) => {
        const layers = autoTile(grid, biome, variation);
        const starts = Object.entries(groupStarts(biome));
        const groupOf = (tile) =>
          starts.find(([group, start]) => tile >= start && tile < start + TILE_COUNTS[group])?.[0];
        return grid.tiles.every((kind, index) => {
          const allowed = kind === Tile.Wall ? GROUPS.wall : GROUPS.open;
          const fits = (layer) =>
            layers[layer][index] === NO_TILE || allowed[layer]?.includes(groupOf(layers[layer][index]));
          return LAYERS.every(fits) && (kind === Tile.Wall || layers.ground[index] !== NO_TILE);
        });
      }),
      { seed: 1 },
    );
  });

  it('changes nothing more than two tiles from a wall that is dug', () => {
    fc.assert(
      fc.property(grids, fc.nat(), fc.nat(), (grid, variation, pick) => {
        const dug = pick % grid.tiles.length;
        const before = autoTile(grid, 'grotto', variation);
        const after = autoTile({ ...grid, tiles: grid.tiles.with(dug, Tile.Floor) }, 'grotto', variation);
        const hole = pointAt(grid, dug);
        return grid.tiles.every((_, index) => {
          const { x, y } = pointAt(grid, index);
          const near = Math.abs(x - hole.x) <= 2 && Math.abs(y - hole.y) <= 2;
          return near || LAYERS.every((layer) => before[layer][index] === after[layer][index]);
        });
      }),
      { seed: 2, numRuns: 300 },
    );
  });

  it('tiles part of a room as it tiles the whole', () => {
    const [room] = generateFloor({ seed: 'ember', depth: 2 }).rooms;
    const whole = autoTile(room, 'cellars', 9);
    const part = autoTile(room, 'cellars', 9, { x: 3, y: 4, width: 9, height: 6 });
    for (const layer of LAYERS)
      expect(part[layer]).toEqual(
        part[layer].map((_, n) => whole[layer][(4 + Math.floor(n / 9)) * room.width + 3 + (n % 9)]),
      );
  });

  it('makes the border alone look hard, and a dug tile and the face over it look dug', () => {
    const grid = gridOf('#####', '#####', '#..##', '#####');
    const { detail, decor } = autoTile({ ...grid, rubble: [{ x: 2, y: 2 }] }, 'cellars', 0);
    const rows = toRows({ ...grid, tiles: detail.map((tile) => Number(tile === first.hard)) }, '.H');
    expect(rows).toEqual(['HHHHH', 'H...H', 'H...H', 'HHHHH']);
    expect(WALL_SHAPES[detail[12] - first.tunnel]).toBe(Around.W);
    expect([...decor.keys()].filter((index) => decor[index] === first.scar)).toEqual([7]);
  });

  it('turns each doorway outwards, between two jambs', () => {
    const { detail, decor } = autoTile(gridOf('##+##', '#...#', '+...+', '#...#', '##+##'), 'cellars', 0);
    expect([2, 10, 14, 22].map((index) => detail[index] - first.threshold)).toEqual([0, 1, 2, 3]);
    expect([...decor.keys()].filter((index) => decor[index] === first.jamb)).toEqual([1, 3, 5, 9, 15, 19, 21, 23]);
  });

  it('lets deep rock fall off to black', () => {
    const { shade } = autoTile(gridOf('.####', '.####', '.####'), 'cellars', 0);
    expect([...shade.slice(6, 9)]).toEqual([NO_TILE, first.gloom + Corner.NE + Corner.SE, first.gloom + Corner.ALL]);
  });

  it('hangs no ornament on a face with a torch, ore or a pocket', () => {
    const grid = gridOf('#'.repeat(40), '.'.repeat(40));
    const faces = Array.from({ length: 40 }, (_, x) => ({ x, y: 0 }));
    const isDressed = (scene) => autoTile(scene, 'crypt', 3).decor.some((tile) => tile !== NO_TILE);
    const laden = ['torches', 'ore', 'pockets'].map((things) => ({ ...grid, [things]: faces }));
    expect([grid, ...laden].map(isDressed)).toEqual([true, false, false, false]);
  });

  it('varies from room to room', () => {
    const { rooms } = generateFloor({ seed: 'ember', depth: 5 });
    expect(new Set(rooms.map(variationOf)).size).toBeGreaterThan(rooms.length / 2);
  });
});
