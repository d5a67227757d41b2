import { GROUND_GLYPHS } from '../content/ground.ts';
import { type Point, toRows } from '../core/grid.ts';
import type { Chest, Enemy, Hero } from '../rules/entities.ts';
import { roomOf } from '../rules/state.ts';
import type { Screen } from '../ui/host.ts';
import type { Session } from './session.ts';
import { toPixel } from './viewport.ts';

/** What `window.molespire.state()` gives, for bug reports and tests. Fields of a run are null while there is none. */
export interface Snapshot {
  screen: Screen;
  seed: string | null;
  depth: number | null;
  room: number | null;
  tick: number | null;
  kills: number | null;
  player: Pick<Hero, 'x' | 'y' | 'hp' | 'coins' | 'relics' | 'pose' | 'charges'> | null;
  /** The hero's place in the window and a tile's side, in CSS pixels. */
  view: (Point & { tile: number }) | null;
  rows: string[] | null;
  /** Rows of the same size, in the letters of `GROUNDS`. */
  ground: string[] | null;
  sealed: boolean | null;
  enemies: Pick<Enemy, 'x' | 'y' | 'kind' | 'hp' | 'mode'>[] | null;
  chests: Pick<Chest, 'x' | 'y' | 'open'>[] | null;
}

function playerOf({ x, y, hp, coins, relics, pose, charges }: Hero): Snapshot['player'] {
  return { x, y, hp, coins, relics: [...relics], pose, charges };
}

/** A copy, so that nothing done to it reaches the game. */
export function takeSnapshot({ screen, run, viewport }: Session): Snapshot {
  const room = run && roomOf(run);
  return {
    screen,
    seed: run?.seed ?? null,
    depth: run?.depth ?? null,
    room: run?.room ?? null,
    tick: run?.tick ?? null,
    kills: run?.kills ?? null,
    player: run && playerOf(run.hero),
    view: run && { ...viewport.toClient(run.hero), tile: toPixel(1) * viewport.zoom },
    rows: room && toRows(room),
    ground: room && toRows({ ...room, tiles: room.ground }, GROUND_GLYPHS),
    sealed: room?.sealed ?? null,
    enemies: room?.enemies.map(({ x, y, kind, hp, mode }) => ({ x, y, kind, hp, mode })) ?? null,
    chests: room?.chests.map(({ x, y, open }) => ({ x, y, open })) ?? null,
  };
}
