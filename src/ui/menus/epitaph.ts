import { BIOME_NAMES, FLOORS_PER_BIOME, isBossFloor } from '../../content/biomes.ts';
import { CREATURES, type CreatureKind } from '../../content/creatures.ts';
import type { Run } from '../../rules/state.ts';
import { el } from '../dom.ts';
import { sprite } from '../sprite.ts';

const FLOORS_PER_ROUND = BIOME_NAMES.length * FLOORS_PER_BIOME;

/** An elite's title ends with that of its kind. Whatever is no creature is the biome's trap. */
function kindOf({ killedBy }: Run): CreatureKind | undefined {
  const killer = ` ${killedBy}`.toLowerCase();
  const [kind] = Object.entries(CREATURES).find(([, { title }]) => killer.endsWith(` ${title.toLowerCase()}`)) ?? [];
  return kind as CreatureKind | undefined;
}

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
  const kind = kindOf(run);
  const picture = kind ? `enemy/${kind}/idle` : `prop/${run.biome}/trap-active`;
  const scene = el('div', 'scene', sprite('hero/die', -1), run.killedBy !== null && sprite(picture, -1));
  const killer = el('p', 'killer', 'Killed by ', el('strong', {}, run.killedBy ?? 'the tower'));
  const advice = kind !== undefined && el('p', 'advice', CREATURES[kind].advice);
  return el('div', 'epitaph well', scene, killer, ascent(run), advice);
}
