import { TILE_SIZE } from '../art/pixel-art-atlas.ts';
import type { Size } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { encodePng } from '../disk/encode-png.ts';
import { loadArt } from '../disk/load-art.ts';
import { type Arrangement, arrange, type Layout } from '../formats/arrangement.ts';
import { contactSheet, largerOf, sheetGrid } from '../formats/contact-sheet.ts';
import { artLook, roomArtOf } from '../formats/paint-room.ts';
import { planLook } from '../formats/plan.ts';
import { type PaintStyle, paintArrangement } from '../formats/sheet-picture.ts';
import type { LookName, PictureFlags } from './options.ts';
import type { Output } from './output.ts';

/** Painting and packing a picture takes about 16 bytes a pixel. */
const MOST_MEGAPIXELS = 32;
/** A plan is drawn at the larger scale up to this size. */
const ROOMY_MEGAPIXELS = 8;
const PLAN_SCALE = { tiny: 2, small: 4, large: 8 } as const;
const DEFLATE_LEVEL = 6;

const megapixels = ({ width, height }: Size, scale: number): number => (width * height * scale * scale) / 1e6;

function checkFits(size: Size, look: LookName | undefined, leastScale: number): void {
  const needed = megapixels(size, look === 'art' ? TILE_SIZE : leastScale);
  if (needed <= MOST_MEGAPIXELS) return;
  const problem = `needs a picture of at least ${Math.ceil(needed)} megapixels, and the limit is ${MOST_MEGAPIXELS}`;
  if (megapixels(size, leastScale) <= MOST_MEGAPIXELS)
    throw new InputError('--look art', `${problem}; use --look plan`);
  throw new InputError('--count', `${problem}; ask for fewer or smaller layouts`);
}

/** Floors differ in size, so each is checked as it comes. The first nearly always settles it. */
function gatherSheet(layouts: Iterable<Layout>, count: number, look: LookName | undefined): Arrangement {
  const frames: Arrangement[] = [];
  let largest = { width: 0, height: 0 };
  for (const layout of layouts) {
    const frame = arrange(layout);
    largest = largerOf(largest, frame);
    checkFits(sheetGrid(largest, count), look, PLAN_SCALE.small);
    frames.push(frame);
  }
  return contactSheet(frames);
}

function chooseLook(size: Size, { look, count }: PictureFlags): PaintStyle {
  // The largest map fits at the tiny scale, so a plan of one layout is never refused.
  checkFits(size, look, PLAN_SCALE.tiny);
  const suitsArt = count === undefined && megapixels(size, TILE_SIZE) <= MOST_MEGAPIXELS;
  if (look === 'art' || (look === undefined && suitsArt)) return artLook(roomArtOf(loadArt()));
  const roomy = megapixels(size, PLAN_SCALE.large) <= ROOMY_MEGAPIXELS;
  const least = megapixels(size, PLAN_SCALE.small) <= MOST_MEGAPIXELS ? PLAN_SCALE.small : PLAN_SCALE.tiny;
  return planLook(roomy ? PLAN_SCALE.large : least, look === 'moles' ? 'moles' : 'tiles');
}

/** `gather` may take long, so it is called only if there is somewhere to write to. */
export async function writePng(gather: () => Arrangement, output: Output, flags: PictureFlags): Promise<void> {
  if (output.isTerminal)
    throw new InputError('--format png', 'cannot be shown in a terminal; add --out FILE, or redirect it');
  const sheet = gather();
  await output.write([encodePng(paintArrangement(sheet, chooseLook(sheet, flags)), DEFLATE_LEVEL)]);
}

export function exportPng(layouts: Iterable<Layout>, output: Output, flags: PictureFlags): Promise<void> {
  const { count, look } = flags;
  const gather = (): Arrangement =>
    count === undefined ? arrange([...layouts][0]) : gatherSheet(layouts, count, look);
  return writePng(gather, output, flags);
}
