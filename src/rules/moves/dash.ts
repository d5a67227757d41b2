import type { Attack } from '../../content/creatures.ts';
import { isBoss } from '../../content/creatures.ts';
import { ahead, distance, scaled, towards } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { enemiesIn, reachesHero } from '../combat/areas.ts';
import { hurtEnemy } from '../combat/hurt-enemy.ts';
import { hurtHero } from '../combat/hurt-hero.ts';
import { fromEnemy, HERO_ID } from '../combat/sources.ts';
import { stun } from '../enemies/modes.ts';
import type { Enemy } from '../entities.ts';
import { crashInto, crumble } from '../room/walls.ts';
import { circle, lane, type Shape } from '../shapes.ts';
import { isAloft, warily } from '../space/footing.ts';
import { shift } from '../space/movement.ts';
import { runLength } from '../space/terrain.ts';
import type { World } from '../world.ts';
import type { Move } from './move.ts';

const CRASH_STUN = 130;

function runOver(world: World, enemy: Enemy, attack: Attack<'dash'>): void {
  const body = circle(enemy, enemy.radius);
  const source = fromEnemy(world.run, enemy, attack);
  if (!enemy.struck.includes(HERO_ID) && reachesHero(world, body)) {
    // Once dodged, the same charge cannot catch the hero again.
    enemy.struck.push(HERO_ID);
    hurtHero(world, source, enemy);
  }
  if (!attack.tramples) return;
  for (const other of enemiesIn(world, body)) {
    if (other === enemy || enemy.struck.includes(other.id)) continue;
    enemy.struck.push(other.id);
    hurtEnemy(world, other, { source, from: enemy, knockback: 1 });
  }
}

/** A straight run along a marked lane: a bite, a swoop or a charge. */
export const dash: Move<'dash'> = {
  look: 'strike',
  aimed: true,
  usable({ room, hero }, enemy): boolean {
    const limit = distance(enemy, hero) - enemy.radius - hero.radius;
    return runLength(room, enemy, { direction: towards(enemy, hero), limit, wary: !isAloft(enemy) }) >= limit;
  },
  mark({ room }, enemy, attack): Shape[] {
    const length = runLength(room, enemy, { direction: enemy.facing, limit: attack.length }) + enemy.radius;
    return [lane(enemy, enemy.facing, { length, width: 2 * enemy.radius })];
  },
  release: (_world, _enemy, { attack }): number => Math.round((attack.length / attack.speed) * STEPS_PER_SECOND),
  carryOn(world, enemy, attack): void {
    const { room } = world;
    let free = true;
    const run = (): void => {
      free = shift(room, enemy, scaled(enemy.facing, attack.speed / STEPS_PER_SECOND));
    };
    // A charge that only a wall can stop goes over any brink. All others pull up at it.
    if (attack.wall && !isBoss(enemy.kind)) run();
    else if (warily(room, enemy, run)) enemy.timer = 0;
    runOver(world, enemy, attack);
    if (free) return;
    enemy.timer = 0;
    crashInto(world, enemy, enemy.facing);
    if (attack.wall === 'breaks') crumble(world, circle(ahead(enemy, enemy.facing, 0.6), 2 * enemy.radius));
    if (attack.wall) stun(world, enemy, CRASH_STUN);
  },
};
