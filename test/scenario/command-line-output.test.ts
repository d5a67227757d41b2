import { once } from 'node:events';
import {
  chmodSync,
  closeSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { generateRoom, toAscii } from '../../src/index.ts';
import { installPackage } from '../support/installed.ts';

const { run, start, newFolder, remove } = installPackage();
afterAll(remove);

const ROOM = toAscii(generateRoom({ seed: 'molespire' }));

/** Windows has no file modes, signals or /dev, and lets few users make links. */
const posixTest = test.skipIf(process.platform === 'win32');

function oldFile() {
  const cwd = newFolder();
  const path = join(cwd, 'old.txt');
  writeFileSync(path, 'precious\n');
  return { cwd, path, read: () => readFileSync(path, 'utf8') };
}

posixTest('--out replaces a file through a link, and keeps its mode', async () => {
  const { cwd, path, read } = oldFile();
  chmodSync(path, 0o600);
  symlinkSync('old.txt', join(cwd, 'link.txt'));
  expect(await run('room --out link.txt', cwd)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  expect(read()).toBe(ROOM);
  expect(statSync(path).mode & 0o777).toBe(0o600);
  expect(lstatSync(join(cwd, 'link.txt')).isSymbolicLink()).toBe(true);
  expect(readdirSync(cwd)).toEqual(['link.txt', 'old.txt']);
});

posixTest.each(['SIGINT', 'SIGTERM'] as const)('%s leaves the old file as it was, and no other', async (signal) => {
  const { cwd, read } = oldFile();
  const child = start('room --count 1000000 --out old.txt', { cwd });
  await expect.poll(() => readdirSync(cwd).length, { timeout: 60_000 }).toBe(2);
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect([readdirSync(cwd), read()]).toEqual([['old.txt'], 'precious\n']);
});

test('a pipe that closes early is no error', async () => {
  const child = start('room --count 1000000 --format json');
  const stderr = text(child.stderr);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
  expect(await stderr).not.toMatch(/error/i);
});

test('long work reports its progress on standard error', async ({ onTestFinished }) => {
  const child = start('stats --count 1000000 --size 101x101');
  onTestFinished(() => void child.kill());
  expect(String(await once(child.stderr, 'data'))).toMatch(/^\d+ of 1000000 rooms, about \d+ s to go\n/);
});

async function expectStandardOutput(out: string) {
  expect((await run(`room --out ${out}`)).stdout).toBe(ROOM);
  const { path, read } = oldFile();
  const fd = openSync(path, 'a');
  await once(start(`room --out ${out}`, { stdio: ['ignore', fd, 'inherit'] }), 'exit');
  closeSync(fd);
  expect(read()).toBe(`precious\n${ROOM}`);
}

test('--out - is standard output, be that a pipe or a file to add to', () => expectStandardOutput('-'));

posixTest('so is --out /dev/stdout', () => expectStandardOutput('/dev/stdout'));

test('a Tiled map has its tileset image beside it, named after it', async () => {
  const { cwd } = await run('floor --out keep.tmj');
  expect(readdirSync(cwd)).toEqual(['keep-tileset.png', 'keep.tmj']);
  const [tileset] = JSON.parse(readFileSync(join(cwd, 'keep.tmj'), 'utf8')).tilesets;
  const { width, height } = PNG.sync.read(readFileSync(join(cwd, 'keep-tileset.png')));
  expect(tileset).toMatchObject({ image: 'keep-tileset.png', imagewidth: width, imageheight: height });
});

test('a Tiled map on standard output writes no file, and says so', async () => {
  const { stdout, stderr, cwd } = await run('room --format tiled');
  expect(JSON.parse(stdout)).toMatchObject({ type: 'map', width: 41, height: 25 });
  expect(stderr).toContain('--out');
  expect(readdirSync(cwd)).toEqual([]);
});
