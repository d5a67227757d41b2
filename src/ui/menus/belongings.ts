import { RELICS } from '../../content/relics.ts';
import { GEMS } from '../../content/rewards.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { el, fill } from '../../dom/elements.ts';
import type { Hero } from '../../rules/entities.ts';
import { gemsOf, stack } from '../gauges.ts';
import { sprite } from '../sprite.ts';
import { button } from './widgets.ts';

/** The hero's weapon, gems and relics as icons, with a description of the one in focus. */
export function belongings(hero: Hero): HTMLElement {
  const things = [
    { id: hero.weapon, count: 1, ...WEAPONS[hero.weapon] },
    ...gemsOf(hero).map((gem) => ({ ...GEMS[gem.id], ...gem })),
    ...hero.relics.map((id) => ({ id, count: 1, ...RELICS[id] })),
  ];
  const detail = el('p', 'detail');
  const describe = ({ id, title, description }: (typeof things)[number]): void =>
    fill(detail, sprite(`icon/${id}`), el('strong', {}, title), el('span', {}, description));
  const icons = things.map((thing) => {
    const icon = button(stack(thing.id, thing.count), () => describe(thing), 'tile');
    icon.ariaLabel = `${thing.title}: ${thing.description}`;
    icon.addEventListener('focus', () => describe(thing));
    return icon;
  });
  describe(things[things.length - 1]);
  return el(
    'div',
    { class: 'belongings', role: 'group', 'aria-label': 'Weapon and relics' },
    el('div', 'icons', ...icons),
    detail,
  );
}
