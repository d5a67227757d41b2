import { GROUNDS } from '../../content/ground.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { centreOf } from '../../core/vector.ts';
import { circle } from '../shapes.ts';
import type { World } from '../world.ts';
import { disturb, emit } from '../world.ts';

// How the ground changes. The work is by the tiles that change, and never by the room.

/** Fire takes this long to pass from one tile to the next. */
const SPREAD_STEPS = 12;

export function setGround(world: World, tile: number, to: number): void {
  const { room } = world;
  const from = room.ground[tile];
  room.ground[tile] = to;
  room.groundRevision++;
  if (GROUNDS[from].cost !== GROUNDS[to].cost) {
    if (GROUNDS[from].cost === 1 && room.spills.length > 0) room.unsettled.push(tile);
    else room.costRevision++;
  }
  if (GROUNDS[from].fades) room.fading = room.fading.filter((fading) => fading.tile !== tile);
  if (GROUNDS[to].fades) room.fading.push({ tile, age: 0 });
  emit(world, centreOf(pointAt(room, tile)), { type: 'groundChanged', from, to });
}

/** Turns a tile into what a column of the ground table says, if it says anything. */
export function turnGround(world: World, tile: number, by: 'heated' | 'chilled' | 'wetted' | 'molten'): boolean {
  const to = GROUNDS[world.room.ground[tile]][by];
  if (to === undefined || world.room.tiles[tile] !== Tile.Floor) return false;
  setGround(world, tile, to);
  return true;
}

export function ageGround(world: World): void {
  const { room } = world;
  for (const fading of room.fading) {
    const { fades, scorches } = GROUNDS[room.ground[fading.tile]];
    fading.age++;
    if (scorches && fading.age === SPREAD_STEPS)
      disturb(world, 'heat', circle(centreOf(pointAt(room, fading.tile)), 0.6));
    if (fades && fading.age >= fades.after) setGround(world, fading.tile, fades.to);
  }
}

/** In a room that is left, fires burn out and lava cools, so that none waits at the door. */
export function settleGround(world: World): void {
  const { room } = world;
  room.spills = [];
  for (const fading of room.fading) fading.age = Infinity;
  ageGround(world);
  room.unsettled = [];
  room.costRevision++;
}
