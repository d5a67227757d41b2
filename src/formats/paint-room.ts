import { type Art, inkOf, spriteOf } from '../art/art.ts';
import { autoTile, LAYERS, NO_TILE, variationOf } from '../art/auto-tile.ts';
import { firstTile } from '../art/auto-tile-set.ts';
import { biomeTiles } from '../art/biome-tiles.ts';
import { blankPicture, stamp } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import type { BiomeName } from '../content/biomes.ts';
import { type Point, pointAt } from '../core/grid.ts';
import type { AnyRoom } from '../generator/layout.ts';
import { spritesIn } from './room-sprites.ts';
import type { PaintStyle } from './sheet-picture.ts';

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

/** Returns a function that paints a room as the game shows it, but evenly lit. */
export function createRoomPainter(art: RoomArt): (room: AnyRoom) => Picture {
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
    for (const { name, x, y } of spritesIn(room)) {
      const { picture: still, anchor } = art.stillOf(name);
      stamp(picture, still, { x: (x + 0.5) * TILE_SIZE - anchor.x, y: (y + 0.5) * TILE_SIZE - anchor.y });
    }
    return picture;
  };
}

export function artLook(art: RoomArt): PaintStyle {
  return { scale: TILE_SIZE, background: art.ink, legend: {}, paintRoom: createRoomPainter(art) };
}
