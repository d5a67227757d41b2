import { HEROES, type Stat } from '../content/heroes.ts';
import type { Boost } from '../content/relic-effects.ts';
import { RELIC_IDS, RELICS, type RelicId } from '../content/relics.ts';
import type { Hero } from './entities.ts';
import type { Run } from './state.ts';

/** The relics that change each stat. Stats are asked for many times a step, and most have only one. */
const BOOSTS: Partial<Record<Stat, { relic: RelicId; amount: number }[]>> = {};
for (const relic of RELIC_IDS) {
  for (const effect of RELICS[relic].effects) {
    if ('stat' in effect) BOOSTS[effect.stat] = [...(BOOSTS[effect.stat] ?? []), { relic, amount: effect.amount }];
  }
}

/** One of the hero's numbers, with all that is held added to it. */
export function statOf(hero: Hero, stat: Stat): number {
  let value = HEROES[hero.kind].stats[stat];
  for (const { relic, amount } of BOOSTS[stat] ?? []) if (hero.relics.includes(relic)) value += amount;
  return value;
}

/** A relic of the hero's that changes a stat, if there is one. */
export function relicWith(hero: Hero, stat: Stat): RelicId | undefined {
  return BOOSTS[stat]?.find(({ relic }) => hero.relics.includes(relic))?.relic;
}

/** A new heart or charge comes full. */
function grow(hero: Hero, { stat, amount }: Boost): void {
  if (stat === 'health') {
    hero.maxHp += amount;
    hero.hp += amount;
  }
  if (stat === 'charges') {
    hero.maxCharges += amount;
    hero.charges += amount;
  }
}

/** A relic that is held already is not given again. */
export function giveRelic({ hero }: Run, id: RelicId): void {
  if (hero.relics.includes(id)) return;
  hero.relics.push(id);
  for (const effect of RELICS[id].effects) {
    if ('stat' in effect) grow(hero, effect);
    else if (effect.reaction.does === 'shell') hero.shell = true;
  }
}
