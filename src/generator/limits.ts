import { ALL_SIDES } from '../core/sides.ts';

export const LIMITS = {
  side: { min: 9, max: 512, step: 1 },
  mapSide: { min: 3, max: 2048, step: 1 },
  tileSide: { min: 3, max: 512, step: 1 },
  mask: { min: 1, max: ALL_SIDES, step: 1 },
  depth: { min: 1, max: 1_000_000, step: 1 },
  /** In one sketch. */
  doors: { min: 0, max: 64, step: 1 },
  pieceSide: { min: 1, max: 48, step: 1 },
  pieces: { min: 0, max: 256, step: 1 },
  spawns: { min: 0, max: 1024, step: 1 },
  /** Of a piece, or of an entry in a table of spawns. */
  weight: { min: 0, max: 1_000_000, step: 0.01 },
} as const;
