import { execFileSync, type SpawnOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer, text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

/**
 * Compiles the package into a temporary project that has its run-time dependencies and nothing else,
 * so that an import of a build tool fails here as it would for a user. The game itself is not built.
 */
export function installPackage() {
  const project = mkdtempSync(join(tmpdir(), 'molespire-user-'));
  const home = join(project, 'node_modules/molespire');
  const manifest = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  mkdirSync(home, { recursive: true });
  execFileSync(process.execPath, [TSC, '-p', 'tsconfig.lib.json', '--outDir', join(home, 'lib')], { cwd: ROOT });
  for (const name of ['package.json', 'assets']) cpSync(join(ROOT, name), join(home, name), { recursive: true });
  for (const name of Object.keys(manifest.dependencies)) {
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
  }
  const bin = join(home, manifest.bin.molespire);
  const newFolder = () => mkdtempSync(join(project, 'work-'));

  /** A string is split at its spaces. */
  const start = (args: string | string[], options: SpawnOptions = {}) =>
    spawn(process.execPath, [bin, ...(Array.isArray(args) ? args : args.split(' '))], { cwd: project, ...options });

  async function run(args: string | string[], cwd = newFolder()) {
    const child = start(args, { cwd });
    const [bytes, stderr, [status]] = await Promise.all([
      buffer(child.stdout),
      text(child.stderr),
      once(child, 'exit'),
    ]);
    return { status, bytes, stdout: bytes.toString(), stderr, cwd };
  }

  return { home, newFolder, start, run, remove: () => rmSync(project, { recursive: true }) };
}
