import type { Random } from '../../core/random.ts';
import type { Room } from '../layout.ts';
import type { Params } from '../params/declaration.ts';
import type { Recorder } from '../record.ts';
import type { Survey } from '../survey.ts';
import type { Claims } from './claims.ts';

/** A carved room, and what is known about it while things are put in it. */
export interface Site {
  room: Room;
  depth: number;
  params: Readonly<Params>;
  survey: Survey;
  claims: Claims;
  record: Recorder | undefined;
}

/** A crowded room is left a little short, and not searched to the end. */
const TRIES_EACH = 12;

/** Offers random floor tiles to `place` until it has taken `count` of them. */
export function scatterOnFloor(
  { survey }: Site,
  { count, random }: { count: number; random: Random },
  place: (index: number) => boolean,
): void {
  for (let left = count, tries = count * TRIES_EACH; left > 0 && tries > 0; tries--) {
    if (place(survey.order[(random() * survey.count) | 0])) left--;
  }
}
