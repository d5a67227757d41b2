import { CREATURES } from '../../content/creatures.ts';
import { HEROES } from '../../content/heroes.ts';
import type { Point } from '../../core/grid.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { Colour } from '../views/colours.ts';
import { Depth } from '../views/depths.ts';
import { spray, wake } from './earth.ts';
import type { Particles } from './particles.ts';

/** Steps from one puff of dust to the next. */
const STRIDE = { walk: 14, dash: 3, burrow: 2, lurk: 7 } as const;

/** Call after each step. Whatever moves fast leaves something behind it, so that the eye can follow. */
export function leaveTrails(particles: Particles, run: Run): void {
  const { hero, tick, hitStop } = run;
  if (hitStop > 0) return;
  const puff = ({ x, y }: Point, alpha: number): void =>
    particles.add({ show: 'fx/dust', at: { x, y }, rise: 3, style: { alpha, depth: Depth.hazards } });
  if (hero.pose === 'walk' && tick % STRIDE.walk === 0) puff(hero, 0.45);
  if (hero.pose === 'dig') spray(particles, hero, hero.facing);
  if (hero.pose === 'dig' && tick % STRIDE.burrow === 0) wake(particles, hero, 1.3);
  for (const enemy of roomOf(run).enemies) {
    if (enemy.pose !== 'hidden' || enemy.mode === 'asleep' || CREATURES[enemy.kind].flies) continue;
    if (tick % STRIDE.lurk !== 0) break;
    wake(particles, enemy, 0.8);
    spray(particles, enemy, enemy.facing);
  }
  if (tick % STRIDE.dash !== 0) return;
  if (hero.pose === 'dodge') {
    const style = { depth: Depth.glows, frame: 1, silhouette: true, tint: Colour.ice, alpha: 0.6 };
    particles.add({
      show: `${HEROES[hero.kind].art}/dodge-down`,
      at: { x: hero.x, y: hero.y },
      life: 0.2,
      fades: 1,
      style,
    });
  }
  for (const enemy of roomOf(run).enemies) if (enemy.mode === 'attack' && enemy.pose === 'attack') puff(enemy, 0.7);
}
