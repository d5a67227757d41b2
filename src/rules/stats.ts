import { HEROES, type Stat } from '../content/heroes.ts';
import type { Boost, RelicEffect } from '../content/relic-effects.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import type { GemId } from '../content/rewards.ts';
import { GEM_IDS, GEMS } from '../content/rewards.ts';
import type { Hero } from './entities.ts';
import type { Run } from './state.ts';

interface Giver<Id> {
  id: Id;
  amount: number;
}

/** The rows of a table that change each stat. Stats are asked for many times a step, and most have only one. */
function byStat<Id extends string>(
  table: Record<Id, { effects: readonly RelicEffect[] }>,
): Partial<Record<Stat, Giver<Id>[]>> {
  const givers: Partial<Record<Stat, Giver<Id>[]>> = {};
  for (const id of Object.keys(table) as Id[]) {
    for (const effect of table[id].effects) {
      if ('stat' in effect) givers[effect.stat] = [...(givers[effect.stat] ?? []), { id, amount: effect.amount }];
    }
  }
  return givers;
}

const FROM_RELICS = byStat(RELICS);
const FROM_GEMS = byStat(GEMS);

/** One of the hero's numbers, with all that is held added to it. */
export function statOf(hero: Hero, stat: Stat): number {
  let value = HEROES[hero.kind].stats[stat];
  for (const { id, amount } of FROM_RELICS[stat] ?? []) if (hero.relics.includes(id)) value += amount;
  for (const { id, amount } of FROM_GEMS[stat] ?? []) value += amount * (hero.gems[id] ?? 0);
  return value;
}

/** A relic of the hero's that changes a stat, if there is one. */
export function relicWith(hero: Hero, stat: Stat): RelicId | undefined {
  return FROM_RELICS[stat]?.find(({ id }) => hero.relics.includes(id))?.id;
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

/** The gems that the hero can take another of. */
export function gemsLeft({ gems }: Hero): GemId[] {
  return GEM_IDS.filter((id) => (gems[id] ?? 0) < GEMS[id].most);
}

export function giveGem({ hero }: Run, id: GemId): void {
  hero.gems[id] = (hero.gems[id] ?? 0) + 1;
  for (const effect of GEMS[id].effects) grow(hero, effect);
}
