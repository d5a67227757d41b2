import { PNG } from 'pngjs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { spriteOf } from '../../src/art/art.ts';
import {
  Around,
  cellsOfTiles,
  firstTile,
  groupStarts,
  SPAN,
  TILES_PER_BIOME,
  WALL_SHAPES,
} from '../../src/art/auto-tile-set.ts';
import { biomeTiles } from '../../src/art/biome-tiles.ts';
import { packAtlas } from '../../src/art/pack-atlas.ts';
import { blankPicture, paintPicture, pixelAt } from '../../src/art/picture.ts';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { trapAt } from '../../src/content/traps.ts';
import { encodePng } from '../../src/disk/encode-png.ts';
import { loadArt } from '../../src/disk/load-art.ts';
import { createRoomPainter, roomArtOf } from '../../src/formats/paint-room.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { encodeWebp } from '../../src/tools/encode-webp.ts';

const art = loadArt();
const { picture, data } = packAtlas(art);
const crop = (source, { x, y, width, height }) =>
  paintPicture({ width, height }, (i, j) => pixelAt(source, x + i, y + j));
const text = ({ pixels }) => pixels.join();
const withSprite = (name, frames) => ({ ...art, sprites: new Map(art.sprites).set(name, { name, frames }) });

describe('the atlas', () => {
  it('holds every frame where its data says', () => {
    const names = [...art.sprites.keys()].filter((name) => !/^tile.*(?<!rock)$/.test(name));
    expect(Object.keys(data.sprites).sort()).toEqual(names.sort());
    for (const [name, { frames, width, height }] of Object.entries(data.sprites)) {
      const packed = frames.map((corner) => text(crop(picture, { ...corner, width, height })));
      expect(packed, name).toEqual(spriteOf(art, name).frames.map(text));
    }
  });

  it.each(BIOME_NAMES)('holds the tiles of the %s where the auto-tiler expects, with their edges repeated', (biome) => {
    const { tileSize, margin, spacing, columns } = data.tileset;
    const tiles = biomeTiles(art, biome);
    const cells = cellsOfTiles(data.groupCells);
    expect(tiles).toHaveLength(TILES_PER_BIOME);
    tiles.forEach((tile, place) => {
      const index = cells[firstTile(biome) + place];
      const x = margin + (index % columns) * (tileSize + spacing);
      const y = margin + Math.floor(index / columns) * (tileSize + spacing);
      expect(text(crop(picture, { x, y, width: tileSize, height: tileSize }))).toBe(text(tile));
      expect(pixelAt(picture, x - 1, y + 7)).toBe(pixelAt(tile, 0, 7));
      expect(pixelAt(picture, x + 7, y + tileSize)).toBe(pixelAt(tile, 7, tileSize - 1));
    });
  });

  it('is a whole number of cells, as Phaser expects of a tileset', () => {
    const cell = data.tileset.tileSize + data.tileset.spacing;
    expect([data.width / cell, data.height % cell]).toEqual([data.tileset.columns, 0]);
  });

  it.each([encodePng, encodeWebp])('survives as a file (%#)', async (encode) => {
    const png = PNG.sync.read(
      await sharp(await encode(picture))
        .png()
        .toBuffer(),
    );
    expect(picture.pixels.every((colour, index) => png.data.readUInt32BE(index * 4) === colour)).toBe(true);
  });

  it('names tile art of the wrong size', () => {
    expect(() => packAtlas(withSprite('tile/crypt/jamb', [blankPicture({ width: 16, height: 15 })]))).toThrow(
      'tile/crypt/jamb must have 1 of 16x16 as its frames, not 1 of 16x15',
    );
  });

  it('names a sprite that is too wide to pack', () => {
    expect(() => packAtlas(withSprite('fx/beam', [blankPicture({ width: 575, height: 1 })]))).toThrow(
      'fx/beam is 575 pixels wide, but at most 574 fit in the atlas',
    );
  });
});

describe.each(BIOME_NAMES)('the art of the %s', (biome) => {
  it('has a face with no hole wherever a wall looks south', () => {
    const walls = biomeTiles(art, biome).slice(groupStarts(biome).wall - firstTile(biome));
    const faces = walls.filter((_, index) => WALL_SHAPES[Math.floor(index / SPAN.wall)] & Around.S);
    expect(faces).toHaveLength(13 * SPAN.wall);
    expect(faces.filter(({ pixels }) => pixels.slice(5 * 16).includes(0))).toEqual([]);
  });

  it('has a trap whose three states look different', () => {
    const looks = ['idle', 'warn', 'active'].map((state) =>
      text(spriteOf(art, `trap/${trapAt(biome, { x: 0, y: 0 })}/${state}`).frames.at(-1)),
    );
    expect(new Set(looks).size).toBe(3);
  });

  it('paints every room of a boss floor, with each chest on its tile', () => {
    const paint = createRoomPainter(roomArtOf(art));
    const { frames, anchor } = spriteOf(art, 'prop/chest-closed');
    for (const room of generateFloor({ seed: 'ember', depth: 3 * BIOME_NAMES.indexOf(biome) + 3 }).rooms) {
      expect(paint(room).pixels.every((colour) => (colour & 0xff) === 0xff)).toBe(true);
      const empty = paint({ ...room, enemies: [] });
      for (const { x, y } of room.chests) {
        expect(pixelAt(empty, x * 16 + 8, y * 16 + 8)).toBe(pixelAt(frames[0], anchor.x, anchor.y));
      }
    }
  });
});
