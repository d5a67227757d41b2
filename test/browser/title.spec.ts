import { expectScreen, test } from './support/test.ts';

test('the page opens on the title', async ({ page }) => {
  await page.goto('./');
  await expectScreen(page, 'title');
});
