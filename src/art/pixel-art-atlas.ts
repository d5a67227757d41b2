import type { Point, Size } from '../core/grid.ts';

/** Where a sprite's frames lie in the atlas. Its size is that of each frame. */
export interface AtlasSprite extends Size {
  /** The top left corner of each frame. */
  frames: Point[];
  fps: number;
  once: boolean;
  anchor: Point;
}

/** A regular grid of tiles that starts at an image's top left corner. */
export interface TileGeometry {
  tileSize: number;
  margin: number;
  spacing: number;
  columns: number;
  count: number;
}

export interface AtlasData extends Size {
  tileset: TileGeometry;
  /** For each group of each biome, the cell of the grid at which it starts. Biomes share the groups that are alike. */
  groupCells: number[];
  sprites: Record<string, AtlasSprite>;
}

export interface Atlas extends AtlasData {
  url: string;
  /** The first frames of the title screen's sprites, each as a data URL. */
  early: Record<string, string>;
}

export const TILE_SIZE = 16;
