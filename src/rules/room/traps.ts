import { CREATURES } from '../../content/creatures.ts';
import { HAZARDS } from '../../content/missiles.ts';
import { TRAPS } from '../../content/traps.ts';
import { centreOf } from '../../core/vector.ts';
import { harmFeet, leaveHazard } from '../combat/hazards.ts';
import { fromTower } from '../combat/sources.ts';
import { afflict } from '../combat/statuses.ts';
import type { Trap } from '../entities.ts';
import { circle } from '../shapes.ts';
import { indexAt } from '../space/terrain.ts';
import { disturb, emit, type World } from '../world.ts';

function isTrodden({ room, hero }: World, trap: Trap): boolean {
  const tile = indexAt(room, trap);
  return (
    indexAt(room, hero) === tile ||
    room.enemies.some((enemy) => enemy.pose === 'walk' && indexAt(room, enemy) === tile && !CREATURES[enemy.kind].flies)
  );
}

function advance(world: World, trap: Trap): void {
  const rule = TRAPS[trap.kind];
  if (trap.state === 'active') {
    trap.state = 'idle';
    trap.timer = rule.rest;
    return;
  }
  if (trap.state === 'idle' && rule.sprung && !isTrodden(world, trap)) return;
  trap.state = trap.state === 'idle' ? 'warn' : 'active';
  trap.timer = rule[trap.state];
  emit(world, centreOf(trap), { type: 'trap', state: trap.state });
  if (trap.state === 'active' && rule.leaves) {
    const source = fromTower(world.run, trap.kind);
    leaveHazard(world, circle(centreOf(trap), rule.leaves.radius), { kind: rule.leaves.hazard, source });
  }
}

export function workTraps(world: World): void {
  for (const trap of world.room.traps) {
    if (trap.timer > 0) trap.timer--;
    if (trap.timer === 0) advance(world, trap);
    if (trap.state !== 'active') continue;
    const { radius, element, afflicts } = TRAPS[trap.kind];
    const source = fromTower(world.run, trap.kind);
    if (element && HAZARDS[element].hot) disturb(world, 'heat', circle(centreOf(trap), radius));
    for (const enemy of harmFeet(world, circle(centreOf(trap), radius), { source, kind: element })) {
      if (afflicts) afflict(enemy, afflicts, source);
    }
  }
}
