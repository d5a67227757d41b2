import { RELICS } from '../../content/relics.ts';
import { WEAPONS } from '../../content/weapons.ts';
import { el, fill } from '../../dom/elements.ts';
import type { Hero } from '../../rules/entities.ts';
import { sprite } from '../sprite.ts';
import { button } from './widgets.ts';

/** The hero's weapon and relics as icons, with a description of the one in focus. */
export function belongings({ weapon, relics }: Hero): HTMLElement {
  const things = [{ id: weapon, ...WEAPONS[weapon] }, ...relics.map((id) => ({ id, ...RELICS[id] }))];
  const detail = el('p', 'detail');
  const describe = ({ id, title, description }: (typeof things)[number]): void =>
    fill(detail, sprite(`icon/${id}`), el('strong', {}, title), el('span', {}, description));
  const icons = things.map((thing) => {
    const icon = button(sprite(`icon/${thing.id}`), () => describe(thing), 'tile');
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
