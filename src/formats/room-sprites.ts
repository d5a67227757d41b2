import { biomeSprites, PROP_SPRITES, pocketSprite, propSprite, trapSprite } from '../art/sprite-names.ts';
import type { BiomeName } from '../content/biomes.ts';
import { CREATURES } from '../content/creatures.ts';
import { POCKET_KINDS, PROP_KINDS } from '../content/props.ts';
import { TRAP_KINDS, trapAt } from '../content/traps.ts';
import { type Point, Tile, tileAt } from '../core/grid.ts';
import type { AnyRoom } from '../generator/layout.ts';

/** A sprite, on the tile that its anchor is in the middle of. */
export interface PlacedSprite extends Point {
  name: string;
}

export const enemySprite = (kind: string): string => `enemy/${kind}/idle`;

/** Every sprite that a room of this biome can show. */
export function spritesOf(biome: BiomeName): string[] {
  const { chestClosed, pedestal, ore, stairs, landing } = PROP_SPRITES;
  return [
    ...Object.keys(CREATURES).map(enemySprite),
    ...PROP_KINDS.map(propSprite),
    ...POCKET_KINDS.map(pocketSprite),
    ...TRAP_KINDS.map((kind) => trapSprite(kind, 'idle')),
    ...[chestClosed, pedestal, ore, stairs, landing, biomeSprites(biome).torch],
  ];
}

/** What lies flat comes first, and then what stands, from back to front. */
export function spritesIn(room: AnyRoom): PlacedSprite[] {
  const named = (name: string, points: readonly Point[]): PlacedSprite[] => points.map(({ x, y }) => ({ name, x, y }));
  const { landing } = room;
  const isStairs = landing && tileAt(room, landing.x, landing.y) === Tile.Stairs;
  const standing = [
    ...named(PROP_SPRITES.chestClosed, room.chests),
    ...named(PROP_SPRITES.pedestal, room.pedestals),
    ...room.props.map(({ kind, x, y }) => ({ name: propSprite(kind), x, y })),
    ...room.enemies.map(({ kind, x, y }) => ({ name: enemySprite(kind), x, y })),
  ];
  return [
    ...named(PROP_SPRITES.ore, room.ore),
    ...room.pockets.map(({ kind, x, y }) => ({ name: pocketSprite(kind), x, y })),
    ...named(biomeSprites(room.biome).torch, room.torches),
    ...room.traps.flatMap((trap) => named(trapSprite(trapAt(room.biome, trap), 'idle'), [trap])),
    ...named(isStairs ? PROP_SPRITES.stairs : PROP_SPRITES.landing, landing ? [landing] : []),
    ...standing.sort((a, b) => a.y - b.y),
  ];
}
