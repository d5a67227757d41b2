import { WEAPON_IDS } from '../../content/weapons.ts';
import { counted } from '../../core/counted.ts';
import { el } from '../../dom/elements.ts';
import type { Result } from '../../saves/results.ts';
import { button } from '../menus/widgets.ts';
import { sprite } from '../sprite.ts';
import { minutesAndSeconds } from './wording.ts';

/** A run as a row of a list. `fate` says what became of it. */
export function entry(result: Result, fate: string, press: () => void): HTMLButtonElement {
  const { weapon, depth, score, kills, steps, seed, speed, endedAt } = result;
  const day = new Date(endedAt).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const slowed = speed < 100 && el('em', {}, ` at ${speed}% speed`);
  const line = (main: HTMLElement, aside: string): HTMLElement => el('span', 'line', main, el('span', 'aside', aside));
  const parts = [
    WEAPON_IDS.some((id) => id === weapon)
      ? sprite(`icon/${weapon}`)
      : el('span', { class: 'no-icon', title: weapon }, '?'),
    line(el('span', {}, el('strong', {}, `Floor ${depth}`), `, ${counted(score, 'point')}`, slowed), fate),
    line(el('bdi', 'entry-seed', seed), `${counted(kills, 'kill')} in ${minutesAndSeconds(steps)}, ${day}`),
  ];
  return button(parts, press, 'tile entry');
}
