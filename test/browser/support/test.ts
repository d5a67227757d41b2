import { test as base, expect, type Page } from '@playwright/test';

/** Playwright's `test`, which also fails on a console error, an uncaught error or a request to another host. */
export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      const { origin } = new URL(baseURL ?? '');
      context.on('console', (message) => {
        if (message.type() === 'error') faults.push(`Console error: ${message.text()}`);
      });
      context.on('weberror', (error) => faults.push(`Uncaught: ${error.error().stack}`));
      await context.route(
        (url) => url.origin !== origin,
        (route) => {
          faults.push(`Request to another host: ${route.request().url()}`);
          return route.abort();
        },
      );
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export function stateOf(page: Page) {
  return page.evaluate(() => window.molespire.state());
}

export async function expectScreen(page: Page, screen: string): Promise<void> {
  await expect.poll(async () => (await stateOf(page)).screen, { intervals: [30] }).toBe(screen);
}
