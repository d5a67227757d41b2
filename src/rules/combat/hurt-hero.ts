import type { Point } from '../../core/grid.ts';
import { scaled, towards } from '../../core/vector.ts';
import type { Source } from '../entities.ts';
import { standClear, throwBack } from '../space/footing.ts';
import { relicWith, statOf } from '../stats.ts';
import { emit, type World } from '../world.ts';
import { titleOf } from './sources.ts';

const MERCY_STEPS = 48;
const HURT_STEPS = 8;
const HURT_STOP = 5;
const KNOCKBACK = 0.8;

function fall(world: World, source: Source): void {
  const { run, hero } = world;
  const relic = relicWith(hero, 'revival');
  if (relic) {
    hero.hp = statOf(hero, 'revival');
    hero.relics.splice(hero.relics.indexOf(relic), 1);
    // Its tally marks it as spent, so that it is not offered again.
    hero.tallies[relic] = 1;
    hero.mercy = 2 * MERCY_STEPS;
    emit(world, hero, { type: 'revived' });
    return;
  }
  hero.pose = 'die';
  run.phase = 'dead';
  run.killedBy = titleOf(source);
  run.killer = source.cause;
  emit(world, hero, { type: 'died' });
}

/** Says whether the blow landed. */
export function hurtHero(world: World, source: Source, from: Point): boolean {
  const { run, hero } = world;
  if (hero.hp === 0) return false;
  if (hero.pose === 'dodge' && !hero.evaded) {
    hero.evaded = true;
    emit(world, hero, { type: 'evade' });
    world.moments.push({ trigger: 'evade', at: hero });
  }
  if (hero.mercy > 0 || hero.grace > 0 || hero.pose === 'dodge') return false;
  if (hero.pose === 'dig') {
    if (!source.deep) return false;
    standClear(world.room, hero);
    Object.assign(hero, { pose: 'idle', busy: 0, breath: 0 });
    emit(world, hero, { type: 'flushed' });
  }

  hero.mercy = MERCY_STEPS;
  run.hitStop = HURT_STOP;
  if (hero.shell) {
    hero.shell = false;
    emit(world, hero, { type: 'shellBroken' });
    return true;
  }
  const direction = towards(from, hero);
  throwBack(world.room, hero, scaled(direction, KNOCKBACK));
  hero.pose = 'hurt';
  hero.busy = HURT_STEPS;
  emit(world, hero, { type: 'hurt', damage: source.damage, direction, by: titleOf(source) });
  world.moments.push({ trigger: 'hurt', at: hero });
  if (!run.invulnerable) hero.hp = Math.max(0, hero.hp - source.damage);
  if (hero.hp === 0) fall(world, source);
  return true;
}
