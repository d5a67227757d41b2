import { el } from '../../dom/elements.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Ui } from '../ui.ts';
import { createBanner } from './banner.ts';
import { createBossBar } from './boss-bar.ts';
import { createLessons } from './lessons.ts';
import { createNotices } from './notices.ts';
import type { HudPart } from './part.ts';
import { createPrompt } from './prompt.ts';
import { createTips } from './tips.ts';
import { createRelicStrip, createVitals } from './vitals.ts';
import { createWhereabouts } from './whereabouts.ts';

export function createHud(ui: Ui): HTMLElement {
  const { host } = ui;
  const corner = [createVitals(), createRelicStrip()];
  const others = [
    createWhereabouts(ui),
    createBossBar(),
    createBanner(),
    createNotices(ui),
    createLessons(ui),
    createTips(ui),
    createPrompt(ui),
  ];
  const parts = [...corner, ...others];
  const update = (events: readonly GameEvent[]): void => {
    const { run } = host;
    if (!run || run.phase === 'climbing') return;
    for (const part of parts) part.update(run, events);
  };
  host.stepped.listen(update);
  host.changed.listen(() => update([]));
  const elementOf = ({ element }: HudPart): HTMLElement => element;
  return el('div', 'hud', el('div', 'corner', ...corner.map(elementOf)), ...others.map(elementOf));
}
