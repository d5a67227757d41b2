import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readTuningFile } from '../../src/formats/tuning-file.ts';
import { LETTERS } from '../../src/index.ts';
import { installPackage, ROOT, TSC } from '../support/installed.ts';

const { run, newFolder, remove } = installPackage();
afterAll(remove);

function blocksOf(page: string, language: string) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  const blocks = [...text.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)].filter(([, marked]) => marked === language);
  expect(blocks).not.toEqual([]);
  return blocks.map(([, , code]) => code);
}

/** In order and in one folder, as one example may read what another wrote. */
async function expectToRun(text: string, cwd = newFolder()) {
  const commands = [...text.matchAll(/^ *molespire (.+)$/gm)].map(([, args]) => args);
  expect(commands).not.toEqual([]);
  for (const args of commands) {
    const { status, stderr } = await run(args, cwd);
    expect(status, `${args}\n${stderr}`).toBe(0);
  }
}

test.each(['command-line.md', 'maps.md', 'tiled.md'])('%s has examples that run', (page) =>
  expectToRun(blocksOf(page, 'sh').join('')),
);

test.each([
  '--help',
  ...['room', 'floor', 'map', 'tiles', 'stats', 'check', 'params', 'bot'].map((command) => `${command} --help`),
])('%s has examples that run', async (args) => expectToRun((await run(args)).stdout));

test.each([
  ['nodenext', 'nodenext'],
  ['bundler', 'preserve'],
])("the library's examples type-check with %s resolution, and print what they say", (moduleResolution, module) => {
  const cwd = newFolder();
  const examples = ['library.md', 'maps.md', 'tiled.md'].flatMap((page) => blocksOf(page, 'ts'));
  for (const [index, code] of examples.entries()) writeFileSync(join(cwd, `${index}.mts`), code);
  // Neither the DOM's types nor Node's are there to lean on.
  writeFileSync(join(cwd, 'console.d.ts'), 'declare const console: { log(value: unknown): void };');
  const compilerOptions = { strict: true, target: 'es2022', lib: ['es2022'], types: [], module, moduleResolution };
  writeFileSync(join(cwd, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  expect(spawnSync(process.execPath, [TSC], { cwd, encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });

  for (const [index, code] of examples.entries()) {
    const said = [...code.matchAll(/console\.log.*\/\/ (.*)/g)].map(([, line]) => `${line}\n`).join('');
    const env = { ...process.env, FORCE_COLOR: '0' };
    expect(execFileSync(process.execPath, [`${index}.mjs`], { cwd, env, encoding: 'utf8' })).toBe(said);
  }
});

test('the page on sketches has files that read, examples that run, and every letter', async () => {
  const cwd = newFolder();
  const page = readFileSync(join(ROOT, 'docs/sketches.md'), 'utf8');
  for (const [, path, text] of page.matchAll(/Save this as `(.*?)`.*?^```\w+\r?\n(.*?)^```/gms)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  await expectToRun(blocksOf('sketches.md', 'sh').join(''), cwd);
  expect(Object.keys(LETTERS).filter((letter) => !page.includes(`\`${letter}\``))).toEqual([]);
});

test("the library's page has a tuning file that reads", () => {
  const [text] = blocksOf('library.md', 'json');
  expect({ version: 1, ...readTuningFile(Buffer.from(text)) }).toEqual(JSON.parse(text));
});
