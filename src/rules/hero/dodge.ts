import { HEROES } from '../../content/heroes.ts';
import { STILL, scaled, type Vector } from '../../core/vector.ts';
import { STEPS_PER_SECOND } from '../clock.ts';
import { enemiesIn } from '../combat/areas.ts';
import { smother } from '../combat/statuses.ts';
import { weaponHit } from '../combat/weapon-hit.ts';
import type { Hero } from '../entities.ts';
import { circle } from '../shapes.ts';
import { walk } from '../space/movement.ts';
import { statOf } from '../stats.ts';
import { emit, type World } from '../world.ts';

/** In tiles. */
export function dodgeLength({ kind }: Hero): number {
  const { steps, speed } = HEROES[kind].dodge;
  return (steps * speed) / STEPS_PER_SECOND;
}

export function startDodge(world: World, direction: Vector): void {
  const { hero } = world;
  const { steps, recovery } = HEROES[hero.kind].dodge;
  hero.facing = direction;
  hero.pose = 'dodge';
  hero.busy = steps;
  hero.dodgeCooldown = steps + recovery;
  hero.push = { ...STILL };
  hero.glide = { ...STILL };
  smother(hero);
  hero.evaded = false;
  hero.struck = [];
  emit(world, hero, { type: 'dodge', direction });
  world.moments.push({ trigger: 'dodge', at: hero });
}

export function roll(world: World): void {
  const { room, hero } = world;
  walk(room, hero, scaled(hero.facing, HEROES[hero.kind].dodge.speed));
  const radius = statOf(hero, 'ram');
  if (radius === 0) return;
  for (const enemy of enemiesIn(world, circle(hero, radius))) {
    if (hero.struck.includes(enemy.id)) continue;
    hero.struck.push(enemy.id);
    weaponHit(world, enemy, { from: hero, blockable: false });
  }
}
