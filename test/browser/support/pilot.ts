import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Point } from '../../../src/core/grid.ts';
import { SIDES } from '../../../src/core/sides.ts';
import { centreOf, distance, STILL, type Vector } from '../../../src/core/vector.ts';
import { generateFloor } from '../../../src/generator/floor.ts';
import { roomBehind } from '../../../src/generator/layout.ts';
import type { Hands } from './hands.ts';
import { stateOf } from './test.ts';

/** Of some seeds, the one whose first fight is soonest, and the door of the first room that leads to it. */
export function quickFight(): { seed: string; door: Point; out: Vector } {
  const tuning = JSON.parse(readFileSync('assets/tuning.json', 'utf8'));
  const fights = Array.from({ length: 60 }, (_, index) => `fight-${index}`).flatMap((seed) => {
    const { rooms, start } = generateFloor({ seed, depth: 1, params: tuning.params, biomes: tuning.biomes });
    return rooms[start].doors.flatMap((door) => {
      const { dx, dy } = SIDES.find(({ name }) => name === door.side);
      const { enemies, width, height } = rooms[roomBehind(rooms, start, door.side)];
      const walk = distance(rooms[start].landing, door) + (width + height) / enemies.length;
      return enemies.length > 0 ? [{ seed, door, out: { x: dx, y: dy }, walk }] : [];
    });
  });
  return fights.sort((a, b) => a.walk - b.walk)[0];
}

/** The middle of the next tile on a shortest walk to the nearest goal, or null on a goal's own tile. */
function nextTile(rows: string[], from: Point, goals: Point[]): Point | null {
  const key = ({ x, y }: Point) => `${Math.floor(x)},${Math.floor(y)}`;
  const queue = goals.map(centreOf);
  const onward = new Map<string, Point | null>(queue.map((goal) => [key(goal), null]));
  for (const tile of queue) {
    for (const { dx, dy } of SIDES) {
      const next = { x: tile.x + dx, y: tile.y + dy };
      if (onward.has(key(next)) || !/[.+>]/.test(rows[Math.floor(next.y)]?.[Math.floor(next.x)] ?? '')) continue;
      onward.set(key(next), tile);
      queue.push(next);
    }
  }
  return onward.get(key(from)) ?? null;
}

/** The keys to hold for a way to the nearest goal, round chasms, lava and props. It looks afresh each time, so an overshoot mends itself. */
export function headingTo({ rows, ground, player }, goals: Point[]): Vector | null {
  const safe = rows.map((row, y) => [...row].map((tile, x) => (/[:=o]/.test(ground[y][x]) ? '#' : tile)).join(''));
  // Whoever has been thrown into lava takes any way out.
  const isOnSafeTile = safe[Math.floor(player.y)][Math.floor(player.x)] !== '#';
  const next = nextTile(isOnSafeTile ? safe : rows, player, goals);
  const lean = (gap: number) => (Math.abs(gap) < 0.3 ? 0 : Math.sign(gap));
  return next && { x: lean(next.x - player.x), y: lean(next.y - player.y) };
}

export async function leaveBy(page: Page, hands: Hands, { door, out }: { door: Point; out: Vector }): Promise<void> {
  const { room } = await stateOf(page);
  for (let state = await stateOf(page); state.room === room; state = await stateOf(page)) {
    await hands.walk(headingTo(state, [door]) ?? out);
  }
  await hands.walk(STILL);
}

/** Goes for the nearest enemy until a blow has landed. What enemies and traps do before the first swing does not count. */
export async function landBlow(page: Page, hands: Hands): Promise<void> {
  const health = ({ enemies }) => enemies.reduce((sum, { hp }) => sum + hp, 0);
  const { room } = await stateOf(page);
  let healthAtFirstSwing: number | undefined;
  for (;;) {
    const state = await stateOf(page);
    if (state.screen !== 'playing' || state.room !== room) throw new Error(`The fight broke off: ${state.screen}`);
    if (health(state) < healthAtFirstSwing) break;
    const { player, enemies } = state;
    const [enemy] = enemies.toSorted((a, b) => distance(player, a) - distance(player, b));
    await hands.walk((distance(player, enemy) > 1.2 && headingTo(state, enemies)) || STILL);
    if (distance(player, enemy) >= 3) continue;
    healthAtFirstSwing ??= health(state);
    await hands.attack({ x: enemy.x - player.x, y: enemy.y - player.y });
  }
  await hands.walk(STILL);
}
