import type { Size } from '../core/grid.ts';
import type { Carving } from './carving.ts';
import { layGeomorphs } from './geomorphs/geomorphs.ts';
import { buildHall } from './geomorphs/hall.ts';
import { isHall, type RoomKind, type RoomStyle } from './layout.ts';
import { Rock } from './rock.ts';
import { fillPockets, type Survey, survey } from './survey.ts';
import { digStraight, digTunnels } from './tunnels/tunnels.ts';

/** After this many tries the moles are sent straight to the centre. */
export const MOST_ATTEMPTS = 12;
/** Moles that stop short of this much of their share were boxed in early. */
const ENOUGH_OF_SHARE = 0.7;

export interface Shape extends Size {
  style: RoomStyle;
  kind: RoomKind;
}

export interface Carved {
  rock: Rock;
  survey: Survey;
  attempts: number;
}

function doorTiles({ doors }: Rock): number {
  return doors.reduce((sum, door) => sum + door.width * door.height, 0);
}

function carveTunnels(size: Size, carving: Carving): Carved {
  const { record, params } = carving;
  const { width, height } = size;
  for (let attempts = 1; ; attempts++) {
    const rock = new Rock(size, record);
    record?.({ type: 'begin', attempt: attempts, width, height });
    if (attempts > MOST_ATTEMPTS) {
      digStraight(rock, carving);
      return { rock, survey: survey(rock), attempts };
    }
    // Each try asks for less, as the margin may not leave space for the share.
    const densest = params.corridorWidth / (params.corridorWidth + params.wallMargin);
    const enough =
      Math.min(params.dugShare, 0.85 * densest) * width * height * ENOUGH_OF_SHARE * (1 - attempts / MOST_ATTEMPTS / 2);
    if (!digTunnels(rock, carving)) record?.({ type: 'failed', reason: 'the doors were not all joined' });
    else if (rock.open < enough && attempts < MOST_ATTEMPTS) record?.({ type: 'failed', reason: 'too little was dug' });
    else {
      const found = survey(rock);
      if (found.count + doorTiles(rock) === rock.open) return { rock, survey: found, attempts };
      record?.({ type: 'failed', reason: 'some floor was cut off' });
    }
  }
}

/** Carves a room whose every walkable tile can be reached from every door. */
export function carve(shape: Shape, carving: Carving): Carved {
  if (shape.style === 'tunnels') return carveTunnels(shape, carving);
  const rock = isHall(shape.kind) ? buildHall(shape, carving) : layGeomorphs(shape, carving);
  const found = survey(rock);
  // The path templates join the doors, but a fill may leave pockets.
  if (found.count + doorTiles(rock) < rock.open) fillPockets(rock, found);
  return { rock, survey: found, attempts: 1 };
}
