import { RELICS } from '../../content/relics.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import type { Hero } from '../../rules/entities.ts';
import { digCharges, gemsOf, hearts, purse, stack } from '../gauges.ts';
import { sprite } from '../sprite.ts';
import type { HudPart } from './part.ts';

/** A charge is redrawn at this many levels: enough for any hit to show, but not each step of rest. */
const LEVELS = 24;

export function createVitals(): HudPart {
  const [weapon, health, charges, coins] = ['medallion', 'health', 'digs', 'coins'].map((name) => el('div', name));
  let shown: { hero: Hero; hp: number } | null = null;
  const showWeapon = whenChanged((id: string) => fill(weapon, sprite('ui/medallion'), sprite(`icon/${id}`)));
  const showHearts = whenChanged((_: string, hero: Hero) => {
    fill(health, hearts(hero, shown?.hero === hero ? shown.hp : hero.hp));
    shown = { hero, hp: hero.hp };
  });
  let lastCharges = Number.POSITIVE_INFINITY;
  const showCharges = whenChanged((_: string, hero: Hero) => fill(charges, digCharges(hero, lastCharges)));
  const showCoins = whenChanged((count: number) => fill(coins, purse(count)));
  return {
    element: el('div', 'vitals', weapon, health, charges, coins),
    update({ hero }, events): void {
      showWeapon(hero.weapon);
      showHearts(`${hero.hp}/${hero.maxHp}`, hero);
      showCharges(`${Math.floor(hero.charges * LEVELS)}/${hero.maxCharges}`, hero);
      lastCharges = hero.charges;
      if (events.some((event) => event.type === 'refused' && event.why === 'noCharge')) {
        fill(charges, digCharges(hero));
        charges.children[0].classList.add('lacking');
      }
      showCoins(hero.coins);
    },
  };
}

/** The relics held, and then the gems. A relic gives a hop when it takes effect. */
export function createRelicStrip(): HudPart {
  const element = el('div', { class: 'relics', role: 'img' });
  const show = whenChanged((_: string, hero: Hero) => {
    const { relics } = hero;
    const gems = gemsOf(hero);
    fill(element, ...relics.map((id) => sprite(`icon/${id}`)), ...gems.map(({ id, count }) => stack(id, count)));
    const titles = [...relics.map((id) => RELICS[id]), ...gems].map(({ title }) => title);
    element.ariaLabel = `Relics: ${titles.join(', ') || 'none'}`;
  });
  return {
    element,
    update({ hero }, events): void {
      show(`${hero.relics} ${Object.entries(hero.gems)}`, hero);
      for (const event of events) {
        if (event.type === 'relicFired') replay(element.children[hero.relics.indexOf(event.relic)]);
      }
    },
  };
}

/** A new element plays its CSS animation from the start. */
function replay(icon: Element | undefined): void {
  icon?.replaceWith(icon.cloneNode());
}
