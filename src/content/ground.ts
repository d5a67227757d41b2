import type { StatusKind } from './statuses.ts';

/** What lies on a floor tile. The generator lays the first seven, and the rest come of play. */
export const Ground = {
  Plain: 0,
  Water: 1,
  Chasm: 2,
  Lava: 3,
  Growth: 4,
  Ice: 5,
  Paving: 6,
  Flames: 7,
  Ash: 8,
  Bridge: 9,
  /** Under a prop that still stands. */
  Taken: 10,
} as const;

/** The rules hold for hero and enemy alike. Fliers and shots cross all of it. Times are in steps. */
export interface GroundRule {
  name: string;
  /** Its letter in layout JSON and in saves. */
  glyph: string;
  /** How many plain tiles a walker would cross to avoid one of it. At 0, no walker's path crosses it. */
  cost: number;
  /** Nobody walks onto it by choice, and nothing that matters lies across it. */
  deadly?: true;
  /** Nobody can stand on it. */
  solid?: true;
  /** Nobody burrows under it. */
  hard?: true;
  /** Whoever stands on it is gone, or if the hero, is hurt and put back. */
  swallows?: true;
  /** Multiplies walking speed. */
  pace?: number;
  /** The share of a walker's speed that follows its feet in a step. Under 1 it slides, and knock-back is doubled. */
  grip?: number;
  /** Whoever stands in it is seen only from close by. A blow cuts it down. */
  hides?: true;
  /** Lightning runs through it to all who stand in it. */
  conducts?: true;
  /** Hurts in the name of this cause, heats the tiles beside it, and lights gas. */
  scorches?: 'lava' | 'flames';
  afflicts?: { status: StatusKind; steps: number };
  /** What it becomes in fire, in frost, under spilled water and under spilled lava. */
  heated?: number;
  chilled?: number;
  wetted?: number;
  molten?: number;
  /** What it becomes in time, where it was not there from the start. */
  fades?: { after: number; to: number };
}

const ALIGHT = { status: 'burning', steps: 120 } as const;

/** In the order of `Ground`. */
export const GROUNDS: readonly GroundRule[] = [
  { name: 'plain', glyph: '.', cost: 1, wetted: Ground.Water, molten: Ground.Lava },
  {
    name: 'water',
    glyph: '~',
    cost: 2,
    hard: true,
    pace: 0.6,
    conducts: true,
    afflicts: { status: 'wet', steps: 150 },
    chilled: Ground.Ice,
    molten: Ground.Plain,
  },
  { name: 'chasm', glyph: ':', cost: 0, deadly: true, hard: true, swallows: true },
  {
    name: 'lava',
    glyph: '=',
    cost: 0,
    deadly: true,
    hard: true,
    pace: 0.6,
    scorches: 'lava',
    afflicts: ALIGHT,
    wetted: Ground.Plain,
    fades: { after: 540, to: Ground.Ash },
  },
  { name: 'growth', glyph: ',', cost: 1, hides: true, heated: Ground.Flames, molten: Ground.Lava },
  { name: 'ice', glyph: '-', cost: 1, grip: 0.07, heated: Ground.Water, molten: Ground.Water },
  { name: 'paving', glyph: '_', cost: 1, hard: true },
  {
    name: 'flames',
    glyph: '*',
    cost: 1,
    scorches: 'flames',
    afflicts: ALIGHT,
    wetted: Ground.Water,
    fades: { after: 100, to: Ground.Ash },
  },
  { name: 'ash', glyph: ';', cost: 1, wetted: Ground.Water, molten: Ground.Lava },
  { name: 'bridge', glyph: 'H', cost: 1, hard: true },
  { name: 'taken', glyph: 'o', cost: 0, solid: true },
];

export const GROUND_GLYPHS = GROUNDS.map(({ glyph }) => glyph).join('');
