import type { Picture } from '../art/pixel-art.ts';
import { el } from '../dom/elements.ts';
import { arrange, type Layout } from '../formats/arrangement.ts';
import { toAscii } from '../formats/ascii.ts';
import { toJsonLine } from '../formats/layout-json.ts';
import { artLook } from '../formats/paint-room.ts';
import { planLook } from '../formats/plan.ts';
import { type PaintStyle, paintArrangement } from '../formats/sheet-picture.ts';
import { arrangeTiles, tilesToAscii } from '../formats/tile-sheet.ts';
import { tiledFilesOf } from '../formats/tiled-files.ts';
import type { TileJson } from '../generator/geomorphs/tile-set.ts';
import type { Floor } from '../generator/layout.ts';
import { loadAtlasArt } from './atlas-art.ts';
import { putPicture } from './drawing/plan-canvas.ts';

const PLAN_SCALE = 8;

/** Contents by file name. */
export type Files = Record<string, string | Blob>;

async function toPng(picture: Picture): Promise<Blob> {
  const png = await new Promise<Blob | null>((done) => putPicture(el('canvas'), picture).toBlob(done));
  if (!png) throw new Error(`this browser cannot make a picture of ${picture.width}x${picture.height} pixels`);
  return png;
}

const paint = (layout: Layout, look: PaintStyle): Promise<Blob> => toPng(paintArrangement(arrange(layout), look));

/** Each of the command line's formats, by the name on its button. `name` has no ending. */
export const EXPORTS: Readonly<Record<string, (layout: Layout, name: string) => Promise<Files>>> = {
  ASCII: async (layout, name) => ({ [`${name}.txt`]: toAscii(layout) }),
  'ASCII details': async (layout, name) => ({ [`${name}-details.txt`]: toAscii(layout, { details: true }) }),
  JSON: async (layout, name) => ({ [`${name}.json`]: toJsonLine(layout) }),
  async Tiled(layout, name): Promise<Files> {
    const image = `${name}-tileset.png`;
    const { map, picture } = tiledFilesOf(await loadAtlasArt(), layout, image);
    return { [`${name}.tmj`]: map, [image]: await toPng(picture) };
  },
  'PNG art': async (layout, name) => ({ [`${name}.png`]: await paint(layout, artLook(await loadAtlasArt())) }),
  'PNG plan': async (layout, name) => ({ [`${name}-plan.png`]: await paint(layout, planLook(PLAN_SCALE, 'tiles')) }),
  'PNG moles': async (layout, name) => ({ [`${name}-moles.png`]: await paint(layout, planLook(PLAN_SCALE, 'moles')) }),
};

/** The same for the set of 16 geomorph tiles. */
export const TILE_EXPORTS: Readonly<
  Record<string, (tiles: readonly TileJson[], set: Floor, name: string) => Promise<Files>>
> = {
  ASCII: async (tiles, _, name) => ({ [`${name}.txt`]: tilesToAscii(tiles) }),
  JSON: async (tiles, _, name) => ({ [`${name}.jsonl`]: tiles.map((tile) => `${JSON.stringify(tile)}\n`).join('') }),
  Tiled: (_, set, name) => EXPORTS.Tiled(set, name),
  'PNG art': async (_, set, name) => ({
    [`${name}.png`]: await toPng(paintArrangement(arrangeTiles(set), artLook(await loadAtlasArt()))),
  }),
};
