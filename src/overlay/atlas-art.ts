import atlas from 'virtual:atlas';
import { cellsOfTiles, firstTile, TILES_PER_BIOME } from '../art/auto-tile-set.ts';
import { paintPicture } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import type { Point, Size } from '../core/grid.ts';
import { el } from '../dom/elements.ts';
import type { RoomArt } from '../formats/paint-room.ts';
import { Ink } from './drawing/colours.ts';
import type { Pen } from './drawing/sheet.ts';

async function readAtlas(): Promise<DataView> {
  const { url, width, height } = atlas;
  const image = el('img', { src: url });
  await image.decode();
  const pen = el('canvas', { width, height }).getContext('2d') as Pen;
  pen.drawImage(image, 0, 0);
  return new DataView(pen.getImageData(0, 0, width, height).data.buffer);
}

/** The art for exports, cut from the image that the game has already loaded. */
export async function loadAtlasArt(): Promise<RoomArt> {
  const bytes = await readAtlas();
  const { tileSize, margin, spacing, columns } = atlas.tileset;
  const cut = (corner: Point, size: Size): Picture =>
    paintPicture(size, (x, y) => bytes.getUint32(((corner.y + y) * atlas.width + corner.x + x) * 4));
  const start = (lane: number): number => margin + lane * (tileSize + spacing);
  const tile = (index: number): Picture =>
    cut({ x: start(index % columns), y: start(Math.floor(index / columns)) }, { width: tileSize, height: tileSize });
  return {
    ink: Number.parseInt(`${Ink.dark.slice(1)}ff`, 16),
    tilesOf: (biome) => cellsOfTiles(atlas.groupCells).splice(firstTile(biome), TILES_PER_BIOME).map(tile),
    stillOf(name): ReturnType<RoomArt['stillOf']> {
      const sprite = atlas.sprites[name];
      return { picture: cut(sprite.frames[0], sprite), anchor: sprite.anchor };
    },
  };
}
