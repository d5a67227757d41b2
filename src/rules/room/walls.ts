import { isWalkable, type Point, Tile, tileAt } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import { centreOf, distance } from '../../core/vector.ts';
import type { Circle } from '../shapes.ts';
import { indexAt, isDiggable } from '../space/terrain.ts';
import type { RoomState } from '../state.ts';
import { statOf } from '../stats.ts';
import { emit, keepOnly, type World } from '../world.ts';
import { drop } from './pickups.ts';

export function openTile(room: RoomState, at: Point): void {
  room.tiles[indexAt(room, at)] = Tile.Floor;
  room.revision++;
}

/** Turns the inner wall at a point into floor, with whatever was in it or on it. */
export function breakWall(world: World, at: Point): void {
  const { room, hero } = world;
  const tile = { x: Math.floor(at.x), y: Math.floor(at.y) };
  const elsewhere = ({ x, y }: Point): boolean => x !== tile.x || y !== tile.y;
  const ore = !room.ore.every(elsewhere);
  openTile(room, tile);
  room.rubble.push(tile);
  keepOnly(room.ore, elsewhere);
  keepOnly(room.torches, elsewhere);
  emit(world, centreOf(tile), { type: 'dug', ore });
  if (ore) drop(world, centreOf(tile), { kind: 'coin', count: statOf(hero, 'ore') });
}

/** Breaks the walls in an area from the middle outwards, each only if it opens onto floor, so no pocket is cut off. */
export function crumble(world: World, area: Circle): void {
  const { room } = world;
  const tiles: Point[] = [];
  for (let y = Math.floor(area.y - area.radius); y <= area.y + area.radius; y++) {
    for (let x = Math.floor(area.x - area.radius); x <= area.x + area.radius; x++) tiles.push({ x, y });
  }
  const gapTo = (tile: Point): number => distance(area, centreOf(tile));
  for (const tile of tiles.sort((a, b) => gapTo(a) - gapTo(b))) {
    const exposed = SIDES.some(({ dx, dy }) => isWalkable(tileAt(room, tile.x + dx, tile.y + dy)));
    if (exposed && gapTo(tile) <= area.radius && isDiggable(room, tile)) breakWall(world, tile);
  }
}
