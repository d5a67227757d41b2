import { hash } from '../art/auto-tile-set.ts';
import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import { GROUNDS, Ground } from '../content/ground.ts';
import { type Point, pointAt, type Rect, type Size, Tile, tileAt } from '../core/grid.ts';
import { opposite, SIDE_BY_NAME } from '../core/sides.ts';
import type { AnyRoom, Door, FloorRoom } from '../generator/layout.ts';
import { roomBehind } from '../generator/layout.ts';
import type { PlacedRoom } from './arrangement.ts';

/** The name of the layer that holds a map's sketch, and of the property that gives a tile's letter. */
export const SKETCH = 'sketch';
/** The property by which a layer tells whether it was edited. */
export const CHECKSUM = 'checksum';

/** It fits Tiled's signed integers. */
export function checksumOf(values: readonly number[]): number {
  return values.reduce((sum, value, index) => hash(value, index, sum), 0) >>> 1;
}

export interface TiledProperty {
  name: string;
  /** An `object` is the id of another object, to which Tiled draws an arrow. */
  type: 'string' | 'int' | 'bool' | 'object';
  value: string | number | boolean;
}

/** A rectangle, in pixels. */
export interface TiledObject extends Rect {
  id: number;
  name: string;
  type: string;
  rotation: 0;
  visible: true;
  /** With a tile to show, its `y` is that of its lower edge. */
  gid?: number;
  properties: TiledProperty[];
}

export const OBJECT_LAYERS = ['rooms', 'doors', 'enemies', 'chests', 'props', 'areas'] as const;
type ObjectLayerName = (typeof OBJECT_LAYERS)[number];
export type ObjectLayers = Record<ObjectLayerName, TiledObject[]>;

/** Something in a room, measured in that room's tiles. It covers one tile unless it has a size. */
interface Thing extends Point, Partial<Size> {
  type: string;
  name?: string;
  details?: Details;
}

export type Details = Record<string, string | number | boolean>;

export function toProperties(details: Details): TiledProperty[] {
  return Object.entries(details).map(([name, value]) => ({
    name,
    type: typeof value === 'string' ? 'string' : typeof value === 'number' ? 'int' : 'bool',
    value,
  }));
}

const doorName = (room: number, side: string): string => `room-${room}-${side}`;

/** Where a door leads: nowhere, if its room is alone on the map. */
function beyond(rooms: readonly AnyRoom[], index: number, { side }: Door): Details {
  if (rooms.length === 1) return {};
  return { leadsTo: doorName(roomBehind(rooms as FloorRoom[], index, side), opposite(SIDE_BY_NAME[side]).name) };
}

function prospects({ raids, reward }: AnyRoom): Details {
  return { raids: raids.map((wave) => wave.join(' ')).join(', '), reward: reward ?? '' };
}

/** The tiles show ground, and these say what it is: a rectangle for each run of it in a row. */
function groundAreas(room: AnyRoom): Thing[] {
  const { ground } = room;
  const areas: Thing[] = [];
  // The border is plain, so no run goes on into the next row.
  for (let start = 0, end = 1; start < ground.length; start = end++) {
    while (ground[end] === ground[start]) end++;
    if (ground[start] !== Ground.Plain)
      areas.push({ type: GROUNDS[ground[start]].name, ...pointAt(room, start), width: end - start });
  }
  return areas;
}

function thingsOf(rooms: readonly AnyRoom[], index: number): Record<ObjectLayerName, Thing[]> {
  const room = rooms[index];
  const { width, height, kind, style, mask, landing } = room;
  const typed = (type: string, points: readonly Point[]): Thing[] => points.map(({ x, y }) => ({ type, x, y }));
  const landingType = landing && tileAt(room, landing.x, landing.y) === Tile.Stairs ? 'stairs' : 'start';
  return {
    rooms: [
      {
        type: 'room',
        name: `room-${index}`,
        x: 0,
        y: 0,
        width,
        height,
        details: { kind, style, mask, ...prospects(room) },
      },
    ],
    doors: room.doors.map((door) => ({
      ...door,
      type: 'door',
      name: doorName(index, door.side),
      details: { side: door.side, ...beyond(rooms, index, door) },
    })),
    enemies: room.enemies.map(({ x, y, kind, followers }) => ({
      type: 'enemy',
      name: kind,
      x,
      y,
      details: { followers: followers.join(' ') },
    })),
    chests: typed('chest', room.chests),
    props: [
      ...typed(landingType, landing ? [landing] : []),
      ...typed('trap', room.traps),
      ...typed('torch', room.torches),
      ...typed('ore', room.ore),
      ...typed('pedestal', room.pedestals),
      ...room.props.map(({ x, y, kind }) => ({ type: 'prop', name: kind, x, y })),
      ...room.pockets.map(({ x, y, kind }) => ({ type: 'pocket', name: kind, x, y })),
    ],
    areas: groundAreas(room),
  };
}

function linkDoors(doors: readonly TiledObject[]): void {
  for (const { properties } of doors) {
    const leadsTo = properties.find(({ name }) => name === 'leadsTo');
    const target = doors.find(({ name }) => name === leadsTo?.value);
    if (target) properties.push({ name: 'target', type: 'object', value: target.id });
  }
}

/** Ids run from 1, without gaps. */
export function toObjectLayers(placed: readonly PlacedRoom[]): ObjectLayers {
  const layers: ObjectLayers = { rooms: [], doors: [], enemies: [], chests: [], props: [], areas: [] };
  const rooms = placed.map(({ room }) => room);
  let id = 1;
  for (const [index, origin] of placed.entries()) {
    const things = thingsOf(rooms, index);
    for (const layer of OBJECT_LAYERS) {
      for (const { type, name = '', x, y, width = 1, height = 1, details } of things[layer]) {
        layers[layer].push({
          id: id++,
          name,
          type,
          x: (origin.x + x) * TILE_SIZE,
          y: (origin.y + y) * TILE_SIZE,
          width: width * TILE_SIZE,
          height: height * TILE_SIZE,
          rotation: 0,
          visible: true,
          properties: toProperties({ room: index, ...details }),
        });
      }
    }
  }
  linkDoors(layers.doors);
  return layers;
}
