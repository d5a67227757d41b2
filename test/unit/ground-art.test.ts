import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { autoTile, NO_TILE } from '../../src/art/auto-tile.ts';
import { groupStarts } from '../../src/art/auto-tile-set.ts';
import { groundTile } from '../../src/art/ground-tile.ts';
import { pixelAt } from '../../src/art/picture.ts';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { GROUND_GLYPHS, Ground } from '../../src/content/ground.ts';
import { POCKET_KINDS, PROP_KINDS } from '../../src/content/props.ts';
import { Tile } from '../../src/core/grid.ts';
import { loadArt } from '../../src/disk/load-art.ts';
import { createRoomPainter, roomArtOf } from '../../src/formats/paint-room.ts';
import { LiveGround } from '../../src/game/scenery/live-ground.ts';
import { generateRoom } from '../../src/generator/room.ts';

const paint = createRoomPainter(roomArtOf(loadArt()));
const first = groupStarts('cellars');
const gridOf = (...rows: string[]) => ({
  width: rows[0].length,
  height: rows.length,
  tiles: [...rows.join('')].map(() => Tile.Floor),
  ground: [...rows.join('')].map((glyph) => GROUND_GLYPHS.indexOf(glyph)),
});
const NOTHING = { enemies: [], chests: [], traps: [], torches: [], ore: [], pedestals: [], props: [], pockets: [] };

describe.each(BIOME_NAMES)('a picture of the %s', (biome) => {
  const bare = { ...generateRoom({ seed: 'ember', biome }), ...NOTHING, landing: null };
  const pictureOf = (rows: string[], things = {}) => paint({ ...bare, ...gridOf(...rows), ...things });

  it('shows every ground, prop and pocket, each unlike the others and unlike the floor', () => {
    const grounds = [...GROUND_GLYPHS].filter((_, ground) => ground !== Ground.Taken);
    const floor = ['...', '...', '...'];
    const pictures = [
      ...grounds.map((glyph) => pictureOf(['...', `.${glyph}.`, '...'])),
      ...PROP_KINDS.map((kind) => pictureOf(floor, { props: [{ kind, x: 1, y: 1 }] })),
      ...POCKET_KINDS.map((kind) => pictureOf(floor, { pockets: [{ kind, x: 1, y: 1 }] })),
    ];
    expect(new Set(pictures.map(({ pixels }) => pixels.join())).size).toBe(pictures.length);
  });

  it.each([...'~:=-'])('gives a pool of %s a shaped edge, and no seam inside it', (glyph) => {
    const [pool, floor] = [glyph, '.'].map((fill) => pictureOf([fill.repeat(3), fill.repeat(3)]));
    const showsFloor = (x: number, y: number) => pixelAt(pool, x, y) === pixelAt(floor, x, y);
    expect([showsFloor(0, 0), showsFloor(47, 0), showsFloor(0, 31), showsFloor(47, 31)]).not.toContain(false);
    expect(Array.from({ length: 32 }, (_, n) => showsFloor(8 + n, 15) || showsFloor(8 + n, 16))).not.toContain(true);
  });
});

it('lays a bridge from bank to bank', () => {
  const turnOf = (...rows: string[]) => groundTile(gridOf(...rows), { x: 1, y: 1 }, first).cover[0] - first.bridge;
  const turns = [
    turnOf('.:.', '.H.', '.:.'),
    turnOf(':::', 'HHH', ':::'),
    turnOf('...', ':H:', '...'),
    turnOf(':H:', ':H.', ':H:'),
  ];
  expect(turns).toEqual([0, 0, 1, 1]);
});

describe('the live ground', () => {
  const SIDE = 8;
  const WHOLE = { x: 0, y: 0, width: SIDE, height: SIDE };
  function stage(side = SIDE) {
    const grid = gridOf(...Array(side).fill('.'.repeat(side)));
    const layers = [0, 1].map(() => new Int16Array(side * side).fill(NO_TILE));
    const writes = new Set<number>();
    const put = (layer: number, x: number, y: number, tile: number) => {
      layers[layer][y * side + x] = tile;
      writes.add(y * side + x);
    };
    return { grid, layers, writes, live: new LiveGround(grid, 'cellars', { put }) };
  }

  it('shows what an export would, however the ground has changed and the view has moved', () => {
    const [tile, corner] = [fc.nat(SIDE * SIDE - 1), fc.nat(SIDE / 2)];
    const changes = fc.array(fc.tuple(tile, fc.nat(Ground.Taken), corner, corner), { size: 'large' });
    fc.assert(
      fc.property(changes, (list) => {
        const { grid, layers, live } = stage();
        for (const [index, ground, x, y] of list) {
          grid.ground[index] = ground;
          live.show({ x, y, width: SIDE / 2, height: SIDE / 2 }, 0);
        }
        live.show(WHOLE, 0);
        const { terrain, cover } = autoTile(grid, 'cellars', 0);
        expect(layers).toEqual([terrain, cover]);
      }),
      { seed: 1 },
    );
  });

  it('touches nine tiles for one that changes, and none for none', () => {
    const { grid, writes, live } = stage(100);
    const view = { x: 0, y: 0, width: 100, height: 100 };
    live.show(view, 0);
    writes.clear();
    grid.ground[5050] = Ground.Water;
    live.show(view, 0);
    expect(writes.size).toBe(9);
    expect(live.show(view, 0)).toBe(false);
  });

  it.each(['Water', 'Lava'])('moves %s', (name) => {
    const { grid, layers, live } = stage();
    grid.ground.fill(Ground[name]);
    live.show(WHOLE, 0);
    const before = structuredClone(layers);
    live.show(WHOLE, 0.7);
    for (const layer of [0, 1]) expect(layers[layer]).not.toEqual(before[layer]);
  });
});
