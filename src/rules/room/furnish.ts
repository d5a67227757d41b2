import { Ground } from '../../content/ground.ts';
import { TRAPS, trapAt } from '../../content/traps.ts';
import type { Point } from '../../core/grid.ts';
import { below, createRandom } from '../../core/random.ts';
import type { FloorRoom } from '../../generator/layout.ts';
import { mimicChance } from '../difficulty.ts';
import { postSquad } from '../enemies/squads.ts';
import { indexAt } from '../space/terrain.ts';
import { newId, type RoomState, type Run, Sight } from '../state.ts';

function copies<T extends Point>(points: readonly T[]): T[] {
  return points.map((point) => ({ ...point }));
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
    ground: Array.from(layout.ground),
    groundRevision: 0,
    costRevision: 0,
    unsettled: [],
    fading: [],
    spills: [],
    sight: Array.from(layout.tiles, () => Sight.Unseen),
    sightRevision: 0,
    visited: false,
    sealed: false,
    doors: copies(layout.doors),
    torches: copies(layout.torches),
    ore: copies(layout.ore),
    props: copies(layout.props),
    pockets: copies(layout.pockets),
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
    fallen: [],
    waves: layout.raids.map((wave) => [...wave]),
    raids: [],
    reward: layout.reward,
    pickups: [],
  };
  for (const prop of room.props) room.ground[indexAt(room, prop)] = Ground.Taken;
  for (const spawn of layout.enemies) postSquad(run, room, { spawn, random });
  return room;
}
