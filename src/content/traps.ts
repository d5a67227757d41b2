import type { BiomeName } from './biomes.ts';
import type { HazardLook } from './looks.ts';

/** Times are in steps. A trap rests, warns, then is active. */
export interface TrapKind {
  title: string;
  /** Waits for a foot, where the others go off by the clock. */
  sprung?: true;
  rest: number;
  warn: number;
  active: number;
  /** How far from its tile's centre it hurts. */
  radius: number;
  leaves?: HazardLook;
  /** Sets enemies alight. */
  burns?: true;
}

export const TRAPS: Readonly<Record<BiomeName, TrapKind>> = {
  cellars: { title: 'Spikes', sprung: true, rest: 40, warn: 30, active: 30, radius: 0.45 },
  grotto: { title: 'Spore vent', rest: 230, warn: 45, active: 25, radius: 0.45, leaves: 'spores' },
  crypt: { title: 'Whirling blade', rest: 100, warn: 36, active: 44, radius: 0.75 },
  forge: { title: 'Flame grate', rest: 110, warn: 40, active: 70, radius: 0.45, burns: true },
};
