import type { CarverName } from '../content/room-kinds.ts';
import type { Size } from '../core/grid.ts';
import { layGeomorphs } from './geomorphs/geomorphs.ts';
import { buildHall } from './geomorphs/hall.ts';
import type { RoomStyle } from './layout.ts';
import type { Params } from './params/declaration.ts';
import type { Carving, Rock } from './rock.ts';
import { fillPockets, type Survey, survey } from './survey.ts';
import { digStraight, digTunnels } from './tunnels/tunnels.ts';

/** The last attempt takes a route that cannot fail. */
export const MOST_ATTEMPTS = 16;
/** A room with less than this share walkable is carved again. Later attempts ask for less. */
const LEAST_SHARE = 0.3;
const LEAST_SHARE_AT_LAST = 0.16;

interface Carver {
  /** What its rooms are called in a layout. */
  style: RoomStyle;
  /** Returns null if the doors were not all joined. */
  carve(size: Size, carving: Carving): Rock | null;
  /** Takes the last attempt, for a carver that can fail. */
  lastResort?(size: Size, carving: Carving): Rock;
  /** It always joins the doors, so floor that they don't reach is turned to wall. Otherwise that fails the attempt. */
  leavesPockets: boolean;
  /** The most that may be asked of it, so that settings which leave little to dig don't cost every attempt. */
  fairShare(params: Params): number;
}

const GEOMORPH: Carver = {
  style: 'geomorph',
  carve: layGeomorphs,
  leavesPockets: true,
  fairShare: ({ corridorWidth, tileSize }) => (corridorWidth / tileSize) * 1.1,
};

export const CARVERS: Readonly<Record<CarverName, Carver>> = {
  tunnels: {
    style: 'tunnels',
    carve: digTunnels,
    lastResort: digStraight,
    leavesPockets: false,
    fairShare: ({ corridorWidth, wallMargin, dugShare }) =>
      Math.min(dugShare, corridorWidth / (corridorWidth + wallMargin)) * 0.7,
  },
  geomorph: GEOMORPH,
  hall: { ...GEOMORPH, carve: buildHall },
};

interface Attempt {
  rock: Rock;
  survey: Survey;
}

function joined(rock: Rock | null, { leavesPockets }: Carver, { scratch }: Carving): Attempt | null {
  if (!rock) return null;
  const found = survey(rock, scratch);
  const reached = rock.doors.reduce((tiles, door) => tiles + door.width * door.height, found.count);
  if (reached !== rock.open) {
    if (!leavesPockets) return null;
    fillPockets(rock, found);
  }
  return { rock, survey: found };
}

function leastShare(carver: Carver, params: Params, attempt: number): number {
  const asked = LEAST_SHARE - ((LEAST_SHARE - LEAST_SHARE_AT_LAST) * (attempt - 1)) / (MOST_ATTEMPTS - 1);
  return Math.min(asked, carver.fairShare(params));
}

/** Carves a room whose every walkable tile can be reached from every door. */
export function carve(carver: Carver, size: Size, carving: Carving): Attempt & { attempts: number } {
  for (let attempts = 1; attempts <= MOST_ATTEMPTS; attempts++) {
    const isLast = attempts === MOST_ATTEMPTS;
    const tried = joined(((isLast && carver.lastResort) || carver.carve)(size, carving), carver, carving);
    if (
      tried &&
      (isLast || tried.rock.open >= leastShare(carver, carving.params, attempts) * tried.rock.tiles.length)
    ) {
      return { rock: tried.rock, survey: tried.survey, attempts };
    }
    carving.record?.({ type: 'failed', reason: tried ? 'too little was dug' : 'the doors were not all joined' });
  }
  throw new Error("A carver's last attempt must join the doors.");
}
