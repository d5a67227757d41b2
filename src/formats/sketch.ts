import { isBoss } from '../content/creatures.ts';
import { GROUND_GLYPHS, Ground } from '../content/ground.ts';
import { GLYPHS, type Point, Tile, toRows } from '../core/grid.ts';
import type { AnyRoom } from '../generator/layout.ts';
import { requireLayout } from '../generator/layout-guards.ts';
import { LETTERS, type Letter } from '../generator/sketches/letters.ts';

const ALPHABET = Object.keys(LETTERS).join('');

/** All of a room as the rows of a sketch. Given back, they make the same tiles and ground, with everything in its place. */
export function toSketch(room: AnyRoom): string[] {
  requireLayout('room', room, 'room');
  const { width, height, tiles, ground, landing } = room;
  const letters = tiles.map((tile, i) =>
    ALPHABET.indexOf(ground[i] === Ground.Plain ? GLYPHS[tile] : GROUND_GLYPHS[ground[i]]),
  );
  const table = Object.values(LETTERS);
  const mark = ({ x, y }: Point, is: (letter: Letter) => boolean): void => {
    const under = ground[y * width + x];
    const found = table.findIndex((letter) => is(letter) && (letter.ground ?? Ground.Plain) === under);
    if (found >= 0) letters[y * width + x] = found;
  };
  const markAll = (points: readonly Point[], name: Letter['thing']): void => {
    for (const at of points) mark(at, ({ thing }) => thing === name);
  };
  markAll(room.torches, 'torch');
  markAll(room.ore, 'ore');
  markAll(room.traps, 'trap');
  markAll(room.pedestals, 'pedestal');
  for (const at of room.props) mark(at, ({ prop }) => prop === at.kind);
  for (const at of room.pockets) mark(at, ({ pocket }) => pocket === at.kind);
  for (const at of room.enemies) markAll([at], isBoss(at.kind) ? 'boss' : 'squad');
  if (landing && tiles[landing.y * width + landing.x] !== Tile.Stairs) markAll([landing], 'arrival');
  return toRows({ width, height, tiles: letters }, ALPHABET);
}
