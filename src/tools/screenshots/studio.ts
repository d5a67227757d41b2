import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type BrowserContextOptions, chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import type { Point, Size } from '../../core/grid.ts';
import { STEPS_PER_SECOND } from '../../rules/clock.ts';
import { IDLE, type Intent } from '../../rules/intent.ts';
import type { Run } from '../../rules/state.ts';
import { provideChromium } from '../chromium.ts';
import { EXPOSE_INSIDES } from '../expose-insides.ts';
import type { Take } from './takes.ts';

/** The game's session, which only the studio's build lets a script reach. */
declare const session: {
  play(run: Run): void;
  controller: () => Intent;
  shake: boolean;
  viewport: { follow(focus: Point, room: Size): void };
};

/** The longest frame that the game takes whole. */
const STEPS_IN_A_FRAME = 6;

export interface Studio {
  /** The title screen, in a page whose clock moves only by `advance`. */
  open(options: BrowserContextOptions): Promise<Page>;
  close(): Promise<void>;
}

/** Builds the game, serves it and starts Chromium. */
export async function openStudio(): Promise<Studio> {
  const outDir = await mkdtemp(join(tmpdir(), 'molespire-studio-'));
  await build({ logLevel: 'error', plugins: [EXPOSE_INSIDES], build: { outDir, emptyOutDir: true } });
  const server = await preview({ logLevel: 'error', build: { outDir }, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath: provideChromium() });
  return {
    async open(options): Promise<Page> {
      const page = await browser.newPage({ ...options, serviceWorkers: 'block' });
      await page.clock.install({ time: 0 });
      await page.clock.pauseAt(1000);
      await page.goto(`${server.resolvedUrls?.local[0]}?seed=ember`, { waitUntil: 'networkidle' });
      return page;
    },
    async close(): Promise<void> {
      await browser.close();
      await server.close();
      await rm(outDir, { recursive: true });
    },
  };
}

export async function advance(page: Page, steps: number): Promise<void> {
  for (let left = steps; left > 0; left -= STEPS_IN_A_FRAME) {
    await page.clock.fastForward(Math.round((Math.min(left, STEPS_IN_A_FRAME) * 1000) / STEPS_PER_SECOND));
  }
}

/** Puts the take's run in the game, with its intents at the controls. */
export async function roll(page: Page, take: Pick<Take, 'run' | 'intents'>): Promise<void> {
  await page.evaluate(
    ({ run, intents, idle }) => {
      session.play(run);
      session.controller = (): Intent => intents.shift() ?? idle;
    },
    { ...take, idle: IDLE },
  );
  // The scenes change over in one frame, which takes no step.
  await page.clock.fastForward(1);
}

export function holdCamera(page: Page, centre: Point): Promise<void> {
  return page.evaluate((focus) => {
    const follow = session.viewport.follow.bind(session.viewport);
    session.viewport.follow = (_, room): void => follow(focus, room);
    session.shake = false;
  }, centre);
}
