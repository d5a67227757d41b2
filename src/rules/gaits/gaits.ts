import type { GaitName } from '../../content/creatures.ts';
import type { Enemy } from '../entities.ts';
import type { World } from '../world.ts';
import { burrow } from './burrow.ts';
import { flank } from './flank.ts';
import { flutter } from './flutter.ts';
import { hunt } from './hunt.ts';
import { keepAway } from './keep-away.ts';

/** Each moves a chasing enemy for one step. */
export const GAITS: Readonly<Record<GaitName, (world: World, enemy: Enemy) => void>> = {
  hunt,
  flank,
  flutter,
  keepAway,
  burrow,
};
