import { WEAPONS } from '../../content/weapons.ts';
import { scaled, type Vector } from '../../core/vector.ts';
import { enemiesIn, reaches } from '../combat/areas.ts';
import { launch } from '../combat/launch.ts';
import { fromHero, HERO_ID } from '../combat/sources.ts';
import { weaponHit } from '../combat/weapon-hit.ts';
import { makeNoise } from '../enemies/senses.ts';
import { openChestsIn } from '../room/chests.ts';
import { arc, lane, type Shape } from '../shapes.ts';
import { rayLength } from '../space/terrain.ts';
import { statOf } from '../stats.ts';
import { disturb, emit, keepOnly, type World } from '../world.ts';
import { reachOf } from './aim.ts';

const ATTACK_STEPS = 10;
const SWEEP_DEGREES = 160;
const THRUST_WIDTH = 0.8;
const THROW_SPEED = 15;
const PARRY = { radius: 1.7, degrees: SWEEP_DEGREES };
const SHIELD_RECOIL = 0.5;

function areaOf({ room, hero }: World, direction: Vector): Shape | null {
  const limit = reachOf(hero);
  const { style } = WEAPONS[hero.weapon];
  if (style === 'sweep') return arc(hero, direction, { radius: limit, degrees: SWEEP_DEGREES });
  if (style === 'throw') return null;
  return lane(hero, direction, { length: rayLength(room, hero, { direction, limit }), width: THRUST_WIDTH });
}

/** A sweep swats shots out of the air. With the right relic, any attack sends them back. */
function parry(world: World, direction: Vector): void {
  const { run, hero } = world;
  const reflects = statOf(hero, 'reflect') > 0;
  if (!reflects && WEAPONS[hero.weapon].style !== 'sweep') return;
  const area = arc(hero, direction, PARRY);
  keepOnly(run.shots, (shot) => {
    if (shot.source.owner === HERO_ID || shot.flight !== 'straight' || !reaches(world, area, shot)) return true;
    emit(world, shot, { type: reflects ? 'bounced' : 'shotEnded', kind: shot.kind });
    Object.assign(shot, {
      source: fromHero(hero, statOf(hero, 'reflect')),
      velocity: scaled(shot.velocity, -1),
      age: 0,
    });
    return reflects;
  });
}

export function attack(world: World, direction: Vector): void {
  const { hero } = world;
  const { cooldown, damage } = WEAPONS[hero.weapon];
  hero.facing = direction;
  hero.pose = 'attack';
  hero.busy = ATTACK_STEPS;
  hero.grace = 0;
  hero.earning = true;
  hero.attackCooldown = Math.round(cooldown / statOf(hero, 'haste'));
  const shape = areaOf(world, direction);
  emit(world, hero, { type: 'attack', weapon: hero.weapon, direction, shape });
  world.moments.push({ trigger: 'attack', at: hero });
  parry(world, direction);
  if (shape) {
    for (const enemy of enemiesIn(world, shape)) {
      if (!weaponHit(world, enemy, { from: hero, blockable: true })) hero.push = scaled(direction, -SHIELD_RECOIL);
    }
    openChestsIn(world, shape);
    disturb(world, 'blow', shape);
  } else {
    const source = fromHero(hero, damage);
    launch(world, hero, {
      kind: 'disc',
      flight: 'thrown',
      direction,
      speed: THROW_SPEED,
      range: reachOf(hero),
      source,
    });
  }
  makeNoise(world);
}
