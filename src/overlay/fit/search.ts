import { InputError } from '../../core/input-error.ts';
import { createRandom, pick, type Random } from '../../core/random.ts';
import type { Setup } from '../../formats/link.ts';
import { type Figures, measureRoom } from '../../generator/figures.ts';
import { PARAMS, type ParamName, type Params } from '../../generator/params/declaration.ts';
import { paramsFor } from '../../generator/params/tuning.ts';
import { biomeOf, singleRoom } from '../preview.ts';
import { memberOf } from '../series.ts';
import { type Goal, missOf } from './goals.ts';

export interface Wish {
  /** Its seed is the stem of the rooms that judge the result. */
  setup: Setup;
  goals: Goal[];
  /** The parameters that may change. */
  levers: ParamName[];
}

export interface Fit {
  /** Only those that differ from the setup's. */
  values: Partial<Params>;
  /** The figures of the rooms `S-1` and on, before and after. The search has seen none of those seeds. */
  a: Figures[];
  b: Figures[];
}

/** Work is counted in tiles carved, and never in time, so that one wish always has one answer. */
const TILES = { round: 150_000, trial: 110_000, judging: 310_000 };
const ROOMS = { min: 8, max: 500 };
const ROUNDS = 14;
/** The share of a round's rooms that the next round takes after. */
const ELITE = 0.25;
/** How far a lever strays in the first and the last round, as a share of its range. */
const STRAY = { first: 0.4, last: 0.08 };
/** A change is taken back if the rooms are no more than this much worse without it. */
const NEEDLESS = 0.04;
/** A room that lacks a figure misses by this much, so that a mean can still be taken. */
const WORST_MISS = 10_000;

type Values = Partial<Record<ParamName, number | string>>;

