import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import {
  generateFloor,
  generateMap,
  generateRoom,
  InputError,
  readTiledPiece,
  readTiledSketch,
  roomToJson,
  toSketch,
  toTiled,
} from '../../src/index.ts';

const fixture = (name: string) => readFileSync(new URL(`../fixtures/tiled/${name}`, import.meta.url), 'utf8');
const ROWS = fixture('room.txt').trim().split('\n');

/** The whole export as Tiled saved it, after a change. */
function edited(change) {
  const map = JSON.parse(fixture('whole.tmj'));
  change(map, (wanted: string) => map.layers.find(({ name }) => name === wanted));
  return JSON.stringify(map);
}

test.each(['whole', 'base64', 'zlib', 'gzip', 'flipped-in-groups'])(
  '%s.tmj, as Tiled wrote it, is the room that was exported',
  async (name) => {
    expect(await readTiledSketch(fixture(`${name}.tmj`))).toEqual(ROWS);
  },
);

test('a byte-order mark and CRLF make no difference', async () => {
  expect(await readTiledSketch(`\uFEFF${fixture('zlib.tmj').replaceAll('\n', '\r\n')}`)).toEqual(ROWS);
});

test('every kind of room, and a map, comes back with its tiles and ground', async () => {
  const rooms = [3, 5, 8, 12].flatMap((depth) => generateFloor({ seed: 'ember', depth }).rooms);
  for (const room of [...rooms, generateMap({ seed: 'ember', columns: 5, rows: 4 })]) {
    const sketch = await readTiledSketch(JSON.stringify(toTiled(room)));
    expect(sketch).toEqual(toSketch(room));
    const { rows, ground } = roomToJson(room);
    expect(roomToJson(generateRoom({ seed: 'other', sketch }))).toMatchObject({ rows, ground });
  }
});

test("a piece has the map's properties, and leaves empty cells to the generator", async () => {
  expect(await readTiledPiece(fixture('well.tmj'), 'file')).toMatchObject({
    name: 'well',
    biomes: ['crypt', 'forge'],
    weight: 0.25,
    turning: 'no',
    rows: ['?#+#?', '#~.~#', '+.e.+', '#~.~#', '?#C#?'],
  });
  const well = JSON.parse(fixture('well.tmj'));
  expect((await readTiledPiece(JSON.stringify({ ...well, properties: [] }), 'file')).name).toBe('file');
  const properties = [{ name: 'Biomes', value: 'moon' }];
  await expect(readTiledPiece(JSON.stringify({ ...well, properties }))).rejects.toThrow(
    /biomes must be one of .*"moon"/,
  );
});

test("the art's tiles and those of one's own tileset can be sketched with", async () => {
  const text = edited((map, layer) => {
    map.tilesets.push({ firstgid: 9000, tiles: [{ id: 2, properties: [{ name: 'sketch', value: '?' }] }] });
    layer('sketch').data = layer('sketch').data.map(
      (gid, i) => (ROWS.join('')[i] === '#' && layer('walls').data[i]) || gid,
    );
    layer('sketch').data[0] = 9002;
  });
  expect(await readTiledSketch(text)).toEqual([`?${ROWS[0].slice(1)}`, ...ROWS.slice(1)]);
});

const bomb = deflateSync(Buffer.alloc(20_000_000)).toString('base64');

test.each([
  [/is XML, as a \.tmx is; .*Save As.*\.tmj/, fixture('room.tmx')],
  [/compressed with "zstd"; .*Tile Layer Format/, fixture('zstd.tmj')],
  [/infinite map; .*untick Infinite/, fixture('infinite.tmj')],
  [/is not valid JSON/, fixture('gzip.tmj').slice(0, 500)],
  [/must be a map from Tiled, but has no layers/, 'null'],
  [/not a tileset/, '{"type": "tileset"}'],
  [/orthogonal map, not "isometric"/, edited((map) => Object.assign(map, { orientation: 'isometric' }))],
  [/at most 512 tiles, not 100000x11/, edited((map) => Object.assign(map, { width: 100_000 }))],
  [/no tile layer named "sketch"/, edited((_, layer) => Object.assign(layer('sketch'), { name: 'plan' }))],
  [/2 tile layers named "sketch"/, edited((map, layer) => map.layers.push(layer('sketch')))],
  [/several rooms .* --room/, JSON.stringify(toTiled(generateFloor({ seed: 'ember' })))],
  [/tileset in "mine.tsx"; .*Embed/, edited((map) => map.tilesets.splice(0, 1, { firstgid: 1, source: 'mine.tsx' }))],
  [/a tile with no letter at tile 2,1/, edited((_, layer) => layer('sketch').data.fill(70_000, 17, 18))],
  [/^sketch has a door off the border at tile 2,1;/, edited((_, layer) => layer('sketch').data.fill(5, 17, 18))],
  [/changes in the layer "walls" and none in "sketch"/, edited((_, layer) => layer('walls').data.fill(0, 0, 40))],
  [/damaged layer "sketch", .* 165 tiles/, edited((_, layer) => layer('sketch').data.pop())],
  [/damaged layer/, edited((_, layer) => layer('sketch').data.fill('2', 0, 1))],
  [/damaged layer/, edited((_, layer) => Object.assign(layer('sketch'), { data: 'AAAA', compression: 'gzip' }))],
  [/damaged layer/, edited((_, layer) => Object.assign(layer('sketch'), { data: bomb, compression: 'zlib' }))],
])('a map is refused with %s', async (message, text) => {
  const error = await readTiledSketch(text).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});
