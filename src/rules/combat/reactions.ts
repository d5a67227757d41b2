import { GROUNDS } from '../../content/ground.ts';
import type { Reaction, ReactionName } from '../../content/relic-effects.ts';
import { RELICS } from '../../content/relics.ts';
import { flood, UNREACHED } from '../../core/flood.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, fan, nearest } from '../../core/vector.ts';
import { stun } from '../enemies/modes.ts';
import { drop } from '../room/pickups.ts';
import { circle } from '../shapes.ts';
import { isAloft } from '../space/footing.ts';
import { fits, groundAt, indexAt } from '../space/terrain.ts';
import { Sight } from '../state.ts';
import { emit, type Moment, type World } from '../world.ts';
import { enemiesIn, explode } from './areas.ts';
import { leaveHazard } from './hazards.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { launch } from './launch.ts';
import { fromHero } from './sources.ts';
import { afflict } from './statuses.ts';

const SHOT = { speed: 13, range: 6 };

/** Lightning that touches water runs through the whole pool, to every enemy in it. */
function conduct(world: World, struck: readonly Point[], damage: number): void {
  const { room, hero } = world;
  const wading = struck.filter((point) => groundAt(room, point).conducts);
  if (wading.length === 0) return;
  const water = Uint8Array.from(room.ground, (ground) => Number(GROUNDS[ground].conducts === true));
  const pool = flood(
    room.width,
    water,
    wading.map((point) => indexAt(room, point)),
  );
  for (const enemy of room.enemies) {
    if (pool[indexAt(room, enemy)] === UNREACHED || isAloft(enemy)) continue;
    emit(world, wading[0], { type: 'lightning', to: { x: enemy.x, y: enemy.y } });
    hurtEnemy(world, enemy, { source: fromHero(hero, damage), from: wading[0] });
  }
}

type React<Name extends ReactionName> = (world: World, reaction: Reaction<Name>, moment: Moment) => void;

/** What a relic can do when its moment comes. Its numbers come from the relic's table entry. */
const REACTIONS: { [Name in ReactionName]: React<Name> } = {
  afflict({ hero }, reaction, { enemy }): void {
    if (enemy) afflict(enemy, reaction, fromHero(hero, 0));
  },
  spark(world, { damage, jumps, reach }, { at }): void {
    const chain = [at];
    for (let from = at; chain.length <= jumps; chain.push(from)) {
      const untouched = enemiesIn(world, circle(from, reach)).filter((enemy) => !chain.includes(enemy));
      const next = nearest(from, untouched);
      if (!next) break;
      emit(world, from, { type: 'lightning', to: { x: next.x, y: next.y } });
      hurtEnemy(world, next, { source: fromHero(world.hero, damage), from });
      from = next;
    }
    conduct(world, chain, damage);
  },
  blast(world, { damage, radius }, { at }): void {
    explode(world, circle(at, radius), fromHero(world.hero, damage));
  },
  shoot(world, { shot, damage, count, gap }, { at }): void {
    for (const direction of fan(world.hero.facing, count, gap)) {
      launch(world, at, { ...SHOT, kind: shot, direction, source: fromHero(world.hero, damage) });
    }
  },
  stun(world, { steps, radius }, { at }): void {
    for (const near of enemiesIn(world, circle(at, radius))) stun(world, near, steps);
  },
  strew(world, { hazard, damage, radius, patches, gap }): void {
    const { room, hero } = world;
    for (let patch = 0; patch < patches; patch++) {
      const place = ahead(hero, hero.facing, patch * gap);
      if (!fits(room, place, 0)) return;
      leaveHazard(world, circle(place, radius), { kind: hazard, source: fromHero(hero, damage) });
    }
  },
  heart(world, _, { at }): void {
    drop(world, at, { kind: 'heart', count: 1 });
  },
  shell({ hero }): void {
    hero.shell = true;
  },
  reveal({ room }): void {
    room.sight.fill(Sight.Remembered);
  },
};

function react<Name extends ReactionName>(world: World, reaction: Reaction<Name>, moment: Moment): void {
  REACTIONS[reaction.does](world, reaction, moment);
}

/** Lets each relic answer the moments noted so far. */
export function answerMoments(world: World): void {
  const { hero } = world;
  for (const moment of world.moments.splice(0)) {
    for (const relic of hero.relics) {
      for (const effect of RELICS[relic].effects) {
        if (!('on' in effect) || effect.on !== moment.trigger) continue;
        if (effect.every) {
          hero.tallies[relic] = ((hero.tallies[relic] ?? 0) + 1) % effect.every;
          if (hero.tallies[relic] !== 0) continue;
        }
        emit(world, moment.at, { type: 'relicFired', relic });
        react(world, effect.reaction, moment);
      }
    }
  }
}
