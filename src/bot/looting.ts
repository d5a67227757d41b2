import type { Style } from '../content/bot-styles.ts';
import type { Stat } from '../content/heroes.ts';
import type { RelicEffect, Trigger } from '../content/relic-effects.ts';
import { RELICS } from '../content/relics.ts';
import { GEMS } from '../content/rewards.ts';
import { UNREACHED } from '../core/flood.ts';
import type { Point } from '../core/grid.ts';
import { whim } from '../core/random.ts';
import { SIDES } from '../core/sides.ts';
import { centreOf, towards } from '../core/vector.ts';
import type { Hero, Offer } from '../rules/entities.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { isWanted } from '../rules/room/pickups.ts';
import { isSeen } from '../rules/space/sight.ts';
import { groundAt } from '../rules/space/terrain.ts';
import { type RoomState, type Run, roomOf } from '../rules/state.ts';
import { closest, stepsTo, walkTo } from './walking.ts';

/** One charge is kept back from ore, for a short cut. */
const CHARGES_TO_MINE = 2;

/** Somewhere to stand, and what to do there. */
interface Errand extends Point {
  act?: () => Intent;
}

/** What a good player looks for first. Anything else counts as 1. */
const TASTES: Partial<Record<Stat | Trigger, number>> = {
  revival: 5,
  health: 4,
  floor: 4,
  damage: 3,
  haste: 3,
  hit: 3,
  attack: 2,
  kill: 2,
  reach: 2,
};

function worthOf({ goods }: Offer): number {
  if (goods.type !== 'relic' && goods.type !== 'gem') return 0;
  const { effects }: { effects: readonly RelicEffect[] } = goods.type === 'gem' ? GEMS[goods.id] : RELICS[goods.id];
  return Math.max(...effects.map((effect) => TASTES['stat' in effect ? effect.stat : effect.on] ?? 1));
}

/** It keeps the weapon that it began with, so that weapons can be compared. */
export function wantedOffer(hero: Hero, room: RoomState, { hasTaste, runs }: Style): Offer | undefined {
  const budget = runs ? 0 : hero.coins;
  const usable = room.offers.filter(
    ({ goods, price }) =>
      price <= budget && goods.type !== 'weapon' && (goods.type !== 'heart' || isWanted(hero, 'heart')),
  );
  const liking = hasTaste ? worthOf : ({ id }: Offer): number => whim(id);
  return usable.sort((a, b) => liking(b) - liking(a))[0];
}

function errands(run: Run, style: Style): Errand[] {
  const { hero } = run;
  const room = roomOf(run);
  const found: Errand[] = room.pickups.filter((pickup) => isWanted(hero, pickup.kind) && isSeen(room, pickup));
  const fromBeside = (tile: Point, dig: boolean): void => {
    if (!isSeen(room, tile)) return;
    for (const { dx, dy } of SIDES) {
      if (dig && groundAt(room, { x: tile.x - dx, y: tile.y - dy }).hard) continue;
      const act = (): Intent => ({ ...IDLE, move: dig ? { x: dx, y: dy } : towards(hero, centreOf(tile)), dig });
      found.push({ x: tile.x - dx, y: tile.y - dy, act });
    }
  };
  for (const chest of room.chests) if (!chest.open) fromBeside(chest, false);
  if (hero.charges >= CHARGES_TO_MINE) for (const ore of room.ore) fromBeside(ore, true);
  const offer = wantedOffer(hero, room, style);
  if (offer) found.push({ x: offer.x, y: offer.y, act: (): Intent => ({ ...IDLE, use: true }) });
  // A drop that is out of reach is on its way.
  return found.filter((errand) => !errand.act || stepsTo(run, errand) < UNREACHED);
}

/** Goes for the nearest drop, chest, ore or pedestal that it has seen and has a use for. */
export function loot(run: Run, style: Style): Intent | undefined {
  const errand = closest(run, errands(run, style));
  if (!errand) return undefined;
  return errand.act && stepsTo(run, errand) === 0 ? errand.act() : walkTo(run, errand);
}
