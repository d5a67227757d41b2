import type { MoveName } from '../../content/creatures.ts';
import { blink } from './blink.ts';
import { dash } from './dash.ts';
import { lob } from './lob.ts';
import type { Move } from './move.ts';
import { shoot } from './shoot.ts';
import { summon } from './summon.ts';
import { swipe } from './swipe.ts';

const MOVES: { [Name in MoveName]: Move<Name> } = { dash, swipe, shoot, lob, summon, blink };

export function moveOf<Name extends MoveName>(attack: { move: Name }): Move<Name> {
  return MOVES[attack.move];
}
