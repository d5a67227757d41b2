import { BIOMES } from '../../content/biomes.ts';
import { el } from '../../dom/elements.ts';
import type { Run } from '../../rules/state.ts';
import { hearts, purse } from '../gauges.ts';
import { copySeedLink } from '../saves/seed-link.ts';
import type { Ui } from '../ui.ts';
import { belongings } from './belongings.ts';
import { helpMenu } from './help.ts';
import { mapMenu } from './map.ts';
import type { Menu } from './menu-stack.ts';
import { settingsMenu } from './settings.ts';
import { button, facts, first, panel, question, statusLine } from './widgets.ts';

export function pauseMenu(ui: Ui, run: Run): Menu {
  const { host, keeper, menus, toggleOverlay } = ui;
  const close = (): void => host.resume();
  const askToGiveUp = (): void =>
    menus.push(
      question(ui, {
        heading: 'Give up?',
        text: 'This run will end for good.',
        yes: 'Give up',
        act: () => keeper.giveUp(),
      }),
    );
  const choices = el(
    'div',
    'column',
    first(button('Resume', close, 'button primary')),
    button('Map', () => menus.push(mapMenu(ui, run))),
    button('Settings', () => menus.push(settingsMenu(ui))),
    button('Help', () => menus.push(helpMenu(ui))),
    toggleOverlay ? button('Debug overlay', toggleOverlay) : null,
    button(host.practice ? 'End practice' : 'Save and quit', () => host.quit()),
    !host.practice && button('Give up', askToGiveUp),
  );
  const summary = facts({
    Floor: `${run.depth}, ${BIOMES[run.biome].title}`,
    Score: String(run.score),
    Seed: run.seed,
  });
  const status = statusLine();
  const link = el(
    'div',
    'sharing',
    status,
    button('Copy link', () => copySeedLink(run.seed, status), 'tile link-tile'),
  );
  const vitals = el('div', 'gauges', hearts(run.hero), purse(run.hero.coins));
  const sides = el('div', 'sides', choices, el('div', 'column', vitals, summary, link, belongings(run.hero)));
  return { ...panel('pause', 'Paused', sides), close };
}
