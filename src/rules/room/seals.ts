import { ROOM_KINDS } from '../../content/room-kinds.ts';
import { wake } from '../enemies/senses.ts';
import { stockPedestals } from '../offers.ts';
import { emit, type World } from '../world.ts';

/** With this few left in a sealed room, they come to the hero, who never has to search for them. */
const LAST_FEW = 3;

export function watchSeal(world: World): void {
  const { run, room, hero } = world;
  if (!room.sealed || room.enemies.length > LAST_FEW) return;
  for (const enemy of room.enemies) wake(world, enemy);
  if (room.enemies.length > 0) return;
  room.sealed = false;
  emit(world, hero, { type: 'unsealed' });
  if (!ROOM_KINDS[room.kind].stock) return;
  // A prize is not taken back by what its guards left in the air.
  run.shots = [];
  run.telegraphs = [];
  run.hazards = [];
  stockPedestals(world);
}
