import type { Point, Size } from '../core/grid.ts';
import { InputError, quote } from '../core/input-error.ts';

/** Colours as 0xRRGGBBAA, by the character that stands for each. */
export type Palette = ReadonlyMap<string, number>;

/** Pixels row by row, as 0xRRGGBBAA. */
export interface Picture extends Size {
  pixels: Uint32Array;
}

export interface Sprite {
  name: string;
  /** All of one size. */
  frames: Picture[];
  fps: number;
  /** The animation stops on its last frame. */
  once: boolean;
  /** The pixel that sits on the thing's position. */
  anchor: Point;
}

export interface TextFile {
  path: string;
  text: string;
}

interface Line {
  /** The file and line number, for messages. */
  place: string;
  text: string;
}

export const CLEAR = 0;
const DEFAULT_FPS = 8;

function linesOf({ path, text }: TextFile): Line[] {
  return text
    .split('\n')
    .map((line, index) => ({ place: `${path}:${index + 1}`, text: line.trim() }))
    .filter((line) => line.text !== '' && !line.text.startsWith('#'));
}

export function parsePalette(file: TextFile): Palette {
  const palette = new Map([['.', CLEAR]]);
  for (const { place, text } of linesOf(file)) {
    const [, key, hex] = /^([^\s@]) ([0-9a-f]{6}) \S+$/i.exec(text) ?? [];
    if (!key) throw new InputError(place, `must be a character, six hex digits and a name, not ${quote(text)}`);
    if (palette.has(key)) throw new InputError(place, `uses ${quote(key)}, which is taken`);
    palette.set(key, Number.parseInt(`${hex}ff`, 16));
  }
  return palette;
}

function parseFrames(rows: Line[], palette: Palette): Picture[] {
  const first = rows[0].text.split(' ');
  const width = first[0].length;
  const frames = first.map(() => ({ width, height: rows.length, pixels: new Uint32Array(width * rows.length) }));
  rows.forEach(({ place, text }, y) => {
    const parts = text.split(' ');
    if (parts.length !== frames.length) {
      throw new InputError(
        place,
        `must have as many frames as the sprite's first row: ${frames.length}, not ${parts.length}`,
      );
    }
    parts.forEach((part, frame) => {
      if (part.length !== width) {
        throw new InputError(place, `must have a width of ${width} in frame ${frame}, not ${part.length}`);
      }
      for (let x = 0; x < width; x++) {
        const colour = palette.get(part[x]);
        if (colour === undefined) throw new InputError(place, `uses ${quote(part[x])}, which is not in the palette`);
        frames[frame].pixels[y * width + x] = colour;
      }
    });
  });
  return frames;
}

function parseSprite([header, ...rows]: Line[], palette: Palette): Sprite {
  const [mark, name = '', ...options] = header.text.split(/\s+/);
  if (mark !== '@' || !/^[\w-]+(\/[\w-]+)*$/.test(name)) {
    throw new InputError(header.place, `must start a sprite, as in "@ prop/stairs", not ${quote(header.text)}`);
  }
  if (rows.length === 0) throw new InputError(header.place, `starts ${name}, which has no rows`);
  const frames = parseFrames(rows, palette);
  const anchor = { x: frames[0].width >> 1, y: frames[0].height >> 1 };
  const sprite = { name, frames, fps: DEFAULT_FPS, once: false, anchor };
  for (const option of options) {
    const [, fps] = /^fps=([1-9]\d*)$/.exec(option) ?? [];
    const [, x, y] = /^anchor=(-?\d+),(-?\d+)$/.exec(option) ?? [];
    if (option === 'once') sprite.once = true;
    else if (fps) sprite.fps = Number(fps);
    else if (x) sprite.anchor = { x: Number(x), y: Number(y) };
    else throw new InputError(header.place, `has the option ${quote(option)}; use fps=N, once or anchor=X,Y`);
  }
  return sprite;
}

/** Every sprite of the given files, by name. The format is described in docs/art.md. */
export function parseSprites(files: readonly TextFile[], palette: Palette): Map<string, Sprite> {
  const sprites = new Map<string, Sprite>();
  for (const file of files) {
    const blocks: Line[][] = [];
    for (const line of linesOf(file)) {
      if (line.text.startsWith('@') || blocks.length === 0) blocks.push([]);
      blocks[blocks.length - 1].push(line);
    }
    for (const block of blocks) {
      const sprite = parseSprite(block, palette);
      if (sprites.has(sprite.name)) throw new InputError(block[0].place, `names ${sprite.name}, which is taken`);
      sprites.set(sprite.name, sprite);
    }
  }
  return sprites;
}
