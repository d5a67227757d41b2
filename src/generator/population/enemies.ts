import { BIOMES } from '../../content/biomes.ts';
import { pointAt, Tile } from '../../core/grid.ts';
import { pickWeighted, type Random, roundByChance } from '../../core/random.ts';
import { Near } from './claims.ts';
import type { Hideaways } from './hideaways.ts';
import { type Site, scatterOnFloor } from './site.ts';

/** This much tunnel holds nobody, so that a small connector is quiet. */
const QUIET_TILES = 40;
/** Depth adds up to half as many again, and half of that by this floor, so that rooms stay readable for ever. */
const HALF_CROWDED_AT = 10;
/** The deepest dead ends are left for chests. */
const DEAD_ENDS_SPARED = 2;

function enemyCount({ room, depth, params, survey }: Site, random: Random): number {
  const crowding = 1 + (0.5 * (depth - 1)) / (depth - 1 + HALF_CROWDED_AT);
  const mood = 1 + 0.3 * params.variety * (random() * 2 - 1);
  const count = roundByChance(
    random,
    (Math.max(survey.count - QUIET_TILES, 0) * params.enemyDensity * crowding * mood) / 100,
  );
  return room.kind === 'stairs' && params.enemyDensity > 0 ? count + 1 : count;
}

/** Posts enemies on detours and in lesser dead ends first, and the rest anywhere along the way. */
export function placeEnemies(site: Site, { deadEnds, detours }: Hideaways, random: Random): void {
  const { room, params, claims } = site;
  const { dwellers } = BIOMES[room.biome];
  const place = (index: number): boolean => {
    if (room.tiles[index] !== Tile.Floor || !claims.isClear(index, Near.Door | Near.Enemy | Near.Landing)) return false;
    const { x, y } = pointAt(room, index);
    const enemy = { x, y, kind: pickWeighted(random, dwellers, ({ weight }) => weight).kind };
    room.enemies.push(enemy);
    claims.claim(enemy, params.enemySpacing, Near.Enemy);
    site.record?.({ type: 'enemy', ...enemy });
    return true;
  };

  const count = enemyCount(site, random);
  const posted = Math.ceil(count * 0.6);
  for (const index of detours.concat(deadEnds.slice(DEAD_ENDS_SPARED))) if (room.enemies.length < posted) place(index);
  scatterOnFloor(site, { count: count - room.enemies.length, random }, place);
}
