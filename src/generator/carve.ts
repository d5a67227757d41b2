import type { Size } from '../core/grid.ts';
import type { Carving } from './carving.ts';
import { layGeomorphs } from './geomorphs/geomorphs.ts';
import { buildHall } from './geomorphs/hall.ts';
import { isHall, type RoomKind, type RoomStyle } from './layout.ts';
import { Rock } from './rock.ts';
import { fillPockets, type Survey, survey } from './survey.ts';
import { digStraight, digTunnels } from './tunnels/tunnels.ts';

/** The last attempt takes a route that cannot fail. */
export const MOST_ATTEMPTS = 16;
/** A room with less than this share walkable is carved again. Later attempts ask for less. */
const LEAST_SHARE = 0.3;
const LEAST_SHARE_AT_LAST = 0.16;

export interface Shape extends Size {
  style: RoomStyle;
  kind: RoomKind;
}

interface Attempt {
  rock: Rock;
  survey: Survey;
}

function isAllReached(rock: Rock, { count }: Survey): boolean {
  return rock.doors.reduce((tiles, door) => tiles + door.width * door.height, count) === rock.open;
}

function tryTunnels(shape: Shape, carving: Carving, isLast: boolean): Attempt | null {
  const rock = new Rock(shape, carving.record);
  if (isLast) digStraight(rock, carving);
  else if (!digTunnels(rock, carving)) return null;
  const found = survey(rock);
  return isAllReached(rock, found) ? { rock, survey: found } : null;
}

/** The path templates always join the doors, but a fill may leave pockets. */
function tryGeomorphs(shape: Shape, carving: Carving): Attempt {
  const rock = isHall(shape.kind) ? buildHall(shape, carving) : layGeomorphs(shape, carving);
  const found = survey(rock);
  if (!isAllReached(rock, found)) fillPockets(rock, found);
  return { rock, survey: found };
}

/** Settings that leave little space to dig must not cost every attempt. */
function leastShare({ style }: Shape, { params }: Carving, attempt: number): number {
  const { corridorWidth, wallMargin, dugShare } = params;
  const possible =
    style === 'tunnels'
      ? Math.min(dugShare, corridorWidth / (corridorWidth + wallMargin))
      : corridorWidth / params.tileSize;
  const asked = LEAST_SHARE - ((LEAST_SHARE - LEAST_SHARE_AT_LAST) * (attempt - 1)) / (MOST_ATTEMPTS - 1);
  return Math.min(asked, style === 'tunnels' ? possible * 0.7 : possible * 1.1);
}

/** Carves a room whose every walkable tile can be reached from every door. */
export function carve(shape: Shape, carving: Carving): Attempt & { attempts: number } {
  for (let attempts = 1; attempts <= MOST_ATTEMPTS; attempts++) {
    const isLast = attempts === MOST_ATTEMPTS;
    const tried = shape.style === 'tunnels' ? tryTunnels(shape, carving, isLast) : tryGeomorphs(shape, carving);
    if (tried && (isLast || tried.rock.open >= leastShare(shape, carving, attempts) * tried.rock.tiles.length)) {
      return { rock: tried.rock, survey: tried.survey, attempts };
    }
    carving.record?.({ type: 'failed', reason: tried ? 'too little was dug' : 'the doors were not all joined' });
  }
  throw new Error('Straight tunnels to the centre always join the doors.');
}
