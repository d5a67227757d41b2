import { PROPS } from '../content/props.ts';
import type { Point } from '../core/grid.ts';
import { centreOf, distance, dot, towards } from '../core/vector.ts';
import type { Prop } from '../generator/layout.ts';
import type { Enemy } from '../rules/entities.ts';
import { reachOf } from '../rules/hero/aim.ts';
import type { Intent } from '../rules/intent.ts';
import { IDLE } from '../rules/intent.ts';
import { isClear, runLength } from '../rules/space/terrain.ts';
import type { RoomState, Run } from '../rules/state.ts';
import { roomOf } from '../rules/state.ts';

/** How far it goes out of its way to strike a keg or a pillar, and how near it must be able to walk. */
const DETOUR = 2;
const STANCE = 1.3;
const IN_LINE = 0.82;

/** How far a prop falls or flies when it is struck. */
export function rangeOf({ kind }: Prop): number {
  const { topples, explodes } = PROPS[kind];
  return topples?.length ?? explodes?.flies ?? 0;
}

/** Those whom a blow from `from` would send a prop at. It sends no keg where the blast would reach back. */
export function victimsOf(
  room: RoomState,
  prop: Prop,
  { from, enemies }: { from: Point; enemies: readonly Enemy[] },
): Enemy[] {
  const at = centreOf(prop);
  const blast = PROPS[prop.kind].explodes?.radius ?? 0;
  return enemies.filter(
    (enemy) =>
      distance(at, enemy) < rangeOf(prop) &&
      distance(from, enemy) > blast &&
      dot(towards(from, at), towards(at, enemy)) > IN_LINE &&
      isClear(room, at, enemy),
  );
}

/** Strikes a keg or a pillar that is in line with an enemy, if one is at hand. */
export function strikeProp(run: Run, enemies: readonly Enemy[]): Intent | undefined {
  const { hero } = run;
  const room = roomOf(run);
  for (const prop of room.props) {
    const gap = distance(hero, centreOf(prop));
    if (gap > reachOf(hero) + DETOUR || victimsOf(room, prop, { from: hero, enemies }).length === 0) continue;
    const aim = towards(hero, centreOf(prop));
    const limit = gap - STANCE;
    if (runLength(room, hero, { direction: aim, limit, wary: true }) < limit) continue;
    // It keeps closing in, since a blow at full reach may fall short or graze a corner.
    return { ...IDLE, move: aim, aim, attack: gap <= reachOf(hero) };
  }
  return undefined;
}
