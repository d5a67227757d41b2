import type { Page } from '@playwright/test';
import { PNG } from 'pngjs';

/** What the player sees of the canvas, without the interface above it. */
export async function pictureOf(page: Page): Promise<PNG> {
  await page.locator('#ui').evaluate(({ style }) => style.setProperty('opacity', '0'));
  // Playwright's own screenshot is rounded up to whole CSS pixels, and so may reach past the window.
  const cdp = await page.context().newCDPSession(page);
  const { data } = await cdp.send('Page.captureScreenshot');
  await cdp.detach();
  return PNG.sync.read(Buffer.from(data, 'base64'));
}

export function countPixels({ data }: PNG, matches: (red: number, green: number, blue: number) => boolean): number {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (matches(data[at], data[at + 1], data[at + 2])) count++;
  return count;
}

/** The mean difference of red, green and blue between two pictures, from 0 to 255. */
export function difference(a: PNG, b: PNG): number {
  return a.data.reduce((sum, value, at) => sum + Math.abs(value - b.data[at]), 0) / (3 * a.width * a.height);
}

export function brightness(picture: PNG): number {
  return picture.data.reduce((sum, value, at) => (at % 4 < 3 ? sum + value : sum), 0) / (0.75 * picture.data.length);
}

/** How many pixels differ from the first of their square, when the picture is cut into squares of `scale`. */
export function strayPixels({ data, width, height }: PNG, scale: number): number {
  let strays = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const first = (y - (y % scale)) * width + x - (x % scale);
      if (data.readUInt32BE(4 * (y * width + x)) !== data.readUInt32BE(4 * first)) strays++;
    }
  }
  return strays;
}
