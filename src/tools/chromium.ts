import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_ROOTS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];

/** Where each of `commands` would be, if it were on the PATH. */
export function placesOnPath(commands: readonly string[]): string[] {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return commands.flatMap((command) => folders.map((folder) => join(folder, command)));
}

function usualPlaces(): string[] {
  const windowsRoots = WINDOWS_ROOTS.flatMap((name) => process.env[name] ?? []);
  return [
    ...placesOnPath(COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsRoots.map((root) => join(root, 'Google', 'Chrome', 'Application', 'chrome.exe')),
    chromium.executablePath(),
  ];
}

/** Debian itself: on Ubuntu the package of the same name only leads to a snap. */
function isRootOnDebian(): boolean {
  const release = '/etc/os-release';
  return process.getuid?.() === 0 && existsSync(release) && /^ID=debian$/m.test(readFileSync(release, 'utf8'));
}

function install(): void {
  const command = isRootOnDebian()
    ? 'apt-get update && apt-get install --yes --no-install-recommends chromium'
    : 'npx playwright install --no-shell chromium';
  console.error(`No Chromium or Chrome was found, and MOLESPIRE_CHROMIUM names none. Getting one: ${command}`);
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}

/** The path of a Chromium or Chrome: the one in MOLESPIRE_CHROMIUM, else an installed one, else a newly fetched one. */
export function provideChromium(): string {
  const named = process.env.MOLESPIRE_CHROMIUM;
  if (named) {
    if (!existsSync(named)) throw new Error(`MOLESPIRE_CHROMIUM names a file that does not exist: ${named}`);
    return named;
  }
  if (!usualPlaces().some(existsSync)) install();
  const found = usualPlaces().find(existsSync);
  if (!found) throw new Error('Chromium was installed but cannot be found. Put its path in MOLESPIRE_CHROMIUM.');
  return found;
}
