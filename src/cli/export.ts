import { Option } from 'commander';
import { InputError } from '../core/input-error.ts';
import { isFloor, type Layout } from '../formats/arrangement.ts';
import { toAscii } from '../formats/ascii.ts';
import { toJsonLine } from '../formats/layout-json.ts';
import { toSketch } from '../formats/sketch.ts';
import { seedSeries } from '../generator/seed-series.ts';
import {
  choiceOption,
  countOption,
  formatOf,
  LOOKS,
  type OutputFlags,
  outputOptions,
  type PictureFlags,
} from './options.ts';
import { type Output, openOutput } from './output.ts';
import { withProgress } from './progress.ts';

export const FORMATS = { ascii: [], json: ['.json', '.jsonl'], tiled: ['.tmj'], png: ['.png'], sketch: [] } as const;

/** Text is written in pieces of about this many characters, as each write has a cost of its own. */
const BATCH = 1 << 16;

export interface ExportFlags extends OutputFlags<keyof typeof FORMATS>, PictureFlags {
  seed: string;
  details?: boolean;
}

export function exportOptions(): Option[] {
  return [
    ...outputOptions(FORMATS),
    countOption(),
    new Option('--details', 'in ASCII, add ground, props, pockets, squads, raids and rewards'),
    choiceOption('--look <name>', 'of a PNG; by default art for one layout that fits, else plan', LOOKS),
  ].map((each) => each.helpGroup('Output:'));
}

function* batches(layouts: Iterable<Layout>, toText: (layout: Layout) => string): Generator<string> {
  let batch = '';
  for (const layout of layouts) {
    batch += toText(layout);
    if (batch.length < BATCH) continue;
    yield batch;
    batch = '';
  }
  yield batch;
}

function asciiOf(layout: Layout, { count, details }: ExportFlags): string {
  const text = toAscii(layout, { details });
  return count === undefined ? text : `seed ${JSON.stringify(layout.seed)}\n${text}\n`;
}

function sketchOf(layout: Layout): string {
  if (isFloor(layout)) throw new InputError('--format', 'sketch is for one room; choose it with --room');
  return `${toSketch(layout).join('\n')}\n`;
}

function* layoutsOf(
  { seed, count }: ExportFlags,
  generate: (seed: string) => Layout,
  output: Output,
): Generator<Layout> {
  if (count === undefined) {
    yield generate(seed);
    return;
  }
  const seeds = seedSeries(seed, count);
  // On a terminal the layouts themselves show the progress.
  const indexes = output.isTerminal ? new Array(count).keys() : withProgress(count, 'layouts');
  for (const index of indexes) yield generate(seeds.at(index));
}

export async function exportLayouts(flags: ExportFlags, generate: (seed: string) => Layout): Promise<void> {
  const format = formatOf(flags, FORMATS);
  if (flags.look && format !== 'png') throw new InputError('--look', `is for --format png, not ${format}`);
  if (flags.details && format !== 'ascii') throw new InputError('--details', `is for --format ascii, not ${format}`);
  if (flags.count && format === 'sketch') throw new InputError('--format', 'sketch is for one room; leave out --count');
  const output = openOutput(flags.out);
  const layouts = layoutsOf(flags, generate, output);
  switch (format) {
    case 'ascii':
      return output.write(batches(layouts, (layout) => asciiOf(layout, flags)));
    case 'json':
      return output.write(batches(layouts, toJsonLine));
    case 'sketch':
      return output.write(batches(layouts, sketchOf));
    case 'tiled':
      return (await import('./export-tiled.ts')).exportTiled(layouts, output, flags.count);
    case 'png':
      return (await import('./export-png.ts')).exportPng(layouts, output, flags);
  }
}
