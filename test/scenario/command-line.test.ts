import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { playRun } from '../../src/bot/play-run.ts';
import { FIGURE_NAMES } from '../../src/generator/figures.ts';
import {
  floorToJson,
  generateFloor,
  generateMap,
  generateRoom,
  geomorphTile,
  PARAMS,
  PRESETS,
  readPiece,
  roomToJson,
  toAscii,
} from '../../src/index.ts';
import { installPackage } from '../support/installed.ts';

const { run, start, home, newFolder, remove } = installPackage();
afterAll(remove);

/** Any count shows progress on a machine that is slow enough. */
const PROGRESS = /^\d+ of \d+ \w+, about \d+ s to go\n/gm;

async function jsonLines(args: string | string[], cwd?: string) {
  const { stdout, stderr, status } = await run(args, cwd);
  expect([stderr.replace(PROGRESS, ''), status]).toEqual(['', 0]);
  return stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

function folderWith(name: string, content: string) {
  const folder = newFolder();
  writeFileSync(join(folder, name), content);
  return folder;
}

describe('geomorphs', () => {
  test('tiles prints the 16 tiles, and map one map', async () => {
    const tile = { seed: 'molespire', width: 6, height: 5, fill: ['scatter'] } as const;
    const tiles = Array.from({ length: 16 }, (_, mask) => geomorphTile({ ...tile, mask }));
    expect(await jsonLines('tiles --size 6x5 --fill scatter --format json')).toEqual(tiles);
    expect((await run('tiles --size 3x3')).stdout).toMatch(/^mask 9: NS\nborder +path +filled\n#\.# +\.o\. +#\.#$/m);
    const map = generateMap({ seed: 'molespire', columns: 5, rows: 2, tileWidth: 7, tileHeight: 8, mask: 9 });
    expect(await jsonLines('map --tiles 5x2 --tile-size 7x8 --doors NS --format json')).toEqual([roomToJson(map)]);
    expect((await run('map --tiles 300x2')).stderr).toMatch(/^error: --tiles: columns must be at most 204, not 300/);
  });

  test('as sketches, the tiles are pieces to draw on', async () => {
    const pieces = (await run('tiles --size 6x5 --format sketch')).stdout
      .split(/^(?=name)/m)
      .map((text) => readPiece(text));
    expect(pieces).toHaveLength(15);
    expect(pieces[4]).toMatchObject({
      name: 'tile-5',
      tile: true,
      rows: ['#?++?#', '#?..??', '#?...+', '#?????', '######'],
    });
  });

  test('the set is drawn and a map is measured', async () => {
    const { cwd } = await run('tiles --size 5x5 --out tiles.png');
    expect(PNG.sync.read(readFileSync(join(cwd, 'tiles.png'))).width).toBe((4 * 5 + 3 * 2) * 16);
    const [{ figures }] = await jsonLines('stats --tiles 9x9 --count 3 --format json');
    expect(figures.tiles.median).toBeGreaterThan(2000);
  });
});

describe('layouts', () => {
  test('every option has a default', async () => {
    expect((await run('room')).stdout).toBe(toAscii(generateRoom({ seed: 'molespire' })));
    expect((await run('floor')).stdout).toBe(toAscii(generateFloor({ seed: 'molespire' })));
  });

  test('options reach the generator, however they are spelt', async () => {
    const args = 'room --seed Ember --style GEOMORPH --size 31X19 --doors sn --depth 5 --biome crypt --format json';
    const room = generateRoom({
      seed: 'ember',
      style: 'geomorph',
      width: 31,
      height: 19,
      mask: 9,
      depth: 5,
      biome: 'crypt',
    });
    expect(await jsonLines(args)).toEqual([roomToJson(room)]);
  });

  test('a count gives the seeds S-1 to S-K, one layout a line', async () => {
    const floors = await jsonLines(['floor', '--seed', ' Ember ', '--count', '40', '--format', 'json']);
    expect(floors).toEqual(
      Array.from({ length: 40 }, (_, n) => floorToJson(generateFloor({ seed: `ember-${n + 1}` }))),
    );
  });

  test('the longest seed that leaves room for the count is taken', async () => {
    const rooms = await jsonLines(`room --seed ${'x'.repeat(61)} --count 10 --format json`);
    expect(rooms[9].seed).toBe(`${'x'.repeat(61)}-10`);
  });

  test('--room gives that room of the floor alone', async () => {
    const { rooms } = floorToJson(generateFloor({ seed: '0', depth: 4 }));
    expect(await jsonLines('floor --seed 0 --depth 4 --room 2 --format json')).toEqual([rooms[2]]);
  });

  test('the file wins over the preset, and --set over both, key by key', async () => {
    const file = { params: { loops: 0.5, deadEnds: 0.5 }, biomes: { cellars: { variety: 0.1, rooms: 3 } } };
    const args = 'floor --set variety=1 --params t.json --set fill=cave --preset classic --format json';
    const params = {
      ...PRESETS.classic.params,
      loops: 0.5,
      deadEnds: 0.5,
      rooms: 3,
      variety: 1,
      fill: 'cave',
    } as const;
    const floor = generateFloor({ seed: 'molespire', params });
    expect(await jsonLines(args, folderWith('t.json', JSON.stringify(file)))).toEqual([floorToJson(floor)]);
  });
});

describe('pictures', () => {
  const sizeOf = async (args: string) => {
    const { width, height } = PNG.sync.read((await run(`${args} --format png`)).bytes);
    return [width, height];
  };

  test('a room is in the art, at 16 pixels a tile', async () => {
    expect(await sizeOf('room --size 21x11')).toEqual([21 * 16, 11 * 16]);
  });

  test('a room too large for the art is a plan', async () => {
    expect((await sizeOf('room --size 512x512'))[0]).toBe(512 * 4);
  });

  test('a count gives a contact sheet, in the art if asked', async () => {
    const [[plan], [art]] = [await sizeOf('room --count 4'), await sizeOf('room --count 4 --look art')];
    expect([plan, art]).toEqual([88 * 8, 88 * 16]);
  });
});

describe('figures', () => {
  test('stats takes the 15 door masks in turn', async () => {
    const [{ rooms, figures }] = await jsonLines('stats --seed s --count 30 --format json');
    const chests = Array.from(
      { length: 30 },
      (_, n) => generateRoom({ seed: `s-${n + 1}`, mask: 1 + (n % 15) }).chests,
    );
    expect(rooms).toBe(30);
    expect(figures.chests.mean).toBeCloseTo(chests.flat().length / 30, 3);
  });

  test('the table has a row for each figure, even one that no room has', async () => {
    const { stdout } = await run('stats --count 5 --doors N');
    for (const name of FIGURE_NAMES) expect(stdout).toMatch(new RegExp(`^${name} `, 'm'));
    expect(stdout).toMatch(/^winding +- +- +- +- /m);
    expect(stdout).toMatch(/^Retry rate: \d of 5 rooms/m);
  });

  test('params lists each parameter with its help', async () => {
    const { stdout } = await run('params');
    for (const [name, { help }] of Object.entries(PARAMS)) {
      expect(stdout.split('\n').find((line) => line.startsWith(`  ${name} `))).toContain(help);
    }
  });

  test('a tuning saved by params reads back', async () => {
    const { cwd } = await run('params --set loops=0.125 --format tuning --out mine.json');
    const [listed] = await jsonLines('params --params mine.json --format json', cwd);
    expect(listed.loops).toEqual({ ...PARAMS.loops, value: 0.125 });
  });
});

test.each([
  ['room --size 9x9', { seed: 'molespire' }],
  ['stats --count 3', { rooms: 3 }],
  ['params --set loops=1', { version: 1, params: { loops: 1 } }],
  ['bot --runs 1 --floors 1', { stuck: 0 }],
])('%s writes JSON to a file whose name says so', async (args, content) => {
  const { cwd } = await run(`${args} --out a.JSON`);
  expect(JSON.parse(readFileSync(join(cwd, 'a.JSON'), 'utf8'))).toMatchObject(content);
});

test.each(['room.map', 'room', 'room.jpg --format ascii'])('--out %s gets text', async (out) => {
  const { cwd } = await run(`room --out ${out}`);
  expect(readFileSync(join(cwd, out.split(' ')[0]), 'utf8')).toBe(toAscii(generateRoom({ seed: 'molespire' })));
});

test.each([
  ['help', 'Usage: molespire [options] [command]'],
  ['help room', 'Usage: molespire room [options]'],
])('%s prints the usage', async (args, usage) => {
  const { status, stdout } = await run(args);
  expect([status, stdout.split('\n')[0]]).toEqual([0, usage]);
});

describe('bad input gets one line and leaves no file', () => {
  test.each([
    ['rooom --seed a', /command must be one of room, floor, .*not "rooom"/],
    ['Room', /command must be written room, not "Room"/],
    ['play', /command must be one of .*serve/],
    ['help rooom', /command must be one of room, floor, .*not "rooom"/],
    ['--port 80 room', /--port is for serving the game, not for room/],
    ['room --sede a', /unknown option '--sede' \(Did you mean --seed\?\)/],
    ['room extra', /too many arguments/],
    ['room --seed=', /--seed must be 1 to 64 characters/],
    [`room --out a.txt --seed ${'x'.repeat(65)}`, /--seed must be 1 to 64 characters/],
    [`room --out a.txt --count 10 --seed ${'x'.repeat(62)}`, /--seed must be at most 61 characters .*"-10"/],
    ['room --size 8x25', /--size .*9 to 512/],
    ['room --size 41', /--size must be WIDTHxHEIGHT/],
    ['room --doors NX', /--doors .*N, W, E and S/],
    ['room --doors 0', /--doors .*1 to 15/],
    ['room --style cave', /--style must be one of tunnels, geomorph/],
    ['room --depth 1.5', /--depth must be a whole number from 1 to 1000000/],
    ['room --depth 0x10', /--depth must be a whole number/],
    ['room --count 1000001', /--count must be a whole number from 1 to 1000000/],
    ['room --preset nope', /--preset must be one of classic/],
    ['room --set lops=1', /--set name must be one of .*loops.*"lops"/],
    ['room --set loops=', /--set loops must be a number from 0 to 1/],
    ['room --set widestOpen=1', /widestOpen must be at least corridorWidth/],
    ['room --params none.json', /--params "none.json": no such file/],
    ['room --params .', /--params ".": is a folder/],
    ['room --out .', /--out ".": is a folder/],
    ['room --out none/a.txt', /--out "none\/a.txt": no such file or folder/],
    ['room --out x.jpg', /--out "x.jpg": this command writes no .jpg; .*\.png, or give --format/],
    ['floor --out x.TMX', /--out "x.TMX": this command writes no .tmx; .*\.tmj/],
    ['params --out p.csv', /--out "p.csv": this command writes no .csv/],
    // These two would work for a long time, so the check comes first.
    ['stats --count 1000000 --size 512x512 --out s.png', /--out "s.png": this command writes no .png; .*\.json/],
    ['bot --runs 10000 --out b.tmj', /--out "b.tmj": this command writes no .tmj/],
    ['room --look plan', /--look .*png/],
    ['room --count 2 --out a.tmj', /--count must be 1 for Tiled/],
    ['room --count 1000000 --out a.png', /--count .*limit is 32/],
    ['floor --count 1000000 --out a.png', /--count .*limit is 32/],
    ['room --size 512x512 --look art --out a.png', /--look art .*limit is 32; use --look plan/],
    ['floor --room 99 --out a.txt', /--room must be a whole number from 0 to \d+, not 99/],
    ['stats --count 0', /--count must be a whole number/],
    ['bot --runs 0', /--runs must be a whole number from 1 to 10000/],
    ['bot --floors many', /--floors must be a whole number from 1 to 10000/],
    ['bot --depth 999999 --floors 3 --out a.txt', /--floors must be at most 2 from floor 999999, not 3/],
    // No run would live to see the forge, so this shows that the check comes first.
    ['bot --set widestOpen=2 --depth 97 --runs 1', /widestOpen must be at least corridorWidth, .* in the forge/],
    ['bot --weapon sword', /--weapon must be one of shovel, pike, disc/],
    ['--port 70000', /--port must be a whole number from 0 to 65535/],
    ['--port 0', /not built yet; run "npm run build"/],
  ])('%s', async (args, message) => {
    const { status, stdout, stderr, cwd } = await run(args);
    expect(stderr).toMatch(/^error: .*\n$/);
    expect(stderr).toMatch(message);
    expect([status, stdout, readdirSync(cwd)]).toEqual([1, '', []]);
  });

  test('a fault in a tuning file names the file and the key', async () => {
    const { stderr } = await run('room --params t.json', folderWith('t.json', '{"params":{"loops":2}}'));
    expect(stderr).toBe('error: --params "t.json": params.loops must be a number from 0 to 1, not 2\n');
  });
});

describe('the bot', () => {
  test('plays the seeds S-1 to S-N with each weapon in turn', async () => {
    const { stdout } = await run('bot --seed Ember --runs 2 --floors 1 --depth 2 --invulnerable --format json');
    const report = JSON.parse(stdout);
    const [first] = report.runs;
    expect(report).toMatchObject({ stuck: 0, depths: [2, 2], runs: [{}, { seed: 'ember-2', weapon: 'pike' }] });
    expect(first).toEqual(playRun({ seed: 'ember-1', weapon: 'shovel', depth: 2, floors: 1, invulnerable: true }));
  });

  test('gives the same report with any number of jobs', async () => {
    const [alone, shared] = await Promise.all(
      [1, 3].map((jobs) => run(`bot --runs 4 --floors 1 --style novice --jobs ${jobs} --format json`)),
    );
    expect(JSON.parse(alone.stdout).runs).toHaveLength(4);
    expect(shared.stdout).toBe(alone.stdout);
  });

  test('reports weapons, floors and causes of death in tables', async () => {
    const { stdout } = await run('bot --runs 1 --depth 45 --weapon DISC');
    expect(stdout).toMatch(/^weapon +runs.*\ndisc +1 .*floor +reached.*\n +45 +1 .*killed by +runs.*Runs stuck: 0\n$/s);
  });
});

async function serveGame(args: string) {
  mkdirSync(join(home, 'dist'), { recursive: true });
  writeFileSync(join(home, 'dist/index.html'), 'the game');
  const server = start(args);
  onTestFinished(() => void server.kill());
  const [address, port] = /http:\/\/localhost:(\d+)\//.exec(String(await once(server.stdout, 'data')));
  return { address, port };
}

test('a request for any range of a file gets all of it', async () => {
  const { address } = await serveGame('--port 0');
  for (const range of ['bytes=5-2', 'bytes=-3', 'bytes=0-0', 'bytes=99-', 'lines']) {
    const response = await fetch(address, { headers: { range } });
    expect([response.status, await response.text()], range).toEqual([200, 'the game']);
  }
});

test.each(['--port 0', 'serve --port 0', '--port 0 serve'])(
  '%s serves the game, and a busy port is named',
  async (args) => {
    const { address, port } = await serveGame(args);
    expect(port).not.toBe('6653');
    expect(await (await fetch(`${address}?seed=a`)).text()).toBe('the game');
    expect((await fetch(`${address}package.json`)).status).toBe(404);
    expect((await run(`--port ${port}`)).stderr).toMatch(new RegExp(`^error: --port ${port}: is in use.*\n$`));
  },
);

test('a room in text loads neither the bot, the art nor the server', async () => {
  const bare = installPackage();
  onTestFinished(bare.remove);
  for (const part of ['../pngjs', '../sirv', 'lib/bot', 'lib/rules', 'assets']) {
    rmSync(join(bare.home, part), { recursive: true, force: true });
  }
  expect(await bare.run('room --format json')).toMatchObject({ status: 0, stderr: '' });
});
