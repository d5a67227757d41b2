import { GEMS, type GemId } from '../content/rewards.ts';
import { el, setVariables } from '../dom/elements.ts';
import type { Hero } from '../rules/entities.ts';
import { sprite } from './sprite.ts';

/** In half hearts. */
const LOW_HEALTH = 2;
/** In steps. */
const LAST_BREATH = 18;
/** A charge grows by less than this in a step of rest. */
const TRICKLE = 0.02;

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

/** Whether a burrow is in its last moments. */
export function isGasping({ pose, breath }: Hero): boolean {
  return pose === 'dig' && breath <= LAST_BREATH;
}

/** Each charge has a bar that hits fill. One that has just grown from `before`, or become whole, jumps. */
export function digCharges({ charges, maxCharges }: Hero, before = charges): HTMLElement {
  const shareOf = (total: number, index: number): number => Math.max(0, Math.min(1, total - index));
  const pips = Array.from({ length: maxCharges }, (_, index) => {
    const pip = el('span', 'pip', sprite('ui/charge-empty'), sprite('ui/charge-full'));
    const [filled, was] = [shareOf(charges, index), shareOf(before, index)];
    setVariables(pip, { filled });
    pip.classList.toggle('ready', filled === 1);
    pip.classList.toggle('changed', filled - was > (filled === 1 ? 0 : TRICKLE));
    return pip;
  });
  const label = `Dig charges: ${Math.floor(charges)} of ${maxCharges}`;
  return el('div', { class: 'charges', role: 'img', 'aria-label': label }, ...pips);
}

/** The kinds of gem held, in the order first taken. */
export function gemsOf({ gems }: Hero): { id: GemId; count: number; title: string }[] {
  return (Object.entries(gems) as [GemId, number][]).map(([id, count]) => {
    const { title } = GEMS[id];
    return { id, count, title: count > 1 ? `${title} x${count}` : title };
  });
}

/** An icon, with a number on it if there is more than one. */
export function stack(id: string, count = 1): HTMLElement {
  return el('span', 'stack', sprite(`icon/${id}`), count > 1 && el('span', 'count', String(count)));
}

export function purse(coins: number): HTMLElement {
  return el('div', 'purse', sprite('ui/coin'), el('span', 'unseen', 'Coins: '), String(coins));
}
