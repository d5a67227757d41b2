export type SideName = 'N' | 'W' | 'E' | 'S';

export interface Side {
  readonly name: SideName;
  /** This side's bit in a door mask. */
  readonly bit: number;
  /** The step that leaves by this side. */
  readonly dx: number;
  readonly dy: number;
}

export const NORTH: Side = { name: 'N', bit: 1, dx: 0, dy: -1 };
export const WEST: Side = { name: 'W', bit: 2, dx: -1, dy: 0 };
export const EAST: Side = { name: 'E', bit: 4, dx: 1, dy: 0 };
export const SOUTH: Side = { name: 'S', bit: 8, dx: 0, dy: 1 };

export const SIDES: readonly Side[] = [NORTH, WEST, EAST, SOUTH];
export const SIDE_BY_NAME: Readonly<Record<SideName, Side>> = { N: NORTH, W: WEST, E: EAST, S: SOUTH };
export const ALL_SIDES = 15;

export function opposite(side: Side): Side {
  return side.dx === 0 ? (side.dy < 0 ? SOUTH : NORTH) : side.dx < 0 ? EAST : WEST;
}

export function sidesOf(mask: number): Side[] {
  return SIDES.filter((side) => mask & side.bit);
}
