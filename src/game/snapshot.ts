import { type Point, toRows } from '../core/grid.ts';
import type { Chest, Enemy } from '../rules/entities.ts';
import { roomOf } from '../rules/state.ts';
import type { Host, Screen } from '../ui/host.ts';

/** What `window.molespire.state()` gives, for bug reports and tests. Fields of a run are null while there is none. */
export interface Snapshot {
  screen: Screen;
  seed: string | null;
  depth: number | null;
  room: number | null;
  tick: number | null;
  kills: number | null;
  player: (Point & { hp: number }) | null;
  rows: string[] | null;
  sealed: boolean | null;
  enemies: Pick<Enemy, 'x' | 'y' | 'kind' | 'hp' | 'mode'>[] | null;
  chests: Pick<Chest, 'x' | 'y' | 'open'>[] | null;
}

/** A copy, so that nothing done to it reaches the game. */
export function takeSnapshot({ screen, run }: Host): Snapshot {
  const room = run && roomOf(run);
  return {
    screen,
    seed: run?.seed ?? null,
    depth: run?.depth ?? null,
    room: run?.room ?? null,
    tick: run?.tick ?? null,
    kills: run?.kills ?? null,
    player: run && { x: run.hero.x, y: run.hero.y, hp: run.hero.hp },
    rows: room && toRows(room),
    sealed: room?.sealed ?? null,
    enemies: room?.enemies.map(({ x, y, kind, hp, mode }) => ({ x, y, kind, hp, mode })) ?? null,
    chests: room?.chests.map(({ x, y, open }) => ({ x, y, open })) ?? null,
  };
}
