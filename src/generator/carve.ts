import type { CarverName } from '../content/room-kinds.ts';
import type { Size } from '../core/grid.ts';
import { layGeomorphs, layMap } from './geomorphs/geomorphs.ts';
import { buildHall } from './geomorphs/hall.ts';
import type { RoomStyle } from './layout.ts';
import type { Params } from './params/declaration.ts';
import type { Carving, Rock } from './rock.ts';
import type { Stencil } from './sketches/stencil.ts';
import { fillPockets, type Survey, survey } from './survey.ts';
import { digDoggedly, digStraight, digTunnels } from './tunnels/tunnels.ts';

/** A room with less than this share walkable is carved again. Later attempts ask for less, down to the second share. */
const LEAST_SHARE = 0.3;
const LEAST_SHARE_AT_LAST = 0.16;
const LOWERINGS = 15;
/** A method that has cost this many turns gets no further attempt. That is over half a second, and many times what the largest room needs. */
export const MOST_TURNS = 1_000_000;

interface Method {
  /** Returns null if the doors were not all joined. */
  carve(size: Size, carving: Carving): Rock | null;
  attempts: number;
}

export interface Carver {
  /** What its rooms are called in a layout. */
  style: RoomStyle;
  /** Tried in this order. The last must always join the doors, and its last attempt is taken however little it dug. */
  methods: readonly Method[];
  /** It always joins the doors, so floor that they don't reach is turned to wall. Otherwise that fails the attempt. */
  leavesPockets: boolean;
  /** The most that may be asked of it, so that settings which leave little to dig don't cost every attempt. */
  fairShare(params: Params): number;
}

const GEOMORPH: Carver = {
  style: 'geomorph',
  methods: [{ carve: layGeomorphs, attempts: 16 }],
  leavesPockets: true,
  fairShare: ({ corridorWidth, tileSize }) => (corridorWidth / tileSize) * 1.1,
};

export const CARVERS: Readonly<Record<CarverName, Carver>> = {
  tunnels: {
    style: 'tunnels',
    methods: [
      { carve: digTunnels, attempts: 15 },
      { carve: digDoggedly, attempts: 16 },
      { carve: digStraight, attempts: 1 },
    ],
    leavesPockets: false,
    fairShare: ({ corridorWidth, wallMargin, dugShare }) =>
      Math.min(dugShare, corridorWidth / (corridorWidth + wallMargin)) * 0.7,
  },
  geomorph: GEOMORPH,
  hall: { ...GEOMORPH, methods: [{ carve: buildHall, attempts: 16 }] },
};

/** A map is carved once: it is too large to be carved again, and its paths alone join it. */
export function mapCarver(tile: Size): Carver {
  return { ...GEOMORPH, methods: [{ carve: (size, carving) => layMap(size, tile, carving), attempts: 1 }] };
}

interface Attempt {
  rock: Rock;
  survey: Survey;
}

export interface Carved extends Attempt {
  attempts: number;
  /** What was fixed, in a room with a sketch or pieces. */
  stencil?: Stencil;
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

export function leastShare(carver: Carver, params: Params, attempt: number): number {
  const asked = LEAST_SHARE - ((LEAST_SHARE - LEAST_SHARE_AT_LAST) * Math.min(attempt - 1, LOWERINGS)) / LOWERINGS;
  return Math.min(asked, carver.fairShare(params));
}

/** Carves a room whose every walkable tile can be reached from every door. */
export function carve(carver: Carver, size: Size, carving: Carving): Carved {
  const { methods } = carver;
  let attempts = 0;
  for (const method of methods) {
    carving.turns = 0;
    for (let left = method.attempts; left > 0 && carving.turns < MOST_TURNS; left--) {
      attempts++;
      const isLast = left === 1 && method === methods.at(-1);
      const tried = joined(method.carve(size, carving), carver, carving);
      if (
        tried &&
        (isLast || tried.rock.open >= leastShare(carver, carving.params, attempts) * tried.rock.tiles.length)
      )
        return { rock: tried.rock, survey: tried.survey, attempts };
      carving.record?.({ type: 'failed', reason: tried ? 'too little was dug' : 'the doors were not all joined' });
    }
  }
  throw new Error("A carver's last attempt must join the doors.");
}
