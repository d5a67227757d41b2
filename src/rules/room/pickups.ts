import type { Point } from '../../core/grid.ts';
import { drawFrom } from '../../core/random.ts';
import { distance, fan, scaled, towards, turned } from '../../core/vector.ts';
import type { Hero, Pickup, PickupKind } from '../entities.ts';
import { drift, walk } from '../space/movement.ts';
import { safeSpot } from '../space/paths.ts';
import { flightTo } from '../space/steering.ts';
import { groundAt, isClear } from '../space/terrain.ts';
import { isFighting, newId } from '../state.ts';
import { statOf } from '../stats.ts';
import { emit, keepOnly, type World } from '../world.ts';

const RADIUS = 0.2;
/** A drop is seen to fall before it can be taken. */
const SETTLING_STEPS = 16;
const PULL = { range: 2.2, speed: 11 };
const HEART_HEALS = 2;

/** Scatters things from a place, or from the nearest that the hero can walk to. */
export function drop({ run, room }: World, from: Point, { kind, count }: { kind: PickupKind; count: number }): void {
  if (count === 0) return;
  const { x, y } = safeSpot(room, { x: from.x, y: from.y, radius: RADIUS });
  const first = turned({ x: 1, y: 0 }, drawFrom(run.random.loot)() * 360);
  fan(first, count, 137.5).forEach((direction, index) => {
    const push = scaled(direction, Math.min(0.4 + 0.08 * index, 2));
    room.pickups.push({ id: newId(run), kind, x, y, radius: RADIUS, push, age: 0 });
  });
}

export function addCharge(hero: Hero, amount: number): void {
  hero.charges = Math.min(hero.maxCharges, hero.charges + amount);
}

export function heal(hero: Hero): void {
  hero.hp = Math.min(hero.maxHp, hero.hp + HEART_HEALS);
}

/** What the hero has no room for stays where it is, for later. */
export function isWanted(hero: Hero, kind: PickupKind): boolean {
  return kind === 'coin' || (kind === 'heart' ? hero.hp < hero.maxHp : hero.charges < hero.maxCharges);
}

function collect(world: World, { kind }: Pickup): void {
  const { run, hero } = world;
  if (kind === 'heart') heal(hero);
  else if (kind === 'charge') addCharge(hero, 1);
  else {
    hero.coins++;
    run.score++;
  }
  emit(world, hero, { type: 'pickedUp', kind });
}

export function gatherPickups(world: World): void {
  const { room, hero } = world;
  if (room.pickups.length === 0) return;
  // With the fight over, nobody should have to walk round for its coins.
  const magnet = isFighting(room) ? statOf(hero, 'magnet') : Infinity;
  keepOnly(room.pickups, (pickup) => {
    drift(room, pickup);
    const gap = distance(pickup, hero);
    const sought = ++pickup.age >= SETTLING_STEPS && isWanted(hero, pickup.kind);
    if (!sought || gap >= Math.max(magnet, PULL.range)) {
      if (groundAt(room, pickup).deadly) Object.assign(pickup, safeSpot(room, pickup));
      return true;
    }
    if (gap < hero.radius + RADIUS) {
      collect(world, pickup);
      return false;
    }
    if (gap < PULL.range && isClear(room, pickup, hero)) walk(room, pickup, scaled(towards(pickup, hero), PULL.speed));
    else if (gap < magnet) walk(room, pickup, scaled(flightTo(room, pickup, hero), PULL.speed));
    return true;
  });
}
