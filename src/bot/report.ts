import { WEAPON_IDS, type WeaponId } from '../content/weapons.ts';
import { STEPS_PER_SECOND } from '../rules/clock.ts';
import type { Pace } from './pace.ts';
import { paceOver } from './pace.ts';
import type { BotRun } from './play-run.ts';

export interface DepthSpread {
  runs: number;
  lowest: number;
  median: number;
  mean: number;
  highest: number;
}

export interface FloorFigures {
  depth: number;
  reached: number;
  cleared: number;
  died: number;
  /** The median game time of the runs that cleared it, or null if none did. */
  seconds: number | null;
}

export interface Report {
  stuck: number;
  won: number;
  /** The mean game time of a run. */
  minutes: number;
  /** The median game time of a cleared floor, or null if none was. */
  floorSeconds: number | null;
  pace: Pace;
  /** The highest floor of each run. */
  depths: number[];
  overall: DepthSpread;
  weapons: Partial<Record<WeaponId, DepthSpread>>;
  floors: FloorFigures[];
  /** The commonest first. */
  deaths: { cause: string; runs: number }[];
  runs: readonly BotRun[];
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function meanOf(values: readonly number[]): number {
  return Math.round((10 * values.reduce((sum, value) => sum + value, 0)) / values.length) / 10;
}

function spreadOf(runs: readonly BotRun[]): DepthSpread {
  const depths = runs.map(({ depth }) => depth).sort((a, b) => a - b);
  return {
    runs: runs.length,
    lowest: depths[0],
    median: median(depths),
    mean: meanOf(depths),
    highest: depths[depths.length - 1],
  };
}

function floorFigures(runs: readonly BotRun[], first: number): FloorFigures[] {
  const floors: FloorFigures[] = [];
  for (let index = 0, left = runs; left.length > 0; index++) {
    const times = left.flatMap(({ seconds }) => seconds[index] ?? []);
    const seconds = times.length > 0 ? median(times) : null;
    const died = left.filter(({ ending, depth }) => ending === 'died' && depth === first + index).length;
    floors.push({ depth: first + index, reached: left.length, cleared: times.length, died, seconds });
    left = left.filter(({ depth }) => depth > first + index);
  }
  return floors;
}

function causesOfDeath(runs: readonly BotRun[]): Report['deaths'] {
  const counts = new Map<string, number>();
  for (const { killedBy } of runs) if (killedBy) counts.set(killedBy, (counts.get(killedBy) ?? 0) + 1);
  return [...counts].map(([cause, count]) => ({ cause, runs: count })).sort((a, b) => b.runs - a.runs);
}

/** Sums up runs that all began on the floor `first`. */
export function reportOn(runs: readonly BotRun[], first: number): Report {
  const weapons: Report['weapons'] = {};
  for (const id of WEAPON_IDS) {
    const armed = runs.filter(({ weapon }) => weapon === id);
    if (armed.length > 0) weapons[id] = spreadOf(armed);
  }
  const times = runs.flatMap(({ seconds }) => seconds);
  return {
    stuck: runs.filter(({ ending }) => ending === 'stuck').length,
    won: runs.filter(({ won }) => won).length,
    minutes: meanOf(runs.map(({ tally }) => tally.steps / STEPS_PER_SECOND / 60)),
    floorSeconds: times.length > 0 ? median(times) : null,
    pace: paceOver(runs.map(({ tally }) => tally)),
    depths: runs.map(({ depth }) => depth),
    overall: spreadOf(runs),
    weapons,
    floors: floorFigures(runs, first),
    deaths: causesOfDeath(runs),
    runs,
  };
}
