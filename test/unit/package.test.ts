import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, posix } from 'node:path';
import { subset } from 'semver';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../support/installed.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const manifest = JSON.parse(read('package.json'));

test('every dependency runs on each version of Node that the package names', () => {
  const narrower = Object.entries(JSON.parse(read('package-lock.json')).packages).filter(
    ([, { engines, optional }]) => engines?.node && !optional && !subset(manifest.engines.node, engines.node),
  );
  expect(narrower.map(([name, { engines }]) => `${name} ${engines.node}`)).toEqual([]);
});

test('each link in the README and the manual leads to a file of the package', () => {
  const manual = readdirSync(join(ROOT, 'docs')).filter((name) => name.endsWith('.md'));
  const linked = ['README.md', ...manual.map((name) => `docs/${name}`)].flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, path]) => posix.join(posix.dirname(page), path)),
  );
  const packed = ['README.md', 'package.json', ...manifest.files];
  expect(linked).toContain('docs/playing.md');
  expect(linked.filter((path) => !packed.includes(path.split('/')[0]) || !existsSync(join(ROOT, path)))).toEqual([]);
});

test('a checkout with core.autocrlf, as on Windows, has LF in its sources and its fixtures byte for byte', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'molespire-git-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const files = {
    'src/main.ts': 'a\nb\n',
    'assets/art/hero.txt': 'a\nb\n',
    'test/fixtures/saves/unix.json': 'a\nb\n',
    'test/fixtures/saves/windows.json': 'a\r\nb\r\n',
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  cpSync(join(ROOT, '.gitattributes'), join(cwd, '.gitattributes'));
  // In a Git hook, these would point the commands below at the real repository.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_')));
  for (const command of ['init', 'add .', 'checkout-index --all --prefix=clone/']) {
    execFileSync('git', `-c core.autocrlf=true ${command}`.split(' '), { cwd, env, stdio: 'pipe' });
  }
  for (const [path, text] of Object.entries(files)) expect(readFileSync(join(cwd, 'clone', path), 'utf8')).toBe(text);
});
