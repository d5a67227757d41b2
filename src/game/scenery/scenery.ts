import { hash, SPAN } from '../../art/auto-tile-set.ts';
import type { Mood } from '../../art/biome-looks.ts';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import { biomeSprites } from '../../art/sprite-names.ts';
import { Sight } from '../../rules/state.ts';
import type { LightField } from '../light/light-field.ts';
import { flicker } from '../light/torchlight.ts';
import type { Viewport } from '../viewport.ts';
import { Depth } from '../views/depths.ts';
import type { Painter } from '../views/painter.ts';
import type { Decor, Piece } from './dressing.ts';

/** What scenery needs of the stage, for one frame. */
interface StageView {
  painter: Painter;
  light: LightField;
  viewport: Viewport;
  decor: Decor;
  mood: Mood;
  time: number;
}

/** The side, in tiles, of the rock's texture, and of each square that holds a find or a mote. */
export const BLOCK = SPAN.rock;
const BURIED_PERCENT = 45;
const MOTE_SECONDS = 4;

function eachBlockInView(
  { viewport, decor }: Pick<StageView, 'viewport' | 'decor'>,
  visit: (x: number, y: number, roll: number) => void,
): void {
  const first = (pixel: number): number => Math.floor(pixel / TILE_SIZE / BLOCK) * BLOCK;
  for (let y = first(viewport.y); y * TILE_SIZE < viewport.y + viewport.height; y += BLOCK) {
    for (let x = first(viewport.x); x * TILE_SIZE < viewport.x + viewport.width; x += BLOCK)
      visit(x, y, hash(x, y, decor.variation));
  }
}

/** From 0 to 1, out of one byte of a roll. */
function shareOf(roll: number, byte: number): number {
  return ((roll >>> (8 * byte)) & 0xff) / 0xff;
}

/** The tower is solid stone, so rock fills the window however small the room is. The room's tiles lie on it. */
export function paintBedrock(view: Pick<StageView, 'painter' | 'viewport' | 'decor'>): void {
  const { painter, decor } = view;
  const { rock, buried } = biomeSprites(decor.biome);
  eachBlockInView(view, (x, y, roll) => {
    painter.paint(rock, { x: x + BLOCK / 2, y: y + BLOCK / 2 }, { depth: Depth.backdrop });
    if (roll % 100 >= BURIED_PERCENT) return;
    const at = { x: x + 0.7 + (BLOCK - 1.4) * shareOf(roll, 1), y: y + 0.5 + (BLOCK - 1) * shareOf(roll, 2) };
    painter.paint(buried, at, { depth: Depth.backdrop, frame: roll >>> 24, alpha: 0.85 });
  });
}

/** Dust, spores or embers. Where each is follows from the time alone. */
export function paintMotes(view: StageView): void {
  const { painter, light, mood, time } = view;
  eachBlockInView(view, (x, y, first) => {
    const lives = time / MOTE_SECONDS + shareOf(first, 0);
    const roll = hash(x, y, Math.floor(lives));
    const age = lives % 1;
    const at = {
      x: x + BLOCK * shareOf(roll, 0) + 0.4 * Math.sin(5 * age + roll),
      y: y + BLOCK * shareOf(roll, 1) - mood.motes.rise * MOTE_SECONDS * (age - 0.5),
    };
    const alpha = 0.4 * Math.sin(Math.PI * age) * light.seenAt(at);
    const frame = shareOf(roll, 2) < 0.75 ? 0 : 1;
    if (alpha > 0) painter.paint('fx/mote', at, { depth: Depth.glows + 1, frame, alpha, tint: mood.motes.colour });
  });
}

export function paintFlame({ painter, light, mood, time }: StageView, { name, at, roll, flame }: Piece): void {
  if (!flame) return;
  // A flame shows in its own colours once it has been seen.
  const seen = Math.max(light.seenAt(at), light.seenAt({ x: at.x - 0.5, y: flame.y }));
  const phase = roll % 7;
  painter.paint(name, at, { depth: seen > 0 ? Depth.glows + 1 : Depth.props + at.y, age: time + phase / 3 });
  const alpha = ((0.5 * seen) / Sight.Visible) * flicker(time, phase) ** 3;
  if (seen > 0) painter.glow(at, { colour: mood.halo, radius: flame.reach / 3, alpha, lift: 4 });
}
