import { FILL_NAMES, type FillName } from '../geomorphs/fills/fills.ts';
import type { NumberRange } from './checks.ts';

export const PARAM_GROUPS = ['Tunnels', 'Geomorphs', 'Ground', 'Population', 'Floor'] as const;

interface Described {
  group: (typeof PARAM_GROUPS)[number];
  help: string;
}

export interface NumberParam extends Described, NumberRange {
  default: number;
}

export interface ChoiceParam<Choice extends string = string> extends Described {
  choices: readonly Choice[];
  default: Choice;
}

const whole = (min: number, max: number): NumberRange => ({ min, max, step: 1 });
const real = (min: number, max: number): NumberRange => ({ min, max, step: 0.01 });

const fill: ChoiceParam<FillName | 'mixed'> = {
  group: 'Geomorphs',
  choices: [...FILL_NAMES, 'mixed'],
  default: 'mixed',
  help: 'What fills a tile around its path. With "mixed", tiles differ, though in a room most follow one.',
};

/** Every parameter. Types, validation, the overlay's controls and the reference table all come from here. */
export const PARAMS = {
  corridorWidth: {
    group: 'Tunnels',
    ...whole(1, 3),
    default: 2,
    help: 'Width of tunnels, and the least width of doors and geomorph paths.',
  },
  wallMargin: {
    group: 'Tunnels',
    ...whole(1, 4),
    default: 2,
    help: 'Tiles of rock that a mole leaves between its tunnel and any other. A small room gets thinner walls.',
  },
  straightness: {
    group: 'Tunnels',
    ...real(0, 1),
    default: 0.4,
    help: 'Low gives short, twisting runs; high gives long, straight ones.',
  },
  dugShare: {
    group: 'Tunnels',
    ...real(0.1, 0.6),
    default: 0.42,
    help: 'Share of the room at which the moles stop, if there is space to dig that much.',
  },
  widestOpen: {
    group: 'Tunnels',
    ...whole(1, 9),
    default: 7,
    help: 'Side of the largest open square. Chambers that hold a larger one are not dug.',
  },
  chambers: {
    group: 'Tunnels',
    ...real(0, 1),
    default: 0.65,
    help: 'How soon after one chamber a mole hollows out the next; sooner in a small room. 0 gives none.',
  },
  loops: {
    group: 'Tunnels',
    ...real(0, 1),
    default: 0.5,
    help: 'How often a wall is opened to make a loop, in either style. 0 opens none.',
  },
  deadEnds: {
    group: 'Tunnels',
    ...real(0, 1),
    default: 0.25,
    help: 'Chance that a mole leaves a tunnel that led nowhere, and does not fill it in.',
  },
  roundness: {
    group: 'Tunnels',
    ...real(0, 1),
    default: 0.3,
    help: 'Chance that a chamber is round, and that a room has rounded bends.',
  },
  roughness: {
    group: 'Tunnels',
    ...real(0, 1),
    default: 0,
    help: 'How much is bitten out of tunnel walls afterwards. Bites may thin the margin.',
  },

  tileSize: {
    group: 'Geomorphs',
    ...whole(5, 20),
    default: 10,
    help: 'The side that tiles aim for. They stretch to suit the room, and differ more with variety.',
  },
  fill,
  fillDensity: { group: 'Geomorphs', ...real(0, 1), default: 0.6, help: 'How much wall the fill leaves in a tile.' },

  water: { group: 'Ground', ...real(0, 1), default: 0.3, help: 'Chance that a chamber has a pool.' },
  chasm: {
    group: 'Ground',
    ...real(0, 1),
    default: 0.75,
    help: 'Chance that a chamber has a chasm, if one fits: along a wall, under a bridge, as a crack or as a pit.',
  },
  lava: {
    group: 'Ground',
    ...real(0, 1),
    default: 0,
    help: 'Chance that a chamber has lava instead, in the same shapes.',
  },
  growth: {
    group: 'Ground',
    ...real(0, 1),
    default: 0.35,
    help: 'Chance that something grows along a wall of a chamber.',
  },
  ice: { group: 'Ground', ...real(0, 1), default: 0, help: 'Chance that a chamber has a sheet of ice.' },
  paving: { group: 'Ground', ...real(0, 1), default: 0.12, help: 'Chance that part of a chamber is paved.' },

  enemyDensity: {
    group: 'Population',
    ...real(0, 5),
    default: 1.15,
    help: 'Squads for each 100 walkable tiles on floor 1. Deeper floors have up to half as many again.',
  },
  enemySpacing: {
    group: 'Population',
    ...whole(1, 12),
    default: 6,
    help: 'Fewest steps between the posts of two squads.',
  },
  squadBudget: {
    group: 'Population',
    ...real(1, 15),
    default: 6.5,
    help: 'What a squad may cost on floor 1, where a rat costs 1 and a beetle 3. By floor 15 it is 2.5 times that.',
  },
  raidRate: {
    group: 'Population',
    ...real(0, 1),
    default: 0.6,
    help: 'Chance that a fight is raided. Higher up, a raid may have two waves.',
  },
  kegRate: { group: 'Population', ...real(0, 3), default: 1, help: 'Powder kegs for each squad.' },
  pillarRate: { group: 'Population', ...real(0, 3), default: 0.7, help: 'Pillars for each squad.' },
  pocketRate: {
    group: 'Population',
    ...real(0, 3),
    default: 0.6,
    help: 'Pockets of water, lava or gas in the walls, for each squad.',
  },
  clutterRate: {
    group: 'Population',
    ...real(0, 3),
    default: 0.6,
    help: 'Clusters of breakables for each 100 walkable tiles. Above 0, each empty hideaway with space gets one.',
  },
  chestRate: {
    group: 'Population',
    ...real(0, 3),
    default: 0.16,
    help: 'Chests for each 100 walkable tiles, in hideaways first.',
  },
  trapRate: { group: 'Population', ...real(0, 3), default: 0.25, help: 'Traps for each 100 walkable tiles.' },
  oreRate: { group: 'Population', ...real(0, 3), default: 0.4, help: 'Veins of ore for each 100 walkable tiles.' },

  rooms: { group: 'Floor', ...whole(2, 30), default: 5, help: 'Rooms on floor 1.' },
  extraRooms: { group: 'Floor', ...whole(0, 20), default: 4, help: 'Rooms added, a few at a time, by floor 12.' },
  geomorphShare: {
    group: 'Floor',
    ...real(0, 1),
    default: 0.35,
    help: 'Share of ordinary rooms that are laid from geomorph tiles. Moles dig the rest.',
  },
  variety: {
    group: 'Floor',
    ...real(0, 1),
    default: 0.7,
    help: 'How far each room strays from these settings, to have a character of its own.',
  },
} satisfies Record<string, NumberParam | ChoiceParam>;

export type ParamName = keyof typeof PARAMS;
export type Params = { [Name in ParamName]: (typeof PARAMS)[Name]['default'] };

export const PARAM_NAMES = Object.keys(PARAMS) as ParamName[];

/** An engine stores 2 as a float here, beside the fractions, and each rectangle made from it would then hold slow floats too. */
function defaultOf(param: NumberParam | ChoiceParam): number | string {
  return 'step' in param && param.step === 1 ? param.default | 0 : param.default;
}

export const DEFAULT_PARAMS = Object.fromEntries(PARAM_NAMES.map((name) => [name, defaultOf(PARAMS[name])])) as Params;
