import { ageHazards } from './combat/hazards.ts';
import { landImpacts } from './combat/impacts.ts';
import { answerMoments } from './combat/reactions.ts';
import { moveShots } from './combat/shots.ts';
import { spreadCrowd } from './enemies/crowd.ts';
import { clearDead } from './enemies/deaths.ts';
import { moveEnemies } from './enemies/think.ts';
import type { GameEvent } from './events.ts';
import { controlHero, notePresses } from './hero/control.ts';
import type { Intent } from './intent.ts';
import { choose } from './offers.ts';
import { watchClearing } from './room/clearing.ts';
import { answerDisturbances } from './room/disturbances.ts';
import { ageGround } from './room/ground.ts';
import { gatherPickups } from './room/pickups.ts';
import { workRaids } from './room/raids.ts';
import { workSpills } from './room/spills.ts';
import { workTraps } from './room/traps.ts';
import { feelGround } from './room/underfoot.ts';
import { lookAround } from './space/sight.ts';
import { indexAt } from './space/terrain.ts';
import type { Run } from './state.ts';
import { canTravel, enterRoom } from './travel.ts';
import { type World, worldOf } from './world.ts';

/** A death can set off a relic that lights a keg or causes another, until none is left to answer. */
function settle(world: World): void {
  while (world.moments.length + world.disturbances.length > 0 || world.room.enemies.some(({ hp }) => hp === 0)) {
    answerMoments(world);
    answerDisturbances(world);
    clearDead(world);
  }
}

function play(world: World, intent: Intent): void {
  const { run, room, hero } = world;
  const { revision } = room;
  const tile = indexAt(room, hero);
  controlHero(world, intent);
  if (world.room !== room || run.phase !== 'playing') return;
  moveEnemies(world);
  spreadCrowd(world);
  moveShots(world);
  landImpacts(world);
  ageHazards(world);
  workTraps(world);
  workSpills(world);
  ageGround(world);
  feelGround(world);
  settle(world);
  workRaids(world);
  if (hero.hp > 0) gatherPickups(world);
  watchClearing(world);
  if (room.revision !== revision || indexAt(room, hero) !== tile) lookAround(room, hero);
}

/** Advances the run by a sixtieth of a second, in place, and says what happened. */
export function step(run: Run, intent: Intent): GameEvent[] {
  if (run.phase === 'climbing' || run.phase === 'dead') return [];
  const world = worldOf(run);
  if (run.phase === 'choosing') {
    if (intent.choose !== null) choose(world, intent.choose);
    return world.events;
  }
  run.tick++;
  notePresses(run.hero, intent);
  if (intent.travel !== null && canTravel(run, intent.travel)) enterRoom(world, intent.travel, null);
  else if (run.hitStop > 0) run.hitStop--;
  else play(world, intent);
  return world.events;
}
