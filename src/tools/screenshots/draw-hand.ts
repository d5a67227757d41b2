import type { Page } from '@playwright/test';

/** A tile as x and y. */
export type Spot = readonly [number, number];

/** Where a tile of the overlay's Draw view is in the window. */
export function placeOf(page: Page, [x, y]: Spot): Promise<{ x: number; y: number }> {
  return page.locator('#overlay .o-picture > canvas').evaluate(
    (canvas: HTMLCanvasElement, tile) => {
      const { left, top } = canvas.getBoundingClientRect();
      const point = (canvas.getContext('2d') as CanvasRenderingContext2D).getTransform().transformPoint(tile);
      return { x: left + point.x / devicePixelRatio, y: top + point.y / devicePixelRatio };
    },
    { x: x + 0.5, y: y + 0.5 },
  );
}

/** Takes a brush, and drags it through some tiles with the mouse. */
export async function paint(page: Page, brush: string, shape: string, ...spots: Spot[]): Promise<void> {
  await page.getByRole('button', { name: `${brush} brush` }).click();
  await page.getByLabel('Shape', { exact: true }).selectOption(shape);
  for (const [index, spot] of spots.entries()) {
    const { x, y } = await placeOf(page, spot);
    await page.mouse.move(x, y);
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}
