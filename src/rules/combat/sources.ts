import type { CauseId } from '../../content/causes.ts';
import { CAUSES } from '../../content/causes.ts';
import { ELITES } from '../../content/elites.ts';
import { healthScale, leastDamage } from '../difficulty.ts';
import type { Enemy, Hero, Source } from '../entities.ts';
import type { Run } from '../state.ts';
import { statOf } from '../stats.ts';

export const HERO_ID = 0;
const TOWER_ID = -1;

/** An enemy loses this much health to a blow that would cost the hero half a heart. */
const HEALTH_PER_HALF_HEART = 9;

export function fromHero(hero: Hero, damage: number): Source {
  return { owner: HERO_ID, cause: 'hero', elite: null, damage: damage * statOf(hero, 'damage'), deep: false };
}

export function fromEnemy(
  run: Run,
  { id, kind, elite }: Enemy,
  { damage, deep }: { damage: number; deep?: boolean },
): Source {
  return { owner: id, cause: kind, elite, damage: Math.max(damage, leastDamage(run.depth)), deep: deep === true };
}

export function fromTower(run: Run, cause: CauseId): Source {
  return { owner: TOWER_ID, cause, elite: null, damage: leastDamage(run.depth), deep: false };
}

export function titleOf({ cause, elite }: Source): string {
  const { title } = CAUSES[cause];
  return elite ? `${ELITES[elite].title} ${title.toLowerCase()}` : title;
}

/** What multiplies a source's harm to enemies. The terrain's keeps up with their health. */
export function mightOf({ hero, depth }: Run, { owner, cause }: Source): number {
  if (CAUSES[cause].terrain) return healthScale(depth) * statOf(hero, 'havoc');
  return owner === HERO_ID ? statOf(hero, 'damage') : 1;
}

export function damageToEnemies(run: Run, source: Source): number {
  const { terrain } = CAUSES[source.cause];
  if (terrain) return terrain * mightOf(run, source);
  return source.owner === HERO_ID ? source.damage : source.damage * HEALTH_PER_HALF_HEART;
}
