import { type Art, inkOf, spriteOf } from '../art/art.ts';
import { autoTile, LAYERS, NO_TILE, variationOf } from '../art/auto-tile.ts';
import { firstTile } from '../art/auto-tile-set.ts';
import { biomeTiles } from '../art/biome-tiles.ts';
import { packTiles } from '../art/pack-atlas.ts';
import { blankPicture, stamp } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import { TILE_SIZE, type TileGeometry } from '../art/pixel-art-atlas.ts';
import { biomeSprites, PROP_SPRITES, pocketSprite, propSprite, trapSprite } from '../art/sprite-names.ts';
import type { BiomeName } from '../content/biomes.ts';
import { trapAt } from '../content/traps.ts';
import { type Point, pointAt, Tile, tileAt } from '../core/grid.ts';
import type { Room } from '../generator/layout.ts';
import type { Layout } from './arrangement.ts';
import type { PaintStyle } from './sheet-picture.ts';
import { toTiledMap } from './tiled.ts';

export interface Tileset extends TileGeometry {
  picture: Picture;
  /** Take this from one of the auto-tiler's indexes to get the tile's place in `picture`. */
  first: number;
}

interface Placed extends Point {
  name: string;
}

/** What it takes to paint a room. In a browser it comes from the atlas, and elsewhere from the art's sources. */
export interface RoomArt {
  ink: number;
  tilesOf(biome: BiomeName): Picture[];
  /** A sprite's first frame. */
  stillOf(name: string): { picture: Picture; anchor: Point };
}

export function roomArtOf(art: Art): RoomArt {
  return {
    ink: inkOf(art),
    tilesOf: (biome) => biomeTiles(art, biome),
    stillOf: (name) => ({ picture: spriteOf(art, name).frames[0], anchor: spriteOf(art, name).anchor }),
  };
}

/** One biome's tiles as an image of their own. */
export function biomeTileset(art: RoomArt, biome: BiomeName): Tileset {
  const { picture, geometry } = packTiles(art.tilesOf(biome));
  return { ...geometry, picture, first: firstTile(biome) };
}

/** What lies flat comes first, and then what stands, from back to front. */
function thingsIn(room: Room): Placed[] {
  const named = (name: string, points: readonly Point[]): Placed[] => points.map(({ x, y }) => ({ name, x, y }));
  const { landing } = room;
  const isStairs = landing && tileAt(room, landing.x, landing.y) === Tile.Stairs;
  const standing = [
    ...named(PROP_SPRITES.chestClosed, room.chests),
    ...named(PROP_SPRITES.pedestal, room.pedestals),
    ...room.props.map(({ kind, x, y }) => ({ name: propSprite(kind), x, y })),
    ...room.enemies.map(({ kind, x, y }) => ({ name: `enemy/${kind}/idle`, x, y })),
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

/** Returns a function that paints a room as the game shows it, but evenly lit. */
export function createRoomPainter(art: RoomArt): (room: Room) => Picture {
  const tilesOf: Partial<Record<BiomeName, Picture[]>> = {};
  return (room) => {
    const tiles = tilesOf[room.biome] ?? art.tilesOf(room.biome);
    tilesOf[room.biome] = tiles;
    const picture = blankPicture({ width: room.width * TILE_SIZE, height: room.height * TILE_SIZE }, art.ink);
    const layers = autoTile(room, room.biome, variationOf(room));
    const first = firstTile(room.biome);
    for (const layer of LAYERS) {
      layers[layer].forEach((tile, index) => {
        const { x, y } = pointAt(room, index);
        if (tile !== NO_TILE) stamp(picture, tiles[tile - first], { x: x * TILE_SIZE, y: y * TILE_SIZE });
      });
    }
    for (const { name, x, y } of thingsIn(room)) {
      const { picture: still, anchor } = art.stillOf(name);
      stamp(picture, still, { x: (x + 0.5) * TILE_SIZE - anchor.x, y: (y + 0.5) * TILE_SIZE - anchor.y });
    }
    return picture;
  };
}

export function artLook(art: RoomArt): PaintStyle {
  return { scale: TILE_SIZE, background: art.ink, legend: {}, paintRoom: createRoomPainter(art) };
}

export interface TiledFiles {
  map: string;
  picture: Picture;
}

/** A Tiled map, and the tileset that it expects to find beside it under the name `image`. */
export function tiledFilesOf(art: RoomArt, layout: Layout, image: string): TiledFiles {
  const { picture, ...geometry } = biomeTileset(art, layout.biome);
  return { map: toTiledMap(layout, { ...geometry, image, width: picture.width, height: picture.height }), picture };
}
