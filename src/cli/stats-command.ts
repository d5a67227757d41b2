import type { Command } from 'commander';
import { InputError } from '../core/input-error.ts';
import { FIGURE_NAMES, FIGURES } from '../generator/figures.ts';
import { generateRoom } from '../generator/room.ts';
import { Sample, type Summary, sampleMask } from '../generator/sample.ts';
import { seedSeries } from '../generator/seed-series.ts';
import { shapeFrom } from './authored.ts';
import { type MapFlags, mapFrom, mapOptions } from './map-command.ts';
import {
  countOption,
  examples,
  outputOptions,
  type SettingFlags,
  type ShapeFlags,
  settingOptions,
  shapeOptions,
  withOptions,
} from './options.ts';
import { withProgress } from './progress.ts';
import { openReport, REPORT_FORMATS, type ReportFlags } from './report.ts';
import { table } from './table.ts';
import { settingFrom } from './tuning.ts';

/** A hundred rooms for each door mask. */
const DEFAULT_COUNT = 1500;

interface StatsFlags extends SettingFlags, ShapeFlags, MapFlags, ReportFlags {
  count: number;
}

function summaryTable({ rooms, retryRate, figures }: Summary): string {
  const rows = FIGURE_NAMES.map((name) => {
    const spread = figures[name];
    const values = [spread?.p5, spread?.median, spread?.p95, spread?.mean];
    return [name, ...values.map((value) => value?.toFixed(2) ?? '-'), FIGURES[name]];
  });
  const retries = `${Math.round(retryRate * rooms)} of ${rooms} rooms (${(retryRate * 100).toFixed(2)}%)`;
  return `${table([['figure', '5th', 'median', '95th', 'mean', ''], ...rows], [1, 2, 3, 4])}\nRetry rate: ${retries}\n`;
}

async function runStats(flags: StatsFlags, command: Command): Promise<void> {
  const writeReport = openReport(flags, summaryTable);
  const seeds = seedSeries(flags.seed, flags.count);
  const setting = await settingFrom(flags);
  const isMap = flags.tiles || flags.tileSize || flags.fill;
  if (isMap && flags.sketch) throw new InputError('--sketch', 'is for a room, not for a map');
  const shape = shapeFrom(flags, command);
  const sample = new Sample(seeds.count);
  for (const index of withProgress(seeds.count, 'rooms')) {
    const mask = flags.doors ?? (flags.sketch ? undefined : sampleMask(index));
    const options = { seed: seeds.at(index), mask, ...setting };
    sample.add(isMap ? mapFrom(flags, options) : generateRoom({ ...shape, ...options }));
  }
  await writeReport(sample.summarise());
}

export function addStatsCommand(program: Command): void {
  withOptions(program.command('stats'), [
    ...settingOptions(),
    ...shapeOptions('all 15 masks in turn'),
    ...mapOptions('measure maps of this many geomorph tiles, in place of rooms').map((each) =>
      each.conflicts(['size', 'style']),
    ),
    countOption().default(DEFAULT_COUNT),
    ...outputOptions(REPORT_FORMATS),
  ])
    .description('measure rooms over many seeds')
    .addHelpText('after', examples('stats --biome grotto', 'stats --set loops=1 --count 3000 --format json'))
    .action(runStats);
}
