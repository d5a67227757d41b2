import { CREATURES } from '../../content/creatures.ts';
import { distance, towards } from '../../core/vector.ts';
import { earshot } from '../difficulty.ts';
import type { Enemy } from '../entities.ts';
import { isConcealed } from '../space/footing.ts';
import { fieldTo } from '../space/paths.ts';
import { isInView } from '../space/sight.ts';
import { indexAt, isClear } from '../space/terrain.ts';
import { statOf } from '../stats.ts';
import { emit, type World } from '../world.ts';
import { planDetour } from './detour.ts';
import { setMode } from './modes.ts';

const ROUSING_RANGE = 2.5;
/** Whoever stands in growth is seen from this near, and no farther. */
export const CONCEALED_RANGE = 2.5;
/** Steps from waking to the first wind-up. Each enemy adds a few of its own, so that a pack does not strike as one. */
const GROGGY_STEPS = 10;

/** True only if the hero can see the enemy as well, so nothing attacks out of the dark. */
export function seesHero({ room, hero }: World, enemy: Enemy, range: number): boolean {
  const seenFrom = isConcealed(room, hero) ? Math.min(range, CONCEALED_RANGE) : range;
  return distance(enemy, hero) <= seenFrom && isInView(room, enemy) && isClear(room, enemy, hero);
}

/** Wakes a sleeper, who wakes its squad and those beside it. */
export function wake(world: World, enemy: Enemy): void {
  if (enemy.mode !== 'asleep') return;
  const { room, hero } = world;
  setMode(enemy, 'chase', GROGGY_STEPS + (enemy.id % 4) * 4);
  enemy.facing = towards(enemy, hero);
  if (CREATURES[enemy.kind].gait === 'flank' && enemy.id % 2 === 1) enemy.detour = planDetour(room, enemy, hero);
  emit(world, enemy, { type: 'woke', id: enemy.id, kind: enemy.kind });
  for (const other of room.enemies) {
    const isMate = enemy.post !== null && other.post?.squad === enemy.post.squad;
    if (isMate || (distance(enemy, other) < ROUSING_RANGE && isClear(room, enemy, other))) wake(world, other);
  }
}

export function doze(world: World, enemy: Enemy): void {
  if (world.hero.pose !== 'dig' && seesHero(world, enemy, statOf(world.hero, 'notice'))) wake(world, enemy);
}

/** The sound of a fight carries round corners, but not through rock. */
export function makeNoise(world: World): void {
  const { room, hero } = world;
  const carries = earshot(world.run.depth) * statOf(hero, 'noise');
  if (carries === 0) return;
  for (const enemy of room.enemies) {
    if (enemy.mode === 'asleep' && fieldTo(room, hero, 'flier')[indexAt(room, enemy)] <= carries) wake(world, enemy);
  }
}
