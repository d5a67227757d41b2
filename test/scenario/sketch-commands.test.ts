import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { floorToJson, generateFloor, readPiece } from '../../src/index.ts';
import { installPackage, ROOT } from '../support/installed.ts';

const { run, newFolder, remove } = installPackage();
afterAll(remove);

const DEN = 'weight: 5\n\n#++##\n#.e.#\n#####\n';
const SKETCH = `????++?????\n${'???????????\n'.repeat(8)}`;

function folderWith(files: Record<string, string | Buffer>) {
  const cwd = newFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  return cwd;
}

test('a room written as a sketch and given back has the same rows and ground', async () => {
  const cwd = newFolder();
  const room = 'floor --seed ember --depth 5 --room 2';
  await run(`${room} --format sketch --out room.txt`, cwd);
  const results = await Promise.all([room, 'room --sketch room.txt'].map((args) => run(`${args} --format json`, cwd)));
  const [before, after] = results.map(({ stdout }) => JSON.parse(stdout));
  expect(after).toMatchObject({ rows: before.rows, ground: before.ground });
});

test("a floor has the game's pieces and those of --pieces, as in the library", async () => {
  const cwd = folderWith({ 'mine/den.txt': DEN.replace('5', '0.3'), 'mine/notes.md': 'Not a piece.' });
  const { stdout } = await run('floor --seed s --depth 2 --count 12 --format json --pieces mine', cwd);
  const floors = stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const pieces = [readPiece(DEN.replace('5', '0.3'), 'den')];
  expect(floors).toEqual(floors.map(({ seed }) => floorToJson(generateFloor({ seed, depth: 2, pieces }))));
  expect(stdout).toMatch(/"name":"den"/);
  expect(stdout).toMatch(/"name":"(?!den)/);
});

test.each(['room', 'map --tiles 3x3', 'stats --count 5', 'bot --runs 1 --floors 1'])(
  '%s takes --pieces',
  async (args) => {
    const cwd = folderWith({ 'mine/den.txt': DEN });
    const [plain, own] = await Promise.all(
      ['', ' --pieces mine'].map((more) => run(`${args} --format json${more}`, cwd)),
    );
    expect(own).toMatchObject({ status: 0 });
    expect(own.stdout).not.toBe(plain.stdout);
  },
);

test('check says what each good file is', async () => {
  const cwd = folderWith({ 'room.txt': SKETCH, 'den.txt': DEN });
  await Promise.all(
    ['floor --count 3 --out floors.jsonl', 'room --out room.json', 'room --out room.tmj'].map((args) => run(args, cwd)),
  );
  writeFileSync(
    join(cwd, 'room.json'),
    JSON.stringify(JSON.parse(readFileSync(join(cwd, 'room.json'), 'utf8')), null, 2),
  );
  const shipped = join(ROOT, 'assets/pieces');
  const { status, stdout } = await run(
    ['check', 'room.txt', 'den.txt', 'floors.jsonl', 'room.json', 'room.tmj', shipped],
    cwd,
  );
  expect(stdout.trim().split('\n')).toEqual([
    'room.txt: a sketch of 11x9, with no fault',
    'den.txt: the piece "den", of 5x3, with no fault',
    'floors.jsonl: 3 layouts, with no fault',
    'room.json: 1 layout, with no fault',
    'room.tmj: a sketch of 41x25, with no fault',
    expect.stringMatching(/pieces: \d+ pieces, with no fault$/),
  ]);
  expect(status).toBe(0);
});

test('check goes through every file, and gives each fault with its line or tile', async () => {
  const good = floorToJson(generateFloor({ seed: 'a' }));
  const cut = JSON.stringify({ rows: ['#+###', '#.#.#', '#####'] });
  const cwd = folderWith({
    'ragged.txt': SKETCH.replace('\n?', '\n'),
    'good.txt': SKETCH,
    'den.txt': DEN.replace('.e.', '.x.'),
    'rooms.jsonl': `${JSON.stringify(good)}\n${cut}\n{"rows"\n`,
    'floor.json': JSON.stringify({ ...good, exit: 0 }),
    'wide.txt': Buffer.from(`\uFEFF${SKETCH}`, 'utf16le'),
    'huge.txt': '?'.repeat(2 ** 20 + 1),
  });
  const { status, stdout, stderr } = await run(
    'check ragged.txt good.txt den.txt rooms.jsonl floor.json wide.txt huge.txt none.txt',
    cwd,
  );
  expect(stderr.trim().split('\n')).toEqual([
    'error: ragged.txt: sketch has a row of 10 tiles at line 2, where the others have 11',
    expect.stringContaining('error: den.txt: piece has an unknown letter "x" at line 4, column 3 (tile 2,1)'),
    'error: rooms.jsonl: line 2: floor is cut off at tile 3,1',
    'error: rooms.jsonl: line 3: is not valid JSON',
    'error: floor.json: room 0 is the exit, but has no stairs',
    'error: wide.txt: the file must be saved as UTF-8 text',
    'error: huge.txt: the file must be at most 1 MB',
    'error: none.txt: no such file or folder',
  ]);
  expect([status, stdout]).toEqual([1, 'good.txt: a sketch of 11x9, with no fault\n']);
});

test.each([
  ['room --sketch bad.txt', '--sketch "bad.txt": sketch has a door off the border at line 2, column 2 (tile 1,1)'],
  ['room --sketch room.txt --size 20x20', "--size must be left out or be the sketch's, which is 11x9, not 20x20"],
  ['room --pieces twins', 'b.txt: piece is named "den", as is the one in a.txt'],
  ['floor --pieces none', '--pieces "none": no such file or folder'],
  ['floor --pieces room.txt', '--pieces "room.txt": not a directory'],
  ['floor --format sketch', '--format sketch is for one room; choose it with --room'],
  ['room --format sketch --count 2', '--format sketch is for one room; leave out --count'],
])('%s is refused in one line', async (args, message) => {
  const twin = `name: den\n${DEN}`;
  const cwd = folderWith({
    'room.txt': SKETCH,
    'bad.txt': SKETCH.replace('\n??', '\n?+'),
    'twins/a.txt': twin,
    'twins/b.txt': twin,
  });
  const { status, stdout, stderr } = await run(args, cwd);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toContain(message);
});
