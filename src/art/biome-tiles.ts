import type { BiomeName } from '../content/biomes.ts';
import { InputError } from '../core/input-error.ts';
import { SIDES, WEST } from '../core/sides.ts';
import { type Art, inkOf, spriteOf } from './art.ts';
import {
  forGroundGroups,
  PATCHES,
  SHADOW_SHAPES,
  SPAN,
  TILE_COUNTS,
  TILE_GROUPS,
  type TileGroup,
} from './auto-tile-set.ts';
import { bedTiles } from './bed-tiles.ts';
import { BIOME_LOOKS } from './biome-looks.ts';
import { BEDS, type Bed, type BedName } from './ground-looks.ts';
import { paintTile, pixelAt } from './picture.ts';
import type { Picture } from './pixel-art.ts';
import { TILE_SIZE } from './pixel-art-atlas.ts';
import { beyondTile, gloomTile, shadowTile, turnTo } from './shade-tiles.ts';
import { wallTiles } from './wall-tiles.ts';

/** What a piece of tile art must measure, in tiles. A rim may have any height. */
interface Measure {
  columns: number;
  rows?: number;
  frames?: number;
}

function framesOf(art: Art, name: string, { columns, rows, frames = 1 }: Measure): Picture[] {
  const found = spriteOf(art, name).frames;
  const width = columns * TILE_SIZE;
  const height = rows ? rows * TILE_SIZE : found[0].height;
  if (found.length === frames && found[0].width === width && found[0].height === height) return found;
  const actual = `${found.length} of ${found[0].width}x${found[0].height}`;
  throw new InputError(name, `must have ${frames} of ${width}x${height} as its frames, not ${actual}`);
}

function cutIntoTiles(sheet: Picture): Picture[] {
  const tiles: Picture[] = [];
  for (let top = 0; top < sheet.height; top += TILE_SIZE) {
    for (let left = 0; left < sheet.width; left += TILE_SIZE) {
      tiles.push(paintTile((x, y) => pixelAt(sheet, left + x, top + y)));
    }
  }
  return tiles;
}

/** All of a biome's tiles, in the order in which the auto-tiler numbers them. */
export function biomeTiles(art: Art, biome: BiomeName): Picture[] {
  const ink = inkOf(art);
  const piece = (name: string, measure: Measure): Picture[] => {
    const [own, shared] = [`tile/${biome}/${name}`, `tile/any/${name}`];
    return framesOf(art, !art.sprites.has(own) && art.sprites.has(shared) ? shared : own, measure);
  };
  const squares = (name: string, span: number, frames?: number): Picture[] =>
    piece(name, { columns: span, rows: span, frames }).flatMap(cutIntoTiles);
  const bed = (name: BedName): Picture[] => {
    const { radius, frames, sunken }: Bed = BEDS[name];
    const edges = piece(`${name}-edge`, { columns: 1, frames });
    const face = sunken && piece(`${name}-face`, { columns: 1 })[0];
    return squares(name, 1, frames).flatMap((surface, frame) =>
      bedTiles({ surface, edge: edges[frame], face, radius }),
    );
  };
  const groups: Record<TileGroup, Picture[]> = {
    floor: squares('floor', SPAN.floor),
    patch: squares('patch', SPAN.patch, PATCHES),
    scatter: squares('scatter', 1, TILE_COUNTS.scatter),
    threshold: SIDES.map((side) => turnTo(side, squares('threshold', 1)[0])),
    shadow: SHADOW_SHAPES.map((open) => shadowTile(ink, open)),
    beyond: SIDES.map((side) => turnTo(side, beyondTile(ink))),
    rock: squares('rock', SPAN.rock),
    gloom: Array.from({ length: TILE_COUNTS.gloom }, (_, dark) => gloomTile(ink, dark)),
    wall: wallTiles({
      rim: piece('rim', { columns: SPAN.wall })[0],
      face: piece('face', { columns: SPAN.wall, rows: 1 })[0],
      foot: pixelAt(spriteOf(art, `tile/${biome}/foot`).frames[0], 0, 0),
      radius: BIOME_LOOKS[biome].cornerRadius,
    }),
    ornament: squares('ornament', 1, TILE_COUNTS.ornament),
    jamb: squares('jamb', 1),
    hard: squares('hard', 1),
    strap: squares('strap', 1),
    scar: squares('scar', 1),
    bridge: squares('bridge', 1).flatMap((tile) => [tile, turnTo(WEST, tile)]),
    ...forGroundGroups(bed, (name) => squares(`${name}-cover`, 1, TILE_COUNTS[`${name}-cover`])),
  };
  return TILE_GROUPS.flatMap((group) => groups[group]);
}
