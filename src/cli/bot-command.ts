import type { Command } from 'commander';
import type { DepthSpread, FloorFigures, Report } from '../bot/report.ts';
import { biomeAt } from '../content/biomes.ts';
import { STYLE_NAMES, type StyleName } from '../content/bot-styles.ts';
import type { HeroKind } from '../content/heroes.ts';
import { FIRST_HERO, HERO_KINDS } from '../content/heroes.ts';
import { WEAPON_IDS, type WeaponId } from '../content/weapons.ts';
import { InputError } from '../core/input-error.ts';
import { LIMITS } from '../generator/options.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { paramsFor } from '../generator/params/tuning.ts';
import { seedSeries } from '../generator/seed-series.ts';
import {
  choiceOption,
  examples,
  numberOption,
  outputOptions,
  type SettingFlags,
  settingOptions,
  withOptions,
} from './options.ts';
import { withProgress } from './progress.ts';
import { openReport, REPORT_FORMATS, type ReportFlags } from './report.ts';
import { table } from './table.ts';
import { settingFrom } from './tuning.ts';

const RUNS = { min: 1, max: 10_000, step: 1 };
const FLOORS = { min: 1, max: 10_000, step: 1 };
const JOBS = { min: 1, max: 256, step: 1 };
const DEFAULT_RUNS = 6;
const DEFAULT_FLOORS = 60;
const MOST_FLOOR_ROWS = 60;

interface BotFlags extends SettingFlags, ReportFlags {
  runs: number;
  jobs: number;
  style: StyleName;
  hero: HeroKind;
  floors?: number;
  weapon?: WeaponId;
  invulnerable?: true;
}

function spreadRow(name: string, { runs, lowest, median, mean, highest }: DepthSpread): string[] {
  return [name, ...[runs, lowest, median, mean.toFixed(1), highest].map(String)];
}

function floorRow({ depth, reached, cleared, died, seconds }: FloorFigures): string[] {
  return [depth, reached, cleared, died, seconds ?? '-'].map(String);
}

function paceRows({ pace, floorSeconds, minutes }: Report): string[][] {
  const percent = (share: number | null): string => (share === null ? '-' : `${Math.round(100 * share)}%`);
  const time = (seconds: number | null): string => (seconds === null ? '-' : `${Math.round(seconds)} s`);
  return [
    ['an enemy is awake', percent(pace.fighting)],
    ['three or more are, outside lairs', percent(pace.crowded)],
    ['digs begun in a fight', percent(pace.digsInFight)],
    ['damage by ground, props and rock', percent(pace.byGround)],
    ['each pick or purchase', time(pace.secondsPerChoice)],
    ['median floor', time(floorSeconds)],
    ['mean run', `${minutes} min`],
  ];
}

function reportTables(report: Report): string {
  const { overall, weapons, floors, deaths, runs, stuck, won } = report;
  const spreads = Object.entries({ ...weapons, all: overall }).map(([name, spread]) => spreadRow(name, spread));
  const shown = floors.slice(0, MOST_FLOOR_ROWS).map(floorRow);
  const unshown = floors.length - shown.length;
  const causes = deaths.map(({ cause, runs }) => [cause, String(runs)]);
  const cleared = floors.reduce((sum, floor) => sum + floor.cleared, 0);
  const stalls = runs.filter(({ ending }) => ending === 'stuck');
  return [
    table([['weapon', 'runs', 'lowest', 'median', 'mean', 'highest'], ...spreads], [1, 2, 3, 4, 5]),
    table([['floor', 'reached', 'cleared', 'died', 'median seconds'], ...shown], [0, 1, 2, 3, 4]) +
      (unshown > 0 ? `and ${unshown} more, which --format json lists\n` : ''),
    ...(causes.length > 0 ? [table([['killed by', 'runs'], ...causes], [1])] : []),
    table([['pace', ''], ...paceRows(report)], [1]),
    `Runs won: ${won}\nFloors cleared: ${cleared}\nRuns stuck: ${stuck}\n` +
      stalls.map(({ seed, weapon, depth }) => `  seed ${seed}, ${weapon}, floor ${depth}\n`).join(''),
  ].join('\n');
}

function floorsToPlay({ floors, depth }: BotFlags): number {
  const left = LIMITS.depth.max - depth + 1;
  if (floors !== undefined && floors > left) {
    throw new InputError('--floors', `must be at most ${left} from floor ${depth}, not ${floors}`);
  }
  return floors ?? Math.min(DEFAULT_FLOORS, left);
}

/** A tuning may suit one biome and not the next, which must not come to light minutes into a run. */
function checkBiomesAhead({ depth, biome }: BotFlags, floors: number, tuning: Tuning): void {
  for (let floor = 0; floor < floors; floor++) paramsFor(biome ?? biomeAt(depth + floor), tuning);
}

async function runBot(flags: BotFlags): Promise<void> {
  const { invulnerable, style, hero } = flags;
  const writeReport = openReport(flags, reportTables);
  const seeds = seedSeries(flags.seed, flags.runs);
  const floors = floorsToPlay(flags);
  const setting = await settingFrom(flags);
  checkBiomesAhead(flags, floors, setting);
  // Loaded only here, so that the other commands start without the rules.
  const { playRuns } = await import('./bot-jobs.ts');
  const { reportOn } = await import('../bot/report.ts');
  // An invulnerable run is long and its length is known, so there it is floors that are counted.
  const progress = invulnerable ? withProgress(seeds.count * floors, 'floors') : withProgress(seeds.count, 'runs');
  const orders = Array.from({ length: seeds.count }, (_, index) => {
    const weapon = flags.weapon ?? WEAPON_IDS[index % WEAPON_IDS.length];
    return { ...setting, seed: seeds.at(index), style, hero, weapon, floors, invulnerable };
  });
  if (!invulnerable) progress.next();
  const runs = await playRuns(orders, flags.jobs, {
    onFloor: () => invulnerable && progress.next(),
    onRun: () => invulnerable || progress.next(),
  });
  progress.return(undefined);
  await writeReport(reportOn(runs, flags.depth));
}

export function addBotCommand(program: Command): void {
  withOptions(program.command('bot'), [
    ...settingOptions(),
    numberOption('--runs <n>', 'play the seeds SEED-1 to SEED-N', RUNS).default(DEFAULT_RUNS),
    numberOption('--floors <n>', `end a run after this many floors (default: ${DEFAULT_FLOORS})`, FLOORS),
    choiceOption('--style <name>', 'how the bot plays', STYLE_NAMES).default('skilled'),
    choiceOption('--hero <name>', 'who the bot plays as', HERO_KINDS).default(FIRST_HERO),
    numberOption('--jobs <n>', 'play this many runs at once', JOBS).default(1),
    choiceOption('--weapon <name>', 'what the bot carries (default: each in turn)', WEAPON_IDS),
    ...outputOptions(REPORT_FORMATS),
  ])
    .option('--invulnerable', 'hits land, but take no health')
    .description('let the bot play, and report how far it climbs')
    .addHelpText('after', examples('bot --runs 3 --floors 2', 'bot --invulnerable --runs 1 --depth 12 --floors 1'))
    .action(runBot);
}
