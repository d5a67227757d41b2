import type { Point } from '../../core/grid.ts';
import { scaled, towards } from '../../core/vector.ts';
import type { Source } from '../entities.ts';
import { relicWith } from '../relics.ts';
import { emit, type World } from '../world.ts';

const MERCY_STEPS = 48;
const HURT_STEPS = 8;
const HURT_STOP = 5;
const KNOCKBACK = 0.8;
const REVIVED_HEALTH = 6;

function fall(world: World, source: Source): void {
  const { run, hero } = world;
  const relic = relicWith(hero, 'revive');
  if (relic) {
    hero.relics.splice(hero.relics.indexOf(relic), 1);
    // Its tally marks it as spent, so that it is not offered again.
    hero.tallies[relic] = 1;
    hero.hp = REVIVED_HEALTH;
    hero.mercy = 2 * MERCY_STEPS;
    emit(world, hero, { type: 'revived' });
    return;
  }
  hero.pose = 'die';
  run.phase = 'dead';
  run.killedBy = source.title;
  emit(world, hero, { type: 'died' });
}

/** Says whether the blow landed. */
export function hurtHero(world: World, source: Source, from: Point): boolean {
  const { run, hero } = world;
  if (hero.pose === 'dodge' && !hero.evaded) {
    hero.evaded = true;
    emit(world, hero, { type: 'evade' });
    world.moments.push({ trigger: 'evade', at: hero });
  }
  if (hero.mercy > 0 || hero.grace > 0 || hero.pose === 'dodge' || hero.pose === 'dig') return false;

  hero.mercy = MERCY_STEPS;
  run.hitStop = HURT_STOP;
  if (hero.shell) {
    hero.shell = false;
    emit(world, hero, { type: 'shellBroken' });
    return true;
  }
  const direction = towards(from, hero);
  hero.push = scaled(direction, KNOCKBACK);
  hero.pose = 'hurt';
  hero.busy = HURT_STEPS;
  emit(world, hero, { type: 'hurt', damage: source.damage, direction, by: source.title });
  world.moments.push({ trigger: 'hurt', at: hero });
  if (!run.invulnerable) hero.hp = Math.max(0, hero.hp - source.damage);
  if (hero.hp === 0) fall(world, source);
  return true;
}
