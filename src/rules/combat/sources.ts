import { CREATURES } from '../../content/creatures.ts';
import { ELITES } from '../../content/elites.ts';
import { leastDamage } from '../difficulty.ts';
import type { Enemy, Hero, Source } from '../entities.ts';
import { boost } from '../relics.ts';
import type { Run } from '../state.ts';

export const HERO_ID = 0;
const TOWER_ID = -1;

/** An enemy loses this much health to a blow that would cost the hero half a heart. */
const HEALTH_PER_HALF_HEART = 9;

export function fromHero(hero: Hero, damage: number): Source {
  return { owner: HERO_ID, title: 'The hero', damage: damage * boost(hero, 'damage') };
}

export function fromEnemy(run: Run, enemy: Enemy, damage: number): Source {
  const { title } = CREATURES[enemy.kind];
  return {
    owner: enemy.id,
    title: enemy.elite ? `${ELITES[enemy.elite].title} ${title.toLowerCase()}` : title,
    damage: Math.max(damage, leastDamage(run.depth)),
  };
}

export function fromTower(run: Run, title: string): Source {
  return { owner: TOWER_ID, title, damage: leastDamage(run.depth) };
}

export function damageToEnemies({ owner, damage }: Source): number {
  return owner === HERO_ID ? damage : damage * HEALTH_PER_HALF_HEART;
}
