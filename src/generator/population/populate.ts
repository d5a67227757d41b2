import { BIOMES } from '../../content/biomes.ts';
import type { Point } from '../../core/grid.ts';
import type { Random } from '../../core/random.ts';
import { SIDE_BY_NAME } from '../../core/sides.ts';
import { type HallKind, isHall } from '../layout.ts';
import { placeChests, placeHoard } from './chests.ts';
import { Near } from './claims.ts';
import { placeEnemies } from './enemies.ts';
import { findHideaways } from './hideaways.ts';
import { placeLanding, roomiestSpot } from './landing.ts';
import { placeOre, placeTorches, placeTraps } from './props.ts';
import type { Site } from './site.ts';

/** The fewest steps from a door to an enemy or a trap. */
const SAFE_STEPS = 6;

/** Where goods stand in each kind of hall, in tiles right of its centre. */
const PEDESTALS = { treasure: [-2, 0, 2], shop: [-3, -1, 1, 3], boss: [-2, 0, 2] };

function furnishHall(site: Site, kind: HallKind): void {
  const { room } = site;
  const centre: Point = { x: room.width >> 1, y: room.height >> 1 };
  room.pedestals = PEDESTALS[kind].map((dx) => ({ x: centre.x + dx, y: centre.y }));
  if (kind === 'treasure') placeHoard(site);
  if (kind !== 'boss') return;
  // The boss stands between the door and the stairs.
  const { dx, dy } = SIDE_BY_NAME[room.doors[0].side];
  placeLanding(site, { x: centre.x - dx * (centre.x - 4), y: centre.y - dy * (centre.y - 4) });
  const boss = { x: centre.x - dx, y: centre.y - dy, kind: BIOMES[room.biome].boss };
  room.enemies.push(boss);
  site.record?.({ type: 'enemy', ...boss });
}

/** Fills a carved room. Enemies, chests and props each have their own stream, and nothing moves what was placed before it. */
export function populate(site: Site, { enemies, chests, props }: Record<'enemies' | 'chests' | 'props', Random>): void {
  const { room, claims } = site;
  const { kind } = room;
  for (const door of room.doors) {
    for (let y = door.y; y < door.y + door.height; y++) {
      for (let x = door.x; x < door.x + door.width; x++) claims.claim({ x, y }, SAFE_STEPS, Near.Door);
    }
  }
  if (isHall(kind)) {
    furnishHall(site, kind);
  } else {
    if (kind === 'start' || kind === 'stairs') placeLanding(site, roomiestSpot(site));
    const hideaways = findHideaways(site);
    const isSafe = kind === 'start';
    const empty = isSafe ? hideaways.deadEnds.concat(hideaways.detours) : placeEnemies(site, hideaways, enemies);
    if (!isSafe) placeTraps(site, props);
    placeChests(site, empty, chests);
    placeOre(site, props);
  }
  placeTorches(site, props);
}
