import type { Command } from 'commander';
import type { Size } from '../core/grid.ts';
import { ALL_SIDES } from '../core/sides.ts';
import { arrangeTiles, tilesAsFloor, tilesToAscii, tilesToSketches } from '../formats/tile-sheet.ts';
import type { FillName } from '../generator/geomorphs/fills/fills.ts';
import { geomorphTile } from '../generator/geomorphs/tile-set.ts';
import { checkOptions } from '../generator/options.ts';
import { FORMATS } from './export.ts';
import { fillOption, tileSizeOption } from './map-command.ts';
import {
  examples,
  formatOf,
  type OutputFlags,
  outputOptions,
  type SettingFlags,
  settingOptions,
  withOptions,
} from './options.ts';
import { openOutput } from './output.ts';
import { settingFrom } from './tuning.ts';

interface TilesFlags extends SettingFlags, OutputFlags<keyof typeof FORMATS> {
  size?: Size;
  fill?: FillName[];
}

async function exportTiles(flags: TilesFlags): Promise<void> {
  const format = formatOf(flags, FORMATS);
  const options = { seed: flags.seed, fill: flags.fill, ...(await settingFrom(flags)) };
  const tiles = Array.from({ length: ALL_SIDES + 1 }, (_, mask) => geomorphTile({ ...options, ...flags.size, mask }));
  const output = openOutput(flags.out);
  const sheet = tilesAsFloor(tiles, checkOptions(options));
  switch (format) {
    case 'ascii':
      return output.write([tilesToAscii(tiles)]);
    case 'json':
      return output.write(tiles.map((tile) => `${JSON.stringify(tile)}\n`));
    case 'sketch':
      return output.write([tilesToSketches(tiles)]);
    case 'tiled':
      return (await import('./export-tiled.ts')).exportTiled([sheet], output);
    case 'png':
      return (await import('./export-png.ts')).writePng(() => arrangeTiles(sheet), output, {});
  }
}

export function addTilesCommand(program: Command): void {
  withOptions(program.command('tiles'), [
    ...settingOptions(),
    tileSizeOption('--size'),
    fillOption(),
    ...outputOptions(FORMATS).map((each) => each.helpGroup('Output:')),
  ])
    .description('generate the 16 geomorph tiles, with their templates')
    .addHelpText('after', examples('tiles --size 6x6 --fill scatter', 'tiles --size 11x11 --out tiles.png'))
    .action(exportTiles);
}
