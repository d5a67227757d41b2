import { GLYPH, letter } from '../art/lettering.ts';
import { blankPicture, stamp } from '../art/picture.ts';
import type { Picture } from '../art/pixel-art.ts';
import type { AnyRoom } from '../generator/layout.ts';
import { type Arrangement, type Caption, GAP } from './arrangement.ts';

/** A way to paint rooms. */
export interface PaintStyle {
  /** Pixels a tile: 2, or a multiple of four. */
  scale: number;
  background: number;
  /** What the colours stand for, where that needs saying. */
  legend: Readonly<Record<string, number>>;
  paintRoom(room: AnyRoom): Picture;
}

const CAPTION_COLOUR = 0xb7c2d0ff;

interface Note extends Caption {
  colour: number;
}

/** How many tiles a letter takes, where a tile is too small to hold one. */
const stretchAt = (scale: number): number => Math.max(1, GLYPH.advance / scale);

/** Each name in its own colour, in as many lines below the rooms as it takes. */
function legendBelow({ width, height, placed }: Arrangement, { legend, scale }: PaintStyle): Note[] {
  const stretch = stretchAt(scale);
  const left = Math.max(1, Math.min(GAP, placed[0].x));
  const pen = { x: left, y: height + GAP };
  return Object.entries(legend).map(([text, colour]) => {
    if (pen.x + text.length * stretch > width) Object.assign(pen, { x: left, y: pen.y + GAP * stretch });
    const note = { text, colour, ...pen };
    pen.x += (text.length + 2) * stretch;
    return note;
  });
}

export function paintArrangement(arrangement: Arrangement, style: PaintStyle): Picture {
  const { scale } = style;
  const legend = legendBelow(arrangement, style);
  const width = arrangement.width * scale;
  const height = Math.max(arrangement.height, ...legend.map(({ y }) => y + GAP)) * scale;
  const picture = blankPicture({ width, height }, style.background);

  for (const { room, x, y } of arrangement.placed)
    stamp(picture, style.paintRoom(room), { x: x * scale, y: y * scale });

  const zoom = (scale * stretchAt(scale)) / GLYPH.advance;
  const captions = arrangement.captions.map((caption) => ({ ...caption, colour: CAPTION_COLOUR }));
  for (const { text, x, y, colour } of [...captions, ...legend]) {
    // A glyph is a little taller than a tile, so it stands one dot clear of the row below.
    letter(picture, text, { x: x * scale, y: (y + 1) * scale - (GLYPH.height + 1) * zoom, zoom, colour });
  }
  return picture;
}
