import { ALL_SIDES } from '../core/sides.ts';
import { buildRoom } from './build-room.ts';
import { ROOM_STYLES, type Room, type RoomStyle } from './layout.ts';
import { checkChoice, checkKeys, checkNumber } from './params/checks.ts';
import { COMMON_KEYS, type CommonOptions, checkSetting, LIMITS } from './setting.ts';

export interface RoomOptions extends CommonOptions {
  style?: RoomStyle;
  /** From 9 to 512. A geomorph room may come out a little smaller, as it is made of whole tiles. */
  width?: number;
  height?: number;
  /** The sides that have a door, added up: N=1, W=2, E=4, S=8. */
  mask?: number;
}

export const DEFAULT_ROOM = { style: 'tunnels', width: 41, height: 25, mask: ALL_SIDES } as const;

const KEYS = [...COMMON_KEYS, ...Object.keys(DEFAULT_ROOM)];

/** One room with its enemies and chests. Throws an `InputError` that names any option that cannot be used. */
export function generateRoom(options: RoomOptions): Room {
  checkKeys('options', options, KEYS);
  const plan = {
    style: checkChoice('style', options.style ?? DEFAULT_ROOM.style, ROOM_STYLES),
    width: checkNumber('width', options.width ?? DEFAULT_ROOM.width, LIMITS.side),
    height: checkNumber('height', options.height ?? DEFAULT_ROOM.height, LIMITS.side),
    mask: checkNumber('mask', options.mask ?? DEFAULT_ROOM.mask, LIMITS.mask),
    kind: 'fight',
    label: '',
  } as const;
  return buildRoom(plan, checkSetting(options));
}
