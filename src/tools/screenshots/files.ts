import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp, { type OutputInfo } from 'sharp';

export const FOLDER = 'docs/images';

/** A floor's name is shown on arrival, which a take skips. */
export const SHOT = { style: '.banner { display: none }', animations: 'disabled' } as const;

export function report(name: string, { size }: OutputInfo): void {
  console.log(`${join(FOLDER, name)}  ${Math.round(size / 1000)} kB`);
}

export async function saveStill(page: Page, name: string): Promise<void> {
  const picture = sharp(await page.screenshot(SHOT)).png({ palette: true, dither: 0, effort: 10 });
  report(name, await picture.toFile(join(FOLDER, name)));
}
