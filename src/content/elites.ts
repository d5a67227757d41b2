import type { Burst } from './creatures.ts';

export const ELITE_TRAITS = ['swift', 'stout', 'volatile', 'mending'] as const;
export type EliteTrait = (typeof ELITE_TRAITS)[number];

export interface Elite {
  title: string;
  /** Multiplies health. */
  health: number;
  /** Multiplies walking speed, and how soon it attacks again. Wind-ups stay as long. */
  pace: number;
  /** Neither staggered nor thrown back by a hit. */
  steady?: true;
  burst?: Burst;
  /** Health that comes back each second. */
  mends?: number;
}

export const ELITES: Readonly<Record<EliteTrait, Elite>> = {
  swift: { title: 'Swift', health: 1.3, pace: 1.45 },
  stout: { title: 'Stout', health: 2, pace: 1, steady: true },
  volatile: {
    title: 'Volatile',
    health: 1.3,
    pace: 1.1,
    burst: { shot: 'bomb', radius: 1.6, fuse: 45, damage: 1, breaks: true, scatters: 'ember' },
  },
  mending: { title: 'Mending', health: 1.5, pace: 1, mends: 4 },
};
