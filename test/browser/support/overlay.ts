import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';

/** The overlay's controls, by the names that a person sees. */
export function overlayOf(page: Page) {
  const root = page.locator('#overlay');
  const control = (name: string) => root.getByLabel(name, { exact: true });
  const button = (name: string) => root.getByRole('button', { name, exact: true });
  return {
    root,
    control,
    button,
    message: root.getByRole('alert'),
    async press(...names: string[]) {
      for (const name of names) await button(name).click();
    },
    async enter(name: string, text: string) {
      await control(name).fill(text);
      await control(name).press('Enter');
    },
    /** Saves the `count` files that a button gives into `folder`, and returns their names. */
    async download(name: string, folder: string, count = 1) {
      const downloads = [];
      const all = page.waitForEvent('download', (each) => downloads.push(each) === count);
      await button(name).click();
      await all;
      for (const each of downloads) await each.saveAs(`${folder}/${each.suggestedFilename()}`);
      return downloads.map((each) => each.suggestedFilename());
    },
    async importFile(name: string, text: string) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Import tuning').click()]);
      await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
    },
  };
}

/** Runs a `molespire …` command that has no quotes in it. */
export function runCommand(command: string, cwd: string): Buffer {
  const main = new URL('../../../src/cli/main.ts', import.meta.url);
  const args = ['--import', import.meta.resolve('tsx'), fileURLToPath(main), ...command.split(' ').slice(1)];
  return execFileSync(process.execPath, args, { cwd, maxBuffer: 1 << 26 });
}
