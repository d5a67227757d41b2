import { type Furnishing, ROOM_KINDS } from '../../content/room-kinds.ts';
import { SIDE_BY_NAME } from '../../core/sides.ts';
import { layGround } from '../ground/ground.ts';
import type { Stencil } from '../sketches/stencil.ts';
import { type CarvedRoom, Near } from './carved-room.ts';
import { placeChests, placeHoard } from './chests.ts';
import { placeDrawn } from './drawn.ts';
import { placeEnemies, planWaves, postBoss } from './enemies.ts';
import { placeFirstOre, placeOre, placeTorches, placeTraps } from './fittings.ts';
import { placeArrival, placeStairs } from './landing.ts';
import { placeArenaProps, placeClutter, placePockets, placeWeapons } from './props.ts';

/** The fewest steps from a door to an enemy or a trap. */
const SAFE_STEPS = 6;
/** The fewest steps from a door to deadly ground or a prop. */
const DOORWAY = 4;

/** Puts the stairs at the far end of a hall, and the biome's boss between them and the door. */
function placeBoss(carved: CarvedRoom): void {
  const { room } = carved;
  const centre = { x: room.width >> 1, y: room.height >> 1 };
  const { dx, dy } = SIDE_BY_NAME[room.doors[0].side];
  placeStairs(carved, { x: centre.x - dx * (centre.x - 4), y: centre.y - dy * (centre.y - 4) });
  postBoss(carved, { x: centre.x - dx, y: centre.y - dy });
}

const FURNISHERS: Readonly<Record<Furnishing, (carved: CarvedRoom) => void>> = {
  arrival: placeArrival,
  stairs: placeStairs,
  boss: placeBoss,
  ground: (carved) => layGround(carved, { deadly: true }),
  harmlessGround: (carved) => layGround(carved, { deadly: false }),
  enemies: placeEnemies,
  raids: planWaves,
  weapons: placeWeapons,
  arenaProps: placeArenaProps,
  clutter: placeClutter,
  urns: (carved) => placeClutter(carved, ['urn']),
  pockets: placePockets,
  firstOre: placeFirstOre,
  traps: placeTraps,
  chests: placeChests,
  hoard: placeHoard,
  ore: placeOre,
  torches: placeTorches,
};

/** Fills a carved room with what is drawn, and then as its kind asks. Nothing moves what was placed before it. */
export function populate(carved: CarvedRoom, { stencil, bare }: { stencil?: Stencil; bare?: boolean }): void {
  const { room, claims } = carved;
  if (stencil) placeDrawn(carved, stencil);
  if (bare) return;
  const { furnishing, stock } = ROOM_KINDS[room.kind];
  for (const door of room.doors) {
    for (let y = door.y; y < door.y + door.height; y++) {
      for (let x = door.x; x < door.x + door.width; x++) {
        claims.claim({ x, y }, SAFE_STEPS, Near.Door);
        claims.claim({ x, y }, DOORWAY, Near.Way);
      }
    }
  }
  if (stock) {
    const left = (room.width >> 1) - (stock.goods.length - 1);
    room.pedestals = stock.goods.map((_, index) => ({ x: left + 2 * index, y: room.height >> 1 }));
    for (const pedestal of room.pedestals) claims.claim(pedestal, 3, Near.Landing | Near.Way);
  }
  for (const name of furnishing) FURNISHERS[name](carved);
  if (room.reward) carved.record?.({ type: 'reward', reward: room.reward });
}
