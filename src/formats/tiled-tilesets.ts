import {
  Around,
  firstTile,
  groupStarts,
  SPAN,
  TILE_COUNTS,
  TILES_PER_BIOME,
  type TileGroup,
  WALL_SHAPES,
} from '../art/auto-tile-set.ts';
import { CELL, COLUMNS } from '../art/pack-atlas.ts';
import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import type { BiomeName } from '../content/biomes.ts';
import { GROUNDS } from '../content/ground.ts';
import type { Point, Size } from '../core/grid.ts';
import { LETTERS } from '../generator/sketches/letters.ts';
import { spritesOf } from './room-sprites.ts';
import { type Details, SKETCH, toProperties } from './tiled-objects.ts';

/** Tiled counts tiles from 1, as 0 stands for none. */
const FIRST_GID = 1;
/** What parts a cell from the tile in it: a pixel on each side. */
const SPACING = CELL - TILE_SIZE;

/** A sprite's cell is this many tiles' cells across and down. It holds the largest boss. */
const SPRITE_SPAN = 4;
const SPRITE_CELL = SPRITE_SPAN * CELL;
export const SPRITE_SIDE = SPRITE_CELL - SPACING;
/** Where in its tile each sprite has its anchor. */
export const SPRITE_ANCHOR: Point = { x: 35, y: 52 };
const SPRITE_COLUMNS = COLUMNS / SPRITE_SPAN;

export const ALPHABET = Object.keys(LETTERS);
/** The letters have the first rows to themselves, where they are easy to find. */
export const FIRST_ART = Math.ceil(ALPHABET.length / COLUMNS) * COLUMNS;
const FIRST_SPRITE = Math.ceil((FIRST_ART + TILES_PER_BIOME) / COLUMNS / SPRITE_SPAN) * SPRITE_COLUMNS;

/** The neighbours in the order of a Wang id: clockwise from the top. A corner is wall only with both its sides. */
const { N, W, E, S, NW, NE, SW, SE } = Around;
const WANG_ORDER = [N, N | NE | E, E, E | SE | S, S, S | SW | W, W, W | NW | N];

/** The properties of each group of tiles that says something about the room. With a letter, it can be sketched with. */
const GROUP_DETAILS: Partial<Record<TileGroup, Details>> = {
  floor: { [SKETCH]: '.' },
  wall: { [SKETCH]: '#', collides: true },
  ...Object.fromEntries(
    GROUNDS.filter(({ name, glyph }) => LETTERS[glyph]?.name === name).map(({ name, glyph, deadly }) => [
      name,
      { [SKETCH]: glyph, ...(deadly && { deadly }) },
    ]),
  ),
};

/**
 * The two tilesets of a map. They share one image, which has the letters of a sketch, then the biome's tiles, and then
 * the sprites on a coarser grid. Where each lies is known without the art.
 */
export class Tilesets {
  readonly biome: BiomeName;
  readonly sprites: string[];
  /** Of the image, in pixels. */
  readonly size: Size;

  constructor(biome: BiomeName) {
    this.biome = biome;
    this.sprites = spritesOf(biome);
    const rows = Math.ceil((FIRST_SPRITE + this.sprites.length) / SPRITE_COLUMNS);
    this.size = { width: COLUMNS * CELL, height: rows * SPRITE_CELL };
  }

  gidOfLetter(letter: string): number {
    return FIRST_GID + ALPHABET.indexOf(letter);
  }

  /** `tile` is one of the auto-tiler's indexes. */
  gidOfArt(tile: number): number {
    return FIRST_GID + this.idOfArt(tile);
  }

  /** Undefined for an enemy from the caller's own table. */
  gidOfSprite(name: string): number | undefined {
    const place = this.sprites.indexOf(name);
    return place < 0 ? undefined : FIRST_GID + this.countOf(CELL) + FIRST_SPRITE + place;
  }

  /** The top left pixel of a sprite's tile. */
  cornerOfSprite(place: number): Point {
    const id = FIRST_SPRITE + place;
    const start = (lane: number): number => SPACING / 2 + lane * SPRITE_CELL;
    return { x: start(id % SPRITE_COLUMNS), y: start(Math.floor(id / SPRITE_COLUMNS)) };
  }

  /** As Tiled embeds them in a map. `image` is the file's name, relative to the map. */
  toJson(image: string): object[] {
    const grid = (cell: number): object => ({
      image,
      imagewidth: this.size.width,
      imageheight: this.size.height,
      tilewidth: cell - SPACING,
      tileheight: cell - SPACING,
      margin: SPACING / 2,
      spacing: SPACING,
      columns: this.size.width / cell,
      tilecount: this.countOf(cell),
    });
    const sprites = this.sprites.map((type, place) => ({ id: FIRST_SPRITE + place, type }));
    return [
      { firstgid: FIRST_GID, name: this.biome, ...grid(CELL), tiles: this.tiles(), wangsets: [this.wallTerrain()] },
      { firstgid: FIRST_GID + this.countOf(CELL), name: 'sprites', ...grid(SPRITE_CELL), tiles: sprites },
    ];
  }

  private countOf(cell: number): number {
    return (this.size.width / cell) * (this.size.height / cell);
  }

  private idOfArt(tile: number): number {
    return FIRST_ART + tile - firstTile(this.biome);
  }

  private idsOf(group: TileGroup): number[] {
    const first = this.idOfArt(groupStarts(this.biome)[group]);
    return Array.from({ length: TILE_COUNTS[group] }, (_, place) => first + place);
  }

  private tiles(): object[] {
    const letters = ALPHABET.map((letter, id) => ({
      id,
      type: LETTERS[letter].name,
      properties: toProperties({ [SKETCH]: letter }),
    }));
    const art = Object.entries(GROUP_DETAILS).flatMap(([type, details]) =>
      this.idsOf(type as TileGroup).map((id) => ({ id, type, properties: toProperties(details) })),
    );
    return [...letters, ...art];
  }

  /** For Tiled's terrain brush. A wall on its own has no colour on any side, and so no place in the set. */
  private wallTerrain(): object {
    const wangtiles = this.idsOf('wall')
      .map((tileid, place) => {
        const open = WALL_SHAPES[Math.floor(place / SPAN.wall)];
        return { tileid, wangid: WANG_ORDER.map((bits) => Number((open & bits) === 0)) };
      })
      .filter(({ wangid }) => wangid.includes(1));
    const tile = ALPHABET.indexOf('#');
    return {
      name: 'walls',
      type: 'mixed',
      tile,
      colors: [{ name: 'wall', color: '#c8864a', probability: 1, tile }],
      wangtiles,
    };
  }
}
