import { CREATURES, isBoss } from '../../content/creatures.ts';
import { ELITE_TRAITS } from '../../content/elites.ts';
import { TRAPS, trapAt } from '../../content/traps.ts';
import type { Point } from '../../core/grid.ts';
import { below, createRandom, pick, type Random } from '../../core/random.ts';
import { ahead, centreOf, fan } from '../../core/vector.ts';
import type { FloorRoom, Spawn } from '../../generator/layout.ts';
import { eliteChance, mimicChance } from '../difficulty.ts';
import { spawnEnemy } from '../enemies/spawn.ts';
import { fits } from '../space/terrain.ts';
import { newId, type RoomState, type Run, Sight } from '../state.ts';

const PACK_SPREAD = 0.7;

function copies<T extends Point>(points: readonly T[]): T[] {
  return points.map((point) => ({ ...point }));
}

function spawnPack(run: Run, room: RoomState, { spawn, random }: { spawn: Spawn; random: Random }): void {
  const { kind } = spawn;
  const { radius } = CREATURES[kind];
  const pack = 1;
  const centre = centreOf(spawn);
  const elite = !isBoss(kind) && random() < eliteChance(run.depth) ? pick(random, ELITE_TRAITS) : null;
  spawnEnemy(run, room, { kind, at: centre, elite });
  const around = fan({ x: 1, y: 0 }, 5, 90)
    .map((direction) => ahead(centre, direction, PACK_SPREAD))
    .slice(1);
  const free = around.filter((place) => fits(room, place, radius));
  for (let member = 1; member < pack; member++) spawnEnemy(run, room, { kind, at: free[member - 1] ?? centre });
}

/** Brings a generated room to life. Its mimics and elites depend on the layout alone, and never on play. */
export function furnish(run: Run, layout: FloorRoom): RoomState {
  const { seed, kind, style, mask, width, height, cell, landing } = layout;
  const random = createRandom(run.seed, `furnish ${run.depth} ${cell.x} ${cell.y}`);
  const room: RoomState = {
    seed,
    kind,
    style,
    mask,
    width,
    height,
    cell: { ...cell },
    tiles: Array.from(layout.tiles),
    revision: 0,
    sight: Array.from(layout.tiles, () => Sight.Unseen),
    sightRevision: 0,
    visited: false,
    sealed: false,
    doors: copies(layout.doors),
    torches: copies(layout.torches),
    ore: copies(layout.ore),
    rubble: [],
    pedestals: copies(layout.pedestals),
    landing: landing && { ...landing },
    chests: layout.chests.map(({ x, y }) => ({
      id: newId(run),
      x,
      y,
      open: false,
      mimic: random() < mimicChance(run.depth),
    })),
    traps: layout.traps.map(({ x, y }) => {
      const kind = trapAt(run.biome, { x, y });
      return { x, y, kind, state: 'idle', timer: below(random, TRAPS[kind].rest) };
    }),
    offers: [],
    enemies: [],
    pickups: [],
  };
  for (const spawn of layout.enemies) spawnPack(run, room, { spawn, random });
  return room;
}
