import type { Perk, Stat } from '../content/relic-effects.ts';
import { RELICS, type RelicId } from '../content/relics.ts';
import type { Hero } from './entities.ts';
import type { Run } from './state.ts';

/** The relic that grants a perk, if the hero holds one. */
export function relicWith(hero: Hero, perk: Perk): RelicId | undefined {
  return hero.relics.find((id) => RELICS[id].effects.some((effect) => 'perk' in effect && effect.perk === perk));
}

export function hasPerk(hero: Hero, perk: Perk): boolean {
  return relicWith(hero, perk) !== undefined;
}

/** What the hero's relics multiply a number by. */
export function boost(hero: Hero, stat: Stat): number {
  let factor = 1;
  for (const id of hero.relics) {
    for (const effect of RELICS[id].effects) if ('stat' in effect && effect.stat === stat) factor += effect.amount;
  }
  return factor;
}

/** A relic that is held already is not given again. */
export function giveRelic({ hero }: Run, id: RelicId): void {
  if (hero.relics.includes(id)) return;
  hero.relics.push(id);
  for (const effect of RELICS[id].effects) {
    if ('reaction' in effect && effect.reaction.does === 'shell') hero.shell = true;
    if ('stat' in effect && effect.stat === 'health') {
      hero.maxHp += effect.amount;
      hero.hp += effect.amount;
    }
    if ('stat' in effect && effect.stat === 'charges') {
      hero.maxCharges += effect.amount;
      hero.charges += effect.amount;
    }
  }
}
