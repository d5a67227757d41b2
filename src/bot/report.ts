import { WEAPON_IDS, type WeaponId } from '../content/weapons.ts';
import type { BotRun } from './play-run.ts';

export interface DepthSpread {
  runs: number;
  lowest: number;
  median: number;
  highest: number;
}

export interface FloorFigures {
  depth: number;
  reached: number;
  cleared: number;
  /** The median game time of the runs that cleared it, or null if none did. */
  seconds: number | null;
}

export interface Report {
  stuck: number;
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

function spreadOf(runs: readonly BotRun[]): DepthSpread {
  const depths = runs.map(({ depth }) => depth).sort((a, b) => a - b);
  return { runs: runs.length, lowest: depths[0], median: median(depths), highest: depths[depths.length - 1] };
}

function floorFigures(runs: readonly BotRun[], first: number): FloorFigures[] {
  const floors: FloorFigures[] = [];
  for (let index = 0, left = runs; left.length > 0; index++) {
    const times = left.flatMap(({ seconds }) => seconds[index] ?? []);
    const seconds = times.length > 0 ? median(times) : null;
    floors.push({ depth: first + index, reached: left.length, cleared: times.length, seconds });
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
  return {
    stuck: runs.filter(({ ending }) => ending === 'stuck').length,
    depths: runs.map(({ depth }) => depth),
    overall: spreadOf(runs),
    weapons,
    floors: floorFigures(runs, first),
    deaths: causesOfDeath(runs),
    runs,
  };
}
