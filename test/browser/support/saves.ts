import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { readSaves } from '../../../src/saves/save-file.ts';
import { expectScreen } from './test.ts';

export function button(page: Page, name: string | RegExp) {
  return page.getByRole('button', { name, exact: true });
}

/** Opens the game without its canvas, which storage has no need of. */
export async function open(page: Page, query = ''): Promise<void> {
  await page.goto(`./posed/${query}`);
}

/** Opens the game with these texts in storage, by name. */
export async function stock(page: Page, texts: Record<string, string>, query = ''): Promise<void> {
  await open(page, query);
  await page.evaluate((texts) => {
    for (const [name, text] of Object.entries(texts)) localStorage.setItem(`molespire:${name}`, text);
  }, texts);
  await page.reload();
}

export async function play(page: Page): Promise<void> {
  await page.keyboard.press('Enter');
  await expectScreen(page, 'playing');
}

export function stored(page: Page): Promise<Record<string, string>> {
  return page.evaluate(() =>
    Object.fromEntries(Object.entries(localStorage).map(([key, text]) => [key.replace('molespire:', ''), text])),
  );
}

export async function savedRuns(page: Page) {
  return Object.entries(await stored(page)).flatMap(([name, text]) =>
    name.startsWith('run') ? readSaves(text).runs : [],
  );
}

export async function downloaded(page: Page, name: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFile(await download.path(), 'utf8');
}

export async function importFile(page: Page, text: string): Promise<void> {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'saves.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}
