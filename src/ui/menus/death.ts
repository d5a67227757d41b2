import { el } from '../../dom/elements.ts';
import type { Run } from '../../rules/state.ts';
import { readableSeed } from '../random-seed.ts';
import { rankOf } from '../saves/rank.ts';
import { copySeedLink } from '../saves/seed-link.ts';
import { startRun } from '../saves/starting.ts';
import { minutesAndSeconds } from '../saves/wording.ts';
import type { Ui } from '../ui.ts';
import { belongings } from './belongings.ts';
import { epitaph } from './epitaph.ts';
import type { Menu } from './menu-stack.ts';
import { button, facts, first, panel, statusLine } from './widgets.ts';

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
    button('Copy link', () => copySeedLink(run.seed, status)),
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
