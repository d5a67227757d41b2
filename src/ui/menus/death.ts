import { STEPS_PER_SECOND } from '../../rules/clock.ts';
import type { Run } from '../../rules/state.ts';
import { el, fill } from '../dom.ts';
import { readableSeed } from '../random-seed.ts';
import { rankOf } from '../saves/rank.ts';
import { startRun } from '../saves/starting.ts';
import type { Ui } from '../ui.ts';
import { belongings } from './belongings.ts';
import { epitaph } from './epitaph.ts';
import type { Menu } from './menu-stack.ts';
import { button, copyText, facts, first, panel, statusLine } from './widgets.ts';

function minutesAndSeconds(steps: number): string {
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

async function copyLink(seed: string, status: HTMLElement): Promise<void> {
  const link = new URL(`?${new URLSearchParams({ seed })}`, location.href).href;
  if (await copyText(link)) fill(status, 'Link copied.');
  else fill(status, 'Copy this link: ', el('span', 'selectable', link));
}

export function deathMenu(ui: Ui, run: Run): Menu {
  const { host, keeper } = ui;
  const result = host.practice ? null : keeper.result;
  const slowestSpeed = result?.speed ?? 100;
  const status = statusLine();
  const start = (seed: string): void => startRun(ui, seed);
  const results = facts({
    Score: String(run.score),
    Kills: String(run.kills),
    Time: minutesAndSeconds(run.tick),
    Seed: run.seed,
    ...(result && { Rank: rankOf(result) }),
    ...(slowestSpeed < 100 && { 'Game speed': `${slowestSpeed}%` }),
  });
  const choices = el(
    'div',
    'column',
    first(button('New run', () => start(readableSeed()), 'button primary')),
    button('Same seed', () => start(run.seed)),
    button('Copy link', () => copyLink(run.seed, status)),
    button(host.practice ? 'End practice' : 'Title', () => host.quit()),
  );
  return panel(
    'death',
    `Fallen on floor ${run.depth}`,
    epitaph(run),
    el('div', 'sides', choices, el('div', 'column', results, belongings(run.hero))),
    status,
  );
}
