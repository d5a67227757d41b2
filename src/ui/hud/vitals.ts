import { RELICS } from '../../content/relics.ts';
import type { Hero } from '../../rules/entities.ts';
import { el, fill, setVariables, whenChanged } from '../dom.ts';
import { sprite } from '../sprite.ts';
import type { HudPart } from './part.ts';

const HEARTS = ['ui/heart-empty', 'ui/heart-half', 'ui/heart-full'];
/** In half hearts. */
const LOW_HEALTH = 2;

function drawHearts(row: HTMLElement, { hp, maxHp }: Hero): void {
  const halvesIn = (heart: number): number => Math.max(0, Math.min(2, Math.ceil(hp) - heart * 2));
  fill(row, ...Array.from({ length: Math.ceil(maxHp / 2) }, (_, heart) => sprite(HEARTS[halvesIn(heart)])));
  row.ariaLabel = `Health: ${Math.max(0, hp) / 2} of ${maxHp / 2} hearts`;
  row.classList.toggle('low', hp <= LOW_HEALTH);
}

/** The charge that kills are refilling fills from the bottom. */
function drawCharges(row: HTMLElement, { charges, maxCharges }: Hero): void {
  const pips = Array.from({ length: maxCharges }, (_, index) => {
    const pip = el('span', 'pip', sprite('ui/charge-empty'), sprite('ui/charge-full'));
    setVariables(pip, { filled: Math.max(0, Math.min(1, charges - index)) });
    pip.classList.toggle('ready', charges >= index + 1);
    return pip;
  });
  fill(row, ...pips);
  row.ariaLabel = `Dig charges: ${Math.floor(charges)} of ${maxCharges}`;
}

export function createVitals(): HudPart {
  const hearts = el('div', { class: 'hearts', role: 'img' });
  const charges = el('div', { class: 'charges', role: 'img' });
  const coins = el('span');
  const purse = el('div', 'purse', sprite('ui/coin'), el('span', 'unseen', 'Coins: '), coins);
  const showHearts = whenChanged((_: string, hero: Hero) => drawHearts(hearts, hero));
  const showCharges = whenChanged((_: string, hero: Hero) => drawCharges(charges, hero));
  const showCoins = whenChanged((count: number) => fill(coins, String(count)));
  return {
    element: el('div', 'vitals', hearts, charges, purse),
    update({ hero }): void {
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
