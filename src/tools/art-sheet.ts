import { writeFileSync } from 'node:fs';
import { InvalidArgumentError, program } from 'commander';
import { blankPicture, enlarge, stamp } from '../art/picture.ts';
import type { Picture, Sprite } from '../art/pixel-art.ts';
import { shelve } from '../art/shelves.ts';
import { InputError, quote } from '../core/input-error.ts';
import { encodePng } from '../disk/encode-png.ts';
import { loadArt } from '../disk/load-art.ts';

const SHEET_WIDTH = 1400;
const GAP = 6;
const GROUND = 0x3f3f5cff;
const LARGEST_SCALE = 16;

function filmStrip({ frames }: Sprite): Picture {
  const stride = frames[0].width + 1;
  const strip = blankPicture({ width: frames.length * stride - 1, height: frames[0].height });
  for (const [index, frame] of frames.entries()) stamp(strip, frame, { x: index * stride, y: 0 });
  return strip;
}

function writeSheet(prefixes: string[], { out, scale }: { out: string; scale: number }): void {
  const sprites = [...loadArt().sprites.values()].filter(
    ({ name }) => prefixes.length === 0 || prefixes.some((prefix) => name.startsWith(prefix)),
  );
  if (sprites.length === 0) throw new InputError('prefix', `${quote(prefixes.join(' '))} starts no sprite's name`);
  const strips = sprites.map(filmStrip);
  const width = Math.max(Math.floor(SHEET_WIDTH / scale), ...strips.map((strip) => strip.width + 2 * GAP));
  const { places, height } = shelve(strips, width, GAP);
  const sheet = blankPicture({ width, height }, GROUND);
  for (const [index, strip] of strips.entries()) stamp(sheet, strip, places[index]);
  writeFileSync(out, encodePng(enlarge(sheet, scale)));
  console.log(sprites.map(({ name }) => name).join(' '));
}

function parseScale(text: string): number {
  const scale = Number(text);
  if (Number.isInteger(scale) && scale >= 1 && scale <= LARGEST_SCALE) return scale;
  throw new InvalidArgumentError(`Use a whole number from 1 to ${LARGEST_SCALE}.`);
}

try {
  program
    .name('npm run art --')
    .description('Draws sprites enlarged, and prints their names in the order drawn.')
    .argument('[prefix...]', 'how the names start, such as enemy/bat')
    .requiredOption('--out <file>', 'the PNG to write')
    .option('--scale <n>', 'how many times to enlarge', parseScale, 5)
    .action(writeSheet)
    .parse();
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
