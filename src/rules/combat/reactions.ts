import type { Reaction } from '../../content/relic-effects.ts';
import { RELICS } from '../../content/relics.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, fan, nearest } from '../../core/vector.ts';
import { stun } from '../enemies/modes.ts';
import { drop } from '../room/pickups.ts';
import { circle } from '../shapes.ts';
import { fits } from '../space/terrain.ts';
import { emit, type Moment, type World } from '../world.ts';
import { enemiesIn, explode } from './areas.ts';
import { leaveHazard } from './hazards.ts';
import { hurtEnemy } from './hurt-enemy.ts';
import { launch } from './launch.ts';
import { fromHero } from './sources.ts';

const SPARK_REACH = 4;
const SHOT = { speed: 13, range: 6 };
const CINDERS = { radius: 0.6, damage: 8, patches: 3, gap: 0.9 };

function spark(world: World, start: Point, { damage, jumps }: { damage: number; jumps: number }): void {
  const chain = [start];
  for (let from = start; chain.length <= jumps; chain.push(from)) {
    const untouched = enemiesIn(world, circle(from, SPARK_REACH)).filter((enemy) => !chain.includes(enemy));
    const next = nearest(from, untouched);
    if (!next) return;
    emit(world, from, { type: 'lightning', to: { x: next.x, y: next.y } });
    hurtEnemy(world, next, { source: fromHero(world.hero, damage), from });
    from = next;
  }
}

function strewCinders(world: World): void {
  const { room, hero } = world;
  for (let patch = 0; patch < CINDERS.patches; patch++) {
    const place = ahead(hero, hero.facing, patch * CINDERS.gap);
    if (!fits(room, place, 0)) return;
    leaveHazard(world, circle(place, CINDERS.radius), { look: 'cinders', source: fromHero(hero, CINDERS.damage) });
  }
}

function react(world: World, reaction: Reaction, { at, enemy }: Moment): void {
  const { hero } = world;
  switch (reaction.does) {
    case 'burn':
      // Adding whole burns keeps the beat of one that is alight already.
      if (enemy && enemy.burning < reaction.steps) enemy.burning += reaction.steps;
      break;
    case 'chill':
      if (enemy) enemy.chilled = reaction.steps;
      break;
    case 'spark':
      spark(world, at, reaction);
      break;
    case 'blast':
      explode(world, circle(at, reaction.radius), fromHero(hero, reaction.damage));
      break;
    case 'shoot':
      for (const direction of fan(hero.facing, reaction.count, reaction.gap)) {
        launch(world, at, { ...SHOT, look: reaction.look, direction, source: fromHero(hero, reaction.damage) });
      }
      break;
    case 'stun':
      for (const near of enemiesIn(world, circle(at, reaction.radius))) stun(world, near, reaction.steps);
      break;
    case 'cinders':
      strewCinders(world);
      break;
    case 'heart':
      drop(world, at, { kind: 'heart', count: 1 });
      break;
    case 'shell':
      hero.shell = true;
  }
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
