import { el, setVariables } from '../dom/elements.ts';
import type { Hero } from '../rules/entities.ts';
import { sprite } from './sprite.ts';

/** In half hearts. */
const LOW_HEALTH = 2;

export function isFailing({ hp }: Hero): boolean {
  return hp <= LOW_HEALTH;
}

/** A heart that differs from what it was at health `before` jumps. */
export function hearts(hero: Hero, before = hero.hp): HTMLElement {
  const { hp, maxHp } = hero;
  const halves = (health: number, heart: number): number => Math.max(0, Math.min(2, Math.ceil(health) - heart * 2));
  const icons = Array.from({ length: Math.ceil(maxHp / 2) }, (_, heart) => {
    const icon = sprite('ui/health', halves(hp, heart));
    icon.classList.toggle('changed', halves(hp, heart) !== halves(before, heart));
    return icon;
  });
  const label = `Health: ${Math.max(0, hp) / 2} of ${maxHp / 2} hearts`;
  return el('div', { class: isFailing(hero) ? 'hearts low' : 'hearts', role: 'img', 'aria-label': label }, ...icons);
}

/** The charge that kills are refilling fills from the bottom. */
export function digCharges({ charges, maxCharges }: Hero): HTMLElement {
  const pips = Array.from({ length: maxCharges }, (_, index) => {
    const pip = el('span', 'pip', sprite('ui/charge-empty'), sprite('ui/charge-full'));
    setVariables(pip, { filled: Math.max(0, Math.min(1, charges - index)) });
    pip.classList.toggle('ready', charges >= index + 1);
    return pip;
  });
  const label = `Dig charges: ${Math.floor(charges)} of ${maxCharges}`;
  return el('div', { class: 'charges', role: 'img', 'aria-label': label }, ...pips);
}

export function purse(coins: number): HTMLElement {
  return el('div', 'purse', sprite('ui/coin'), el('span', 'unseen', 'Coins: '), String(coins));
}
