import type { Command, Option } from 'commander';
import type { Size } from '../core/grid.ts';
import { InputError } from '../core/input-error.ts';
import { oneOf, parseDoors, sizeIn } from '../formats/values.ts';
import { FILL_NAMES, type FillName } from '../generator/geomorphs/fills/fills.ts';
import type { Room } from '../generator/layout.ts';
import { DEFAULT_MAP, generateMap, type MapOptions } from '../generator/map.ts';
import { LIMITS } from '../generator/options.ts';
import { type ExportFlags, exportLayouts, exportOptions } from './export.ts';
import { LEGEND } from './layout-commands.ts';
import { examples, option, type SettingFlags, settingOptions, withOptions } from './options.ts';
import { settingFrom } from './tuning.ts';

export interface MapFlags {
  tiles?: Size;
  tileSize?: Size;
  fill?: FillName[];
}

const COUNTS = { min: 1, max: Math.floor(LIMITS.mapSide.max / LIMITS.tileSide.min), step: 1 };

export function tileSizeOption(name: string): Option {
  const { min, max } = LIMITS.tileSide;
  const help = `of a geomorph tile, each side ${min} to ${max} (default: the tileSize parameter)`;
  return option(`${name} <WxH>`, help, sizeIn(LIMITS.tileSide, '6x6'));
}

export function fillOption(): Option {
  const help = `each geomorph tile draws one of these, parted by commas: ${FILL_NAMES.join(', ')}`;
  return option('--fill <names>', help, (key, text) => text.split(',').map((name) => oneOf(FILL_NAMES)(key, name)));
}

export function mapOptions(help: string): Option[] {
  return [option('--tiles <WxH>', help, sizeIn(COUNTS, '12x8')), tileSizeOption('--tile-size'), fillOption()];
}

/** How many tiles fit is known only once their size is, so it is the generator that refuses too many. */
export function mapFrom({ tiles, tileSize, fill }: MapFlags, options: MapOptions): Room {
  const shape = {
    columns: tiles?.width,
    rows: tiles?.height,
    tileWidth: tileSize?.width,
    tileHeight: tileSize?.height,
  };
  try {
    return generateMap({ ...options, ...shape, fill });
  } catch (error) {
    if (error instanceof InputError && error.key in shape) throw new InputError('--tiles:', error.message);
    throw error;
  }
}

export function addMapCommand(program: Command): void {
  const { columns, rows } = DEFAULT_MAP;
  withOptions(program.command('map'), [
    ...settingOptions(),
    ...mapOptions(`how many geomorph tiles lie across and down (default: ${columns}x${rows})`),
    option('--doors <sides>', 'any of N, W, E and S (default: NWES)', parseDoors),
    ...exportOptions(),
  ])
    .description('generate one seamless map of geomorph tiles')
    .addHelpText('after', LEGEND)
    .addHelpText('after', examples('map --tiles 8x3', 'map --tile-size 7x7 --fill cave,halls --out map.png'))
    .action(async (flags: SettingFlags & MapFlags & ExportFlags & { doors?: number }) => {
      const options = { mask: flags.doors, ...(await settingFrom(flags)) };
      await exportLayouts(flags, (seed) => mapFrom(flags, { seed, ...options }));
    });
}
