import type { Result } from '../../saves/results.ts';
import { el } from '../dom.ts';
import { button } from '../menus/widgets.ts';
import { sprite } from '../sprite.ts';

/** A run as a row of a list. `fate` says what became of it. */
export function entry(result: Result, fate: string, press: () => void): HTMLButtonElement {
  const { weapon, depth, score, seed, speed, endedAt } = result;
  const day = new Date(endedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const slowed = speed < 100 && el('em', {}, ` at ${speed}% speed`);
  const parts = [
    sprite(`icon/${weapon}`),
    el('span', {}, el('strong', {}, `Floor ${depth}`), `, ${score} points`, slowed),
    el('span', 'aside', fate),
    el('bdi', 'entry-seed', seed),
    el('span', 'aside', day),
  ];
  return button(parts, press, 'tile entry');
}