interface Trial {
  values: Values;
  figures: Figures;
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** The nearest value that a parameter's control can hold. */
function snap(name: ParamName, value: number): number {
  const param = PARAMS[name];
  if ('choices' in param) return value;
  return Number((Math.round(Math.min(param.max, Math.max(param.min, value)) / param.step) * param.step).toFixed(2));
}

/** Rooms until their share of the work is done. Values that cannot work together give no room. */
function tryOut(setup: Setup, tiles: number, draw: (index: number) => { seed: string; values: Values }): Trial[] {
  const params = paramsFor(biomeOf(setup), setup.tuning);
  const trials: Trial[] = [];
  for (let index = 0, left = tiles; index < ROOMS.max && (left > 0 || index < ROOMS.min); index++) {
    const { seed, values } = draw(index);
    try {
      const room = singleRoom({ ...setup, seed, tuning: { params: { ...params, ...values } as Params } });
      left -= room.tiles.length * room.attempts;
      trials.push({ values, figures: measureRoom(room) });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  return trials;
}

/** Scores a room 0 if it is within every range, and else over 1. A miss counts by how much its figure varies among `trials`. */
function scorer(goals: readonly Goal[], trials: readonly Trial[]): (trial: Trial) => number {
  const spreads = goals.map(({ figure }) => {
    const values = trials.map(({ figures }) => figures[figure] ?? 0);
    const middle = mean(values);
    return mean(values.map((value) => Math.abs(value - middle))) || 1;
  });
  return ({ figures }): number => {
    const miss = goals.reduce((sum, goal, index) => sum + missOf(goal, figures) / spreads[index], 0);
    return miss === 0 ? 0 : 1 + Math.sqrt(Math.min(miss, WORST_MISS));
  };
}

/** A value near `centre`, which may lie beyond the lever's range so that the search can come to rest at an end. */
function strayFrom(name: ParamName, centre: number | string, stray: number, random: Random): number | string {
  const param = PARAMS[name];
  if ('choices' in param) return random() < 2 * stray ? pick(random, param.choices) : centre;
  const reach = Math.max(2 * stray * (param.max - param.min), param.step);
  return Number(centre) + (random() - random()) * reach;
}

/** Where the best rooms of a round say that a lever should be. */
function centreOf(name: ParamName, elite: readonly Values[], all: readonly Values[]): number | string {
  const param = PARAMS[name];
  if (!('choices' in param))
    return Math.min(param.max, Math.max(param.min, mean(elite.map((each) => Number(each[name])))));
  const count = (among: readonly Values[], choice: string): number =>
    among.filter((each) => each[name] === choice).length;
  // The added rooms keep one lucky try of a rare choice from winning.
  const success = (choice: string): number => count(elite, choice) / (count(all, choice) + ROOMS.min);
  return param.choices.reduce((best, choice) => (success(choice) > success(best) ? choice : best));
}

/**
 * Finds the parameters that put most rooms within the ranges, by the cross-entropy method: each round makes rooms
 * with values strewn about a centre, and moves the centre to the best of them. It then takes back each change that
 * made no difference. `report` hears the share of the work that is done.
 */
export function findFit({ setup, goals, levers }: Wish, report: (progress: number) => void = (): void => {}): Fit {
  const start = paramsFor(biomeOf(setup), setup.tuning);
  const random = createRandom(setup.seed, 'fit');
  const each = (make: (name: ParamName) => number | string | undefined): Values =>
    Object.fromEntries(levers.map((name) => [name, make(name)]));
  const snapped = (values: Values): Values =>
    each((name) => (typeof values[name] === 'number' ? snap(name, values[name]) : values[name]));
  const work = ROUNDS * TILES.round + (levers.length + 2) * TILES.trial + 2 * TILES.judging;
  let done = 0;
  const spend = (tiles: number, draw: Parameters<typeof tryOut>[2]): Trial[] => {
    report(done / work);
    done += tiles;
    return tryOut(setup, tiles, draw);
  };

  let centre = each((name) => start[name]);
  for (let round = 0; round < ROUNDS; round++) {
    const stray = STRAY.first + ((STRAY.last - STRAY.first) * round) / (ROUNDS - 1);
    const strewn = new Map<Values, Values>();
    const trials = spend(TILES.round, (index) => {
      const loose = each((name) => strayFrom(name, centre[name] ?? start[name], stray, random));
      const values = snapped(loose);
      strewn.set(values, loose);
      return { seed: `search ${round}.${index}`, values };
    });
    if (trials.length === 0) continue;
    const score = scorer(goals, trials);
    const bar = trials.map(score).sort((a, b) => a - b)[Math.floor(trials.length * ELITE)];
    const looseOf = ({ values }: Trial): Values => strewn.get(values) as Values;
    const elite = trials.filter((trial) => score(trial) <= bar).map(looseOf);
    centre = each((name) => centreOf(name, elite, trials.map(looseOf)));
  }

  const check = (values: Values): Trial[] => spend(TILES.trial, (index) => ({ seed: `check ${index}`, values }));
  let found = snapped(centre);
  const [before, after] = [check({}), check(found)];
  const score = scorer(goals, [...before, ...after]);
  const lossOf = (trials: readonly Trial[]): number => (trials.length > 0 ? mean(trials.map(score)) : Infinity);
  let least = lossOf(after);
  if (lossOf(before) <= least + NEEDLESS) found = each((name) => start[name]);
  for (const name of levers.filter((lever) => found[lever] !== start[lever])) {
    const without = { ...found, [name]: start[name] };
    const loss = lossOf(check(without));
    if (loss <= least + NEEDLESS) [found, least] = [without, Math.min(loss, least)];
  }

  const values = Object.fromEntries(
    levers.filter((name) => found[name] !== start[name]).map((name) => [name, found[name]]),
  );
  const series = { setup, count: ROOMS.max, everyMask: false };
  const judge = (tried: Values): Figures[] =>
    spend(TILES.judging, (index) => ({ seed: memberOf(series, index).seed, values: tried })).map(
      ({ figures }) => figures,
    );
  const [a, b] = [judge({}), judge(values)];
  const count = Math.min(a.length, b.length);
  return { values: values as Partial<Params>, a: a.slice(0, count), b: b.slice(0, count) };
}
