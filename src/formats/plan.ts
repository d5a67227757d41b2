import { blankPicture, fillRect } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import { GROUNDS, Ground } from '../content/ground.ts';
import type { PocketKind, PropKind } from '../content/props.ts';
import { type Point, Tile } from '../core/grid.ts';
import type { AnyRoom } from '../generator/layout.ts';
import type { PaintStyle } from './sheet-picture.ts';

const BACKGROUND = 0x0d0a14ff;
export const WALL = 0x2b2840ff;
const FLOOR = 0xb7c2d0ff;

export const MARKS = {
  door: 0x2fae5fff,
  stairs: 0x2a72e8ff,
  enemy: 0xd8232fff,
  chest: 0xffd02eff,
  trap: 0x9a4a1fff,
  ore: 0x3fb8c4ff,
  offer: 0xa252b5ff,
} as const;

/** By `Ground`, for those that the generator lays. */
export const GROUND_COLOURS = [FLOOR, 0x5d9fe0ff, 0x5a3a78ff, 0xff7a1aff, 0x6fae58ff, 0xdffaffff, 0x8a8794ff] as const;

export const PROP_COLOURS: Readonly<Record<PropKind, number>> = {
  pillar: 0x56607aff,
  keg: 0xe0409aff,
  barrel: 0x86683cff,
  urn: 0x86683cff,
  sack: 0x86683cff,
};

export const POCKET_COLOURS: Readonly<Record<PocketKind, number>> = {
  water: GROUND_COLOURS[Ground.Water],
  lava: GROUND_COLOURS[Ground.Lava],
  gas: 0xc4e04aff,
};

export const GROUND_LEGEND: Readonly<Record<string, number>> = Object.fromEntries(
  GROUND_COLOURS.map((colour, ground) => [GROUNDS[ground].name, colour]).slice(1),
);

export const PROP_LEGEND = { pillar: PROP_COLOURS.pillar, keg: PROP_COLOURS.keg, breakable: PROP_COLOURS.urn };

/** By a mole's id. Floor that no mole dug comes first. */
export const MOLE_COLOURS = [FLOOR, 0xecc98eff, 0x8fc1f0ff, 0xb5df94ff, 0xf0b0d0ff] as const;

/** What a plan's plain floor shows. */
export type Colouring = 'tiles' | 'moles';

function colourOf(room: AnyRoom, index: number, colouring: Colouring): number {
  switch (room.tiles[index]) {
    case Tile.Wall:
      return WALL;
    case Tile.Chest:
      return MARKS.chest;
    case Tile.Door:
      return MARKS.door;
    case Tile.Stairs:
      return MARKS.stairs;
    default:
      if (colouring === 'moles' && room.ground[index] === Ground.Plain) return MOLE_COLOURS[room.diggers[index]];
      return GROUND_COLOURS[room.ground[index]];
  }
}

function paintPlan(room: AnyRoom, scale: number, colouring: Colouring): Picture {
  const picture = blankPicture({ width: room.width * scale, height: room.height * scale });
  const { width, pixels } = picture;
  for (let y = 0; y < room.height; y++) {
    const top = y * scale * width;
    for (let x = 0; x < room.width; x++) {
      pixels.fill(colourOf(room, y * room.width + x, colouring), top + x * scale, top + (x + 1) * scale);
    }
    for (let row = 1; row < scale; row++) pixels.copyWithin(top + row * width, top, top + width);
  }
  const mark = (points: readonly Point[], colour: number, inset: number): void => {
    const side = scale - 2 * inset;
    for (const { x, y } of points) {
      fillRect(picture, { x: x * scale + inset, y: y * scale + inset, width: side, height: side }, colour);
    }
  };
  mark(room.traps, MARKS.trap, scale >> 2);
  mark(room.ore, MARKS.ore, scale >> 2);
  for (const prop of room.props) mark([prop], PROP_COLOURS[prop.kind], scale >> 3);
  for (const pocket of room.pockets) mark([pocket], POCKET_COLOURS[pocket.kind], scale >> 2);
  mark(room.pedestals, MARKS.offer, 0);
  mark(room.enemies, MARKS.enemy, 0);
  return picture;
}

/** Flat colours, which show a room's shape better than the art does, and need no art. */
export function planLook(scale: number, colouring: Colouring): PaintStyle {
  const moles =
    colouring === 'moles' ? MOLE_COLOURS.slice(1).map((colour, index) => [`mole ${index + 1}`, colour]) : [];
  const legend = { ...MARKS, ...GROUND_LEGEND, ...PROP_LEGEND, gas: POCKET_COLOURS.gas, ...Object.fromEntries(moles) };
  return { scale, background: BACKGROUND, legend, paintRoom: (room) => paintPlan(room, scale, colouring) };
}
