import { CREATURES } from '../../content/creatures.ts';
import { TRAPS, type TrapKind } from '../../content/traps.ts';
import { centreOf } from '../../core/vector.ts';
import { harmFeet, leaveHazard } from '../combat/hazards.ts';
import { fromTower } from '../combat/sources.ts';
import type { Trap } from '../entities.ts';
import { circle } from '../shapes.ts';
import { indexAt } from '../space/terrain.ts';
import { emit, type World } from '../world.ts';

const CLOUD_RADIUS = 0.8;
const BURN_STEPS = 120;

function isTrodden({ room, hero }: World, trap: Trap): boolean {
  const tile = indexAt(room, trap);
  return (
    indexAt(room, hero) === tile ||
    room.enemies.some((enemy) => enemy.pose === 'walk' && indexAt(room, enemy) === tile && !CREATURES[enemy.kind].flies)
  );
}

function advance(world: World, trap: Trap, kind: TrapKind): void {
  if (trap.state === 'active') {
    trap.state = 'idle';
    trap.timer = kind.rest;
    return;
  }
  if (trap.state === 'idle' && kind.sprung && !isTrodden(world, trap)) return;
  trap.state = trap.state === 'idle' ? 'warn' : 'active';
  trap.timer = kind[trap.state];
  emit(world, centreOf(trap), { type: 'trap', state: trap.state });
  if (trap.state === 'active' && kind.leaves) {
    leaveHazard(world, circle(centreOf(trap), CLOUD_RADIUS), {
      look: kind.leaves,
      source: fromTower(world.run, kind.title),
    });
  }
}

export function workTraps(world: World): void {
  const kind = TRAPS[world.run.biome];
  for (const trap of world.room.traps) {
    if (trap.timer > 0) trap.timer--;
    if (trap.timer === 0) advance(world, trap, kind);
    if (trap.state !== 'active') continue;
    const source = fromTower(world.run, kind.title);
    const look = kind.burns ? 'fire' : kind.leaves;
    for (const enemy of harmFeet(world, circle(centreOf(trap), kind.radius), { source, look })) {
      if (kind.burns) enemy.burning = BURN_STEPS;
    }
  }
}
