import { type Point, Tile } from '../../core/grid.ts';
import { below, between, pick } from '../../core/random.ts';
import { EAST, NORTH, opposite, SIDES, SOUTH, WEST } from '../../core/sides.ts';
import { advanced, faceOf, slid, stretch } from './face.ts';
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
function roundBend(warren: Warren, stop: Point): void {
  const { rock, hollows, params } = warren;
  const span = params.corridorWidth;
  const { tiles, width } = rock;
  const at = stop.y * width + stop.x;
  const across = tiles[at - 1] === Tile.Wall ? EAST : WEST;
  const along = tiles[at - width] === Tile.Wall ? SOUTH : NORTH;
  const innerX = faceOf(stop, across, span).x;
  const innerY = faceOf(stop, along, span).y;
  const inner = innerY * width + innerX;
  const isBend =
    hollows.isOpen(stretch(advanced(faceOf(stop, across, span), -span), span + 1)) &&
    hollows.isOpen(stretch(faceOf(stop, along, span), 1)) &&
    hollows.isSolid(stretch(faceOf(stop, opposite(across), span), 1)) &&
    hollows.isSolid(stretch(faceOf(stop, opposite(along), span), 1));
  // A porch looks like a bend too, with its door for one arm.
  if (!isBend || !rock.holds({ x: innerX, y: innerY, width: 1, height: 1 })) return;
  const behind = inner + along.dy * width;
  if (tiles[inner] + tiles[inner + across.dx] + tiles[behind] + tiles[behind + across.dx] !== Tile.Wall) return;
  warren.dig({ x: innerX, y: innerY, width: 1, height: 1 }, rock.diggers[at], 'shaping');
  warren.refill({ x: innerX - across.dx * span, y: innerY - along.dy * span, width: 1, height: 1 });
}

/** Takes one shallow bite out of a wall near `stop`. Rock stays on its three sides, so it makes no new way. */
function bite(warren: Warren, stop: Point): void {
  const { rock, hollows, params, random } = warren;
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
  const face = slid({ x, y, heading, span }, below(random, span), span);
  if (!rock.holds(stretch(face, 1)) || !hollows.isOpen(stretch(advanced(face, -1), 1))) return;
  if (hollows.solidAhead(face, 1, 2) === 2) warren.dig(stretch(face, 1), mole, 'shaping');
}

export function shapeWalls(warren: Warren): void {
  const { params, random, stops, rock } = warren;
  // All of a room's bends or none, as a mixture looks like an accident.
  if (random() < params.roundness) for (const stop of stops) roundBend(warren, stop);
  for (let bites = params.roughness * BITES_PER_TILE * rock.open; bites >= 1; bites--)
    bite(warren, pick(random, stops));
}
