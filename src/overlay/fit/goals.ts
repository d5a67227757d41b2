import type { FigureName, Figures } from '../../generator/figures.ts';
import type { RoomStyle } from '../../generator/layout.ts';
import { PARAM_NAMES, PARAMS, type ParamName } from '../../generator/params/declaration.ts';

/** A range for one figure, ends included. An open end is infinite. */
export interface Goal {
  figure: FigureName;
  min: number;
  max: number;
}

const inGroup = (group: string): ParamName[] => PARAM_NAMES.filter((name) => PARAMS[name].group === group);

const SHAPE_LEVERS: Readonly<Record<RoomStyle, readonly ParamName[]>> = {
  tunnels: [...inGroup('Tunnels'), 'variety'],
  geomorph: [...inGroup('Geomorphs'), 'corridorWidth', 'loops', 'variety'],
};

/** What moves each figure that is not one of a room's shape. */
const OTHER_LEVERS: Readonly<Partial<Record<FigureName, readonly ParamName[]>>> = {
  ground: [...inGroup('Ground'), 'chambers'],
  deadly: ['chasm', 'lava', 'chambers'],
  enemies: ['enemyDensity', 'enemySpacing'],
  bodies: ['enemyDensity', 'enemySpacing', 'squadBudget', 'raidRate'],
  props: ['kegRate', 'pillarRate', 'clutterRate'],
  pockets: ['pocketRate'],
  chests: ['chestRate'],
};

/** The parameters that bear on some figures. */
export function leversFor(figures: readonly FigureName[], style: RoomStyle): ParamName[] {
  const levers = figures.flatMap((figure) => OTHER_LEVERS[figure] ?? SHAPE_LEVERS[style]);
  return PARAM_NAMES.filter((name) => levers.includes(name));
}

/** How far a room lies outside the range, in the figure's own units. */
export function missOf({ figure, min, max }: Goal, figures: Figures): number {
  const value = figures[figure];
  return value === null ? Infinity : Math.max(0, min - value, value - max);
}

/** The share of the rooms that are within every range. */
export function shareWithin(goals: readonly Goal[], rooms: readonly Figures[]): number {
  return rooms.filter((figures) => goals.every((goal) => missOf(goal, figures) === 0)).length / rooms.length;
}
