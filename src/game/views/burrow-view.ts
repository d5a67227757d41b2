import { HEROES } from '../../content/heroes.ts';
import type { Point } from '../../core/grid.ts';
import { ahead, fan } from '../../core/vector.ts';
import type { Hero } from '../../rules/entities.ts';
import { isGasping } from '../../ui/gauges.ts';
import { Depth } from './depths.ts';
import type { Stage } from './stage.ts';

const STUDS = 24;
/** Clockwise from the top. */
const WAYS = fan({ x: 0, y: 1 }, STUDS, 360 / STUDS);
/** The frames of a stud. */
const Stud = { spent: 0, lit: 1, last: 2 } as const;
const OPENING_SECONDS = 0.12;

/** A ring of studs as wide as the eruption will reach. They go out one by one with the hero's breath. */
export function paintReach({ painter }: Stage, hero: Hero, { at, age }: { at: Point; age: number }): void {
  const { burrow, eruption } = HEROES[hero.kind];
  const radius = eruption.radius * Math.min(1, age / OPENING_SECONDS);
  const spent = STUDS * (1 - hero.breath / burrow.breath);
  const lit = isGasping(hero) ? Stud.last : Stud.lit;
  for (const [index, way] of WAYS.entries())
    painter.paint('fx/stud', ahead(at, way, radius), {
      depth: Depth.glows,
      frame: index + 1 > spent ? lit : Stud.spent,
    });
}
