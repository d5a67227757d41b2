import { isWalkable, type Point, Tile, tileAt } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import type { Vector } from '../../core/vector.ts';
import { ahead, centreOf, distance, nearest } from '../../core/vector.ts';
import type { Pocket } from '../../generator/layout.ts';
import type { Body, Circle } from '../shapes.ts';
import { lane } from '../shapes.ts';
import { indexAt, isDiggable, tilesIn, tileUnder } from '../space/terrain.ts';
import type { RoomState } from '../state.ts';
import { statOf } from '../stats.ts';
import { disturb, emit, keepOnly, type World } from '../world.ts';
import { drop } from './pickups.ts';
import { startSpill } from './spills.ts';

export function openTile(room: RoomState, at: Point): void {
  room.tiles[indexAt(room, at)] = Tile.Floor;
  room.revision++;
}

/** A pocket spills on the open side that is nearest to whatever breached it. */
function spill(world: World, pocket: Pocket, from: Point): void {
  const { room } = world;
  const beside = SIDES.map(({ dx, dy }) => centreOf({ x: pocket.x + dx, y: pocket.y + dy }));
  const start = nearest(
    from,
    beside.filter((place) => tileUnder(room, place) === Tile.Floor),
  );
  startSpill(world, pocket, start ? { start, behind: pocket } : { start: pocket });
  emit(world, centreOf(pocket), { type: 'breached', kind: pocket.kind });
}

/** Turns the inner wall at a point into floor, with whatever was in it or on it. */
export function breakWall(world: World, at: Point, from: Point): void {
  const { room, hero } = world;
  const tile = { x: Math.floor(at.x), y: Math.floor(at.y) };
  const elsewhere = ({ x, y }: Point): boolean => x !== tile.x || y !== tile.y;
  const ore = !room.ore.every(elsewhere);
  const pocket = room.pockets.find((each) => !elsewhere(each));
  openTile(room, tile);
  room.rubble.push(tile);
  keepOnly(room.ore, elsewhere);
  keepOnly(room.torches, elsewhere);
  keepOnly(room.pockets, elsewhere);
  if (pocket) spill(world, pocket, from);
  emit(world, centreOf(tile), { type: 'dug', ore });
  if (!ore) return;
  world.moments.push({ trigger: 'mine', at: centreOf(tile) });
  drop(world, centreOf(tile), { kind: 'coin', count: statOf(hero, 'ore') });
}

/** A body that crashes into a wall breaks the props and breaches the pockets that it touches. */
export function crashInto(world: World, body: Body, direction: Vector): void {
  const { room } = world;
  const nose = ahead(body, direction, body.radius + 0.4);
  const pocket = room.pockets.find((each) => indexAt(room, each) === indexAt(room, nose));
  if (pocket) breakWall(world, pocket, body);
  disturb(world, 'blow', lane(body, direction, { length: body.radius + 0.3, width: 2 * body.radius }));
}

/** Breaks the walls in an area from the middle outwards, each only if it opens onto floor, so no pocket is cut off. */
export function crumble(world: World, area: Circle): void {
  const { room } = world;
  const gapTo = (tile: Point): number => distance(area, centreOf(tile));
  for (const tile of tilesIn(room, area).sort((a, b) => gapTo(a) - gapTo(b))) {
    const exposed = SIDES.some(({ dx, dy }) => isWalkable(tileAt(room, tile.x + dx, tile.y + dy)));
    if (exposed && isDiggable(room, tile)) breakWall(world, tile, area);
  }
}
