import { BIOME_NAMES, FLOORS_PER_BIOME, isBossFloor } from '../../content/biomes.ts';
import { CAUSES } from '../../content/causes.ts';
import { HEROES } from '../../content/heroes.ts';
import { el } from '../../dom/elements.ts';
import type { Run } from '../../rules/state.ts';
import { sprite } from '../sprite.ts';

const FLOORS_PER_ROUND = BIOME_NAMES.length * FLOORS_PER_BIOME;

/** The present round of the four biomes, floor by floor, with the bosses that are still to beat. */
function ascent({ depth }: Run): HTMLElement {
  const lowest = depth - ((depth - 1) % FLOORS_PER_ROUND);
  const floors = Array.from({ length: FLOORS_PER_ROUND }, (_, step) => {
    const floor = lowest + step;
    if (floor === depth) return el('span', 'reached', sprite('ui/hero'));
    const mark = isBossFloor(floor) && sprite(floor < depth ? 'ui/tick' : 'ui/skull');
    return el('span', floor < depth ? 'climbed' : 'ahead', mark);
  });
  return el('div', { class: 'ascent', 'aria-hidden': true }, ...floors);
}

/** Who killed the hero, and how far up. */
export function epitaph(run: Run): HTMLElement {
  const cause = run.killer && CAUSES[run.killer];
  const scene = el('div', 'scene', sprite(`${HEROES[run.hero.kind].art}/die`, -1), cause && sprite(cause.sprite, -1));
  const killer = el('p', 'killer', 'Killed by ', el('strong', {}, run.killedBy ?? 'the tower'));
  const advice = cause && el('p', 'advice', cause.advice);
  return el('div', 'epitaph well', scene, killer, ascent(run), advice);
}
