import type { CauseId } from '../../content/causes.ts';
import { CAUSES } from '../../content/causes.ts';
import { ELITES } from '../../content/elites.ts';
import { leastDamage } from '../difficulty.ts';
import type { Enemy, Hero, Source } from '../entities.ts';
import type { Run } from '../state.ts';
import { statOf } from '../stats.ts';

export const HERO_ID = 0;
const TOWER_ID = -1;

/** An enemy loses this much health to a blow that would cost the hero half a heart. */
const HEALTH_PER_HALF_HEART = 9;

export function fromHero(hero: Hero, damage: number): Source {
  return { owner: HERO_ID, cause: 'hero', elite: null, damage: damage * statOf(hero, 'damage') };
}

export function fromEnemy(run: Run, { id, kind, elite }: Enemy, damage: number): Source {
  return { owner: id, cause: kind, elite, damage: Math.max(damage, leastDamage(run.depth)) };
}

export function fromTower(run: Run, cause: CauseId): Source {
  return { owner: TOWER_ID, cause, elite: null, damage: leastDamage(run.depth) };
}

export function titleOf({ cause, elite }: Source): string {
  const { title } = CAUSES[cause];
  return elite ? `${ELITES[elite].title} ${title.toLowerCase()}` : title;
}

/** What multiplies the lingering harm that a source has done. */
export function mightOf(hero: Hero, { owner }: Source): number {
  return owner === HERO_ID ? statOf(hero, 'damage') : 1;
}

export function damageToEnemies({ owner, damage }: Source): number {
  return owner === HERO_ID ? damage : damage * HEALTH_PER_HALF_HEART;
}
