import { Ground } from '../../content/ground.ts';
import { type Point, pointAt, Tile } from '../../core/grid.ts';
import { FREE, Hold, LETTER_AT, type Letter, OPEN } from '../sketches/letters.ts';
import type { Stencil } from '../sketches/stencil.ts';
import { type CarvedRoom, Near } from './carved-room.ts';
import { addChest } from './chests.ts';
import { postBoss, postSquad } from './enemies.ts';
import { markLanding, placeStairs } from './landing.ts';

type Putter = (carved: CarvedRoom, at: Point, index: number) => void;

const PUTTERS: Readonly<Record<NonNullable<Letter['thing']>, Putter>> = {
  chest(carved, _, index): void {
    const { tiles, width } = carved.room;
    addChest(carved, index);
    for (const front of [index - width, index - 1, index + 1, index + width])
      if (tiles[front] === Tile.Floor) carved.claims.claimBeside(front, Near.Way);
  },
  squad: (carved, _, index) => postSquad(carved, index),
  boss: postBoss,
  stairs: (carved, at) => placeStairs(carved, at),
  arrival: markLanding,
  pedestal: ({ room }, at) => room.pedestals.push(at),
  trap({ room, claims }, at): void {
    room.traps.push(at);
    claims.claim(at, 2, Near.Trap);
  },
  ore({ room, claims }, at): void {
    room.ore.push(at);
    claims.claim(at, 2, Near.Ore);
  },
  torch({ room, claims }, at, index): void {
    // Only a wall's south face is seen, and a piece may have been turned.
    if (room.tiles[index + room.width] !== Tile.Floor) return;
    room.torches.push(at);
    claims.claim(at, 3, Near.Torch);
  },
};

function putLetter(carved: CarvedRoom, index: number, { hold, ground, prop, pocket, thing }: Letter): void {
  const { room, claims, footing, record } = carved;
  const at = pointAt(room, index);
  // What the generator adds keeps a step away, and so breaks no guarantee together with what is drawn.
  if (thing !== 'torch') claims.claimBeside(index, Near.Way);
  if (hold === Hold.Peril) {
    footing.set(index, false);
    claims.mark(index, Near.Blocked);
    claims.claimBeside(index, prop ? Near.Prop : Near.Deadly | (ground === Ground.Lava ? Near.Lava : 0));
  }
  if (prop) {
    room.props.push({ ...at, kind: prop });
    record?.({ type: 'prop', ...at, kind: prop });
  }
  if (pocket) {
    room.pockets.push({ ...at, kind: pocket });
    claims.claim(at, 2, Near.Ore);
    record?.({ type: 'pocket', ...at, kind: pocket });
  }
  if (thing) PUTTERS[thing](carved, at, index);
}

/** Puts in all that the sketch and the pieces draw, and keeps the rest of the population off their tiles. */
export function placeDrawn(carved: CarvedRoom, { marks }: Stencil): void {
  for (let index = 0; index < marks.length; index++) {
    if (marks[index] === FREE) continue;
    carved.claims.mark(index, marks[index] === OPEN ? Near.Open : Near.Fixed);
    const letter = LETTER_AT[marks[index]];
    if (letter.ground || letter.prop || letter.pocket || letter.thing) putLetter(carved, index, letter);
  }
}
