import type { Point } from '../core/grid.ts';
import type { BiomeName } from './biomes.ts';
import type { HazardKind } from './missiles.ts';
import type { StatusKind } from './statuses.ts';

/** Times are in steps. A trap rests, warns, then is active. */
export interface TrapRule {
  title: string;
  advice: string;
  biomes: readonly BiomeName[];
  /** Waits for a foot, where the others go off by the clock. */
  sprung?: true;
  rest: number;
  warn: number;
  active: number;
  /** How far from its tile's centre it hurts. */
  radius: number;
  /** What it is made of: whoever is immune to that is safe from it. */
  element?: HazardKind;
  leaves?: { hazard: HazardKind; radius: number };
  afflicts?: { status: StatusKind; steps: number };
}

const TABLE = {
  spikes: {
    title: 'Spikes',
    advice: 'They spring half a second after a step. Keep walking.',
    biomes: ['cellars'],
    sprung: true,
    rest: 40,
    warn: 30,
    active: 30,
    radius: 0.45,
  },
  vent: {
    title: 'Spore vent',
    advice: 'It swells before it blows, and its cloud lingers.',
    biomes: ['grotto'],
    rest: 230,
    warn: 45,
    active: 25,
    radius: 0.45,
    element: 'spores',
    leaves: { hazard: 'spores', radius: 0.8 },
  },
  blade: {
    title: 'Whirling blade',
    advice: 'It reaches past its own tile. Cross while it rests.',
    biomes: ['crypt'],
    rest: 100,
    warn: 36,
    active: 44,
    radius: 0.75,
  },
  grate: {
    title: 'Flame grate',
    advice: 'It glows before it flares. Lead enemies over it.',
    biomes: ['forge'],
    rest: 110,
    warn: 40,
    active: 70,
    radius: 0.45,
    element: 'fire',
    afflicts: { status: 'burning', steps: 120 },
  },
} satisfies Record<string, TrapRule>;

/** Each has the sprites `trap/<kind>/idle`, `warn` and `active`. */
export type TrapKind = keyof typeof TABLE;
export const TRAPS: Readonly<Record<TrapKind, TrapRule>> = TABLE;
export const TRAP_KINDS = Object.keys(TRAPS) as TrapKind[];

/** A layout says only where traps lie. The place chooses among the biome's kinds. */
export function trapAt(biome: BiomeName, { x, y }: Point): TrapKind {
  const kinds = TRAP_KINDS.filter((kind) => TRAPS[kind].biomes.includes(biome));
  return kinds[(x + y) % kinds.length];
}
