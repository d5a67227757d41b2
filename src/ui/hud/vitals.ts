import { RELICS } from '../../content/relics.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import type { Hero } from '../../rules/entities.ts';
import { digCharges, hearts, purse } from '../gauges.ts';
import { sprite } from '../sprite.ts';
import type { HudPart } from './part.ts';

export function createVitals(): HudPart {
  const [weapon, health, charges, coins] = ['medallion', 'health', 'digs', 'coins'].map((name) => el('div', name));
  let shown: { hero: Hero; hp: number } | null = null;
  const showWeapon = whenChanged((id: string) => fill(weapon, sprite('ui/medallion'), sprite(`icon/${id}`)));
  const showHearts = whenChanged((_: string, hero: Hero) => {
    fill(health, hearts(hero, shown?.hero === hero ? shown.hp : hero.hp));
    shown = { hero, hp: hero.hp };
  });
  const showCharges = whenChanged((_: string, hero: Hero) => fill(charges, digCharges(hero)));
  const showCoins = whenChanged((count: number) => fill(coins, purse(count)));
  return {
    element: el('div', 'vitals', weapon, health, charges, coins),
    update({ hero }): void {
      showWeapon(hero.weapon);
      showHearts(`${hero.hp}/${hero.maxHp}`, hero);
      showCharges(`${hero.charges}/${hero.maxCharges}`, hero);
      showCoins(hero.coins);
    },
  };
}

/** The relics held. Each gives a hop when it takes effect. */
export function createRelicStrip(): HudPart {
  const element = el('div', { class: 'relics', role: 'img' });
  const show = whenChanged((_: string, { relics }: Hero) => {
    fill(element, ...relics.map((id) => sprite(`icon/${id}`)));
    element.ariaLabel = `Relics: ${relics.map((id) => RELICS[id].title).join(', ') || 'none'}`;
  });
  return {
    element,
    update({ hero }, events): void {
      show(hero.relics.join(), hero);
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
