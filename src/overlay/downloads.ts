import { arrange, isFloor, type Layout } from '../formats/arrangement.ts';
import { toAscii } from '../formats/ascii.ts';
import { toJsonLine } from '../formats/layout-json.ts';
import type { Picture } from '../formats/pixel-art.ts';
import { planLook } from '../formats/plan.ts';
import { type Look, paintArrangement } from '../formats/sheet-picture.ts';
import { putPicture } from './drawing/plan-canvas.ts';
import { make } from './widgets.ts';

const PLAN_SCALE = 8;
/** A browser may read a download some time after the click. */
const KEPT_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  make('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

async function downloadPicture(name: string, picture: Picture): Promise<void> {
  const png = await new Promise<Blob | null>((done) => putPicture(make('canvas'), picture).toBlob(done));
  if (!png) throw new Error(`this browser cannot make a picture of ${picture.width}x${picture.height} pixels`);
  download(name, png);
}

const paint = (layout: Layout, look: Look): Picture => paintArrangement(arrange(layout), look);

/** Of the seed, only what is safe in a file's name on any system. */
export function nameFor(layout: Layout): string {
  const seed = layout.seed.replace(/[^\p{L}\p{N}]+/gu, '-').replace(/^-|-$/g, '');
  return [isFloor(layout) ? `floor-${layout.depth}` : 'room', ...(seed ? [[...seed].slice(0, 40).join('')] : [])].join(
    '-',
  );
}

/** Each of the command line's formats, by the name on its button. `name` has no ending. */
export const EXPORTS: Readonly<Record<string, (layout: Layout, name: string) => Promise<void>>> = {
  ASCII: async (layout, name) => download(`${name}.txt`, toAscii(layout)),
  JSON: async (layout, name) => download(`${name}.json`, toJsonLine(layout)),
  async Tiled(layout, name): Promise<void> {
    const { tiledFiles } = await import('./art-exports.ts');
    const image = `${name}-tileset.png`;
    const { map, picture } = tiledFiles(layout, image);
    download(`${name}.tmj`, map);
    await downloadPicture(image, picture);
  },
  async 'PNG art'(layout, name): Promise<void> {
    const { look } = await import('./art-exports.ts');
    await downloadPicture(`${name}.png`, paint(layout, look));
  },
  'PNG plan': (layout, name) => downloadPicture(`${name}-plan.png`, paint(layout, planLook(PLAN_SCALE, 'tiles'))),
  'PNG moles': (layout, name) => downloadPicture(`${name}-moles.png`, paint(layout, planLook(PLAN_SCALE, 'moles'))),
};
