import { join } from 'node:path';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { STEPS_PER_SECOND } from '../../rules/clock.ts';
import { bossAppeal, fightAppeal, filmAppeal } from './appeal.ts';
import { FOLDER, report, SHOT, saveStill } from './files.ts';
import { advance, holdCamera, openStudio, roll } from './studio.ts';
import { bestTake, type Casting } from './takes.ts';

/** Seventeen tiles high, at twice the size of the art. */
const VIEWPORT = { width: 968, height: 544 };
const TITLE_VIEWPORT = { width: 1280, height: 720 };
const TITLE_STEPS = 7 * STEPS_PER_SECOND;

const STILL = { steps: 42, judged: 1 };
const STILLS: Readonly<Record<string, Casting>> = {
  cellars: { ...STILL, depth: 2, weapon: 'shovel', appeal: fightAppeal },
  grotto: { ...STILL, depth: 5, weapon: 'pike', appeal: fightAppeal },
  crypt: { ...STILL, depth: 8, weapon: 'shovel', appeal: fightAppeal },
  forge: { ...STILL, depth: 11, weapon: 'shovel', appeal: fightAppeal },
  boss: { ...STILL, depth: 6, weapon: 'disc', appeal: bossAppeal },
};
const FILM: Casting = { depth: 2, weapon: 'shovel', steps: 340, judged: 310, appeal: filmAppeal };
const STEPS_IN_A_FILM_FRAME = 4;

async function saveFilm(page: Page, name: string): Promise<void> {
  const take = bestTake(FILM);
  await roll(page, take);
  // A GIF stores only what changes, so a moving camera would make it ten times the size.
  await holdCamera(page, take.centre);
  const frames: Buffer[] = [];
  while (frames.length < FILM.steps / STEPS_IN_A_FILM_FRAME) {
    await advance(page, STEPS_IN_A_FILM_FRAME);
    frames.push(await page.screenshot(SHOT));
  }
  const delay = frames.map(() => Math.round((1000 * STEPS_IN_A_FILM_FRAME) / STEPS_PER_SECOND));
  const film = sharp(frames, { join: { animated: true } });
  film.gif({ delay, dither: 0, interFrameMaxError: 10, interPaletteMaxError: 8 });
  report(name, await film.toFile(join(FOLDER, name)));
}

const studio = await openStudio();
try {
  const page = await studio.open({ viewport: TITLE_VIEWPORT });
  await advance(page, TITLE_STEPS);
  await saveStill(page, 'title.png');
  await page.setViewportSize(VIEWPORT);
  for (const [name, casting] of Object.entries(STILLS)) {
    await roll(page, bestTake(casting));
    for (let steps = 0; steps < casting.steps; steps++) await advance(page, 1);
    await saveStill(page, `${name}.png`);
  }
  await saveFilm(page, 'play.gif');
} finally {
  await studio.close();
}
