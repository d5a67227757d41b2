import type { CreatureKind } from '../content/creatures.ts';
import type { Size } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { mapCarver } from './carve.ts';
import type { Room } from './layout.ts';
import { COMMON_KEYS, type CommonOptions, checkOptions, LIMITS } from './options.ts';
import { checkKeys, checkNumber } from './params/checks.ts';
import { buildLoneRoom } from './room.ts';

export interface MapOptions<Kind extends string = CreatureKind> extends CommonOptions<Kind> {
  /** How many geomorph tiles lie across it and down it. Its sides are at most 2,048. */
  columns?: number;
  rows?: number;
  /** From 3. By default, the `tileSize` parameter. */
  tileWidth?: number;
  tileHeight?: number;
  /** The sides that have a door, added up: N=1, W=2, E=4, S=8. */
  mask?: number;
  /** Walls, floor and doors alone, with whatever a piece draws. */
  bare?: boolean;
}

export const DEFAULT_MAP = { columns: 12, rows: 8, mask: ALL_SIDES } as const;

const KEYS = [...COMMON_KEYS, ...Object.keys(DEFAULT_MAP), 'tileWidth', 'tileHeight', 'bare'];

/** The length of `count` tiles in a line. */
function checkLength(key: string, count: unknown, side: number): number {
  const { max } = LIMITS.mapSide;
  const range = { min: 1, max: Math.floor(max / side), step: 1 };
  if (typeof count === 'number' && count > range.max) {
    const reason = `its tiles are ${side} cells that way, and a map's side is at most ${max}`;
    throw new InputError(key, `must be at most ${range.max}, not ${count}: ${reason}`);
  }
  return checkNumber(key, count, range) * side;
}

/** One seamless room of equal geomorph tiles, all connected. Throws an `InputError` that names any option that cannot be used. */
export function generateMap<Kind extends string = CreatureKind>(options: MapOptions<Kind>): Room<Kind> {
  checkKeys('options', options, KEYS);
  const checked = checkOptions(options);
  const { tileSize } = checked.params;
  const tile: Size = {
    width: checkNumber('tileWidth', options.tileWidth ?? tileSize, LIMITS.tileSide),
    height: checkNumber('tileHeight', options.tileHeight ?? tileSize, LIMITS.tileSide),
  };
  const plan = {
    carver: mapCarver(tile),
    width: checkLength('columns', options.columns ?? DEFAULT_MAP.columns, tile.width),
    height: checkLength('rows', options.rows ?? DEFAULT_MAP.rows, tile.height),
    mask: checkNumber('mask', options.mask ?? DEFAULT_MAP.mask, LIMITS.mask),
  };
  return buildLoneRoom(plan, options, checked);
}
