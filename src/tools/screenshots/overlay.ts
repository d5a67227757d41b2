import { paint } from './draw-hand.ts';
import { saveStill } from './files.ts';
import { openStudio } from './studio.ts';

const studio = await openStudio();
try {
  const page = await studio.open({ viewport: { width: 1280, height: 720 } });
  const overlay = page.locator('#overlay');
  const control = (name: string): ReturnType<typeof page.locator> => overlay.getByLabel(name, { exact: true });
  const press = (name: string): Promise<void> => overlay.getByRole('button', { name, exact: true }).click();
  // The overlay shows how long things take, so time must pass.
  await page.clock.resume();
  await page.keyboard.press('Backquote');

  await control('loops').fill('0.9');
  for (const layer of ['Merges', 'Routes']) await control(layer).check();
  await overlay.getByText(/^frame /).waitFor();
  await control('loops').hover();
  await saveStill(page, 'overlay-room.png');

  await press('Watch');
  await control('Step').fill(String(Math.round(0.7 * Number(await control('Step').getAttribute('max')))));
  await saveStill(page, 'overlay-watch.png');

  await control('Biome').selectOption('forge');
  await control('Style').selectOption('geomorph');
  await press('Gallery');
  await press('Pin as A');
  await control('fillDensity').fill('0.4');
  await control('tileSize').fill('14');
  await press('Sample');
  await overlay.getByText(/^1000 rooms in/).waitFor();
  await control('Up').selectOption('specks');
  await control('Scatter plot').hover({ position: { x: 170, y: 330 } });
  await saveStill(page, 'overlay-sample.png');

  await press('Back to A');
  await press('Unpin A');
  await press('Gallery');
  await press('Keep');
  await control('Link').evaluate((box: HTMLTextAreaElement) => {
    // The studio's port is different each time.
    box.value = box.value.replace(location.host, 'localhost:5173');
  });
  await saveStill(page, 'overlay-gallery.png');

  await control('Biome').selectOption('cellars');
  await control('Style').selectOption('tunnels');
  await press('Tune');
  await control('Preset').selectOption('as shipped');
  await press('Fit');
  await press('Find parameters');
  await overlay.getByText(/^Searched in/).waitFor();
  await saveStill(page, 'overlay-fit.png');

  await press('Draw');
  await paint(page, 'Floor', 'box', [14, 7], [26, 17]);
  await paint(page, 'Wall', 'outline', [14, 7], [26, 17]);
  await paint(page, 'Floor', 'box', [14, 12], [26, 13]);
  await paint(page, 'Water', 'box', [18, 10], [22, 15]);
  await paint(page, 'Paving', 'box', [17, 12], [23, 13]);
  await paint(page, 'Chest', 'pen', [20, 7]);
  await paint(page, 'Enemy', 'pen', [20, 12]);
  await paint(page, 'Growth', 'box', [15, 16], [18, 16]);
  await paint(page, 'Growth', 'box', [23, 8], [25, 9]);
  await saveStill(page, 'overlay-draw.png');
} finally {
  await studio.close();
}
