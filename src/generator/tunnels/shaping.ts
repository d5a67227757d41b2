import { type Point, Tile } from '../../core/grid.ts';
import { below, between, pick } from '../../core/random.ts';
import { EAST, NORTH, opposite, SIDES, SOUTH, WEST } from '../../core/sides.ts';
import { advanced, faceOf, roomAhead, slid, solidAhead, stretch } from './face.ts';
import type { Warren } from './warren.ts';

const BITES_PER_TILE = 0.3;
const WIDEST_BITE = 3;

/**
 * Moves the outer corner of a bend to its inside, which keeps the tunnel's width.
 *
 *     #####      #####
 *     #....      ##...
 *     #....      #....
 *     #..##      #...#
 *     #..##      #..##
 */
function roundBend({ rock, params }: Warren, stop: Point): void {
  const span = params.corridorWidth;
  const { tiles, width } = rock;
  const at = stop.y * width + stop.x;
  const across = tiles[at - 1] === Tile.Wall ? EAST : WEST;
  const along = tiles[at - width] === Tile.Wall ? SOUTH : NORTH;
  const innerX = faceOf(stop, across, span).x;
  const innerY = faceOf(stop, along, span).y;
  const inner = innerY * width + innerX;
  const isBend =
    rock.isFloor(stretch(advanced(faceOf(stop, across, span), -span), span + 1)) &&
    rock.isFloor(stretch(faceOf(stop, along, span), 1)) &&
    rock.isSolid(stretch(faceOf(stop, opposite(across), span), 1)) &&
    rock.isSolid(stretch(faceOf(stop, opposite(along), span), 1));
  if (!isBend) return;
  const behind = inner + along.dy * width;
  if (tiles[inner] + tiles[inner + across.dx] + tiles[behind] + tiles[behind + across.dx] !== Tile.Wall) return;
  rock.dig({ x: innerX, y: innerY, width: 1, height: 1 }, rock.diggers[at], 'shaping');
  rock.refill({ x: innerX - across.dx * span, y: innerY - along.dy * span, width: 1, height: 1 });
}

/** Takes one shallow bite out of a wall near `stop`. Rock stays on its three sides, so it makes no new way. */
function bite({ rock, params, random }: Warren, stop: Point): void {
  const { tiles, width } = rock;
  const drift = pick(random, SIDES);
  let { x, y } = stop;
  for (
    let steps = below(random, 7);
    steps > 0 && tiles[(y + drift.dy) * width + x + drift.dx] === Tile.Floor;
    steps--
  ) {
    x += drift.dx;
    y += drift.dy;
  }
  const heading = pick(random, drift.dx === 0 ? [WEST, EAST] : [NORTH, SOUTH]);
  const mole = rock.diggers[y * width + x];
  while (tiles[y * width + x] === Tile.Floor) {
    x += heading.dx;
    y += heading.dy;
  }
  const span = Math.min(between(random, 2, WIDEST_BITE), params.widestOpen);
  const face = slid({ x, y, heading, span }, -below(random, span), span);
  if (roomAhead(rock, face) === 0 || !rock.isFloor(stretch(advanced(face, -1), 1))) return;
  if (solidAhead(rock, face, { flank: 1, far: 2 }) === 2) rock.dig(stretch(face, 1), mole, 'shaping');
}

export function shapeWalls(warren: Warren): void {
  const { params, random, stops, rock } = warren;
  // All of a room's bends or none, as a mixture looks like an accident.
  if (random() < params.roundness) for (const stop of stops) roundBend(warren, stop);
  for (let bites = params.roughness * BITES_PER_TILE * rock.open; bites >= 1; bites--)
    bite(warren, pick(random, stops));
}
