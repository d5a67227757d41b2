import type { EnemyKind } from '../content/creatures.ts';
import type { RewardKind } from '../content/rewards.ts';
import type { Point, Rect, Size } from '../core/grid.ts';
import type { GroundShape } from './ground/shapes.ts';
import type { PlacedPiece, Pocket, Prop, Spawn } from './layout.ts';

export type DigReason = 'door' | 'tunnel' | 'chamber' | 'merge' | 'loop' | 'shaping' | 'last resort' | 'join';
export type TileStage = 'border' | 'path' | 'fill';

/** One thing that the generator did. */
export type Step =
  /** On a floor, the steps that follow belong to this room. */
  | { type: 'room'; index: number }
  /** An attempt starts from solid rock. */
  | ({ type: 'begin' } & Size)
  | { type: 'failed'; reason: string }
  /** The room as it stands once all that its sketch and pieces fix is put in. */
  | { type: 'sketch'; tiles: Uint8Array; ground: Uint8Array; pieces: PlacedPiece[] }
  /** `mole` is 0 in a geomorph room. */
  | ({ type: 'dig'; mole: number; reason: DigReason } & Rect)
  | ({ type: 'refill' } & Rect)
  | ({ type: 'backtrack'; mole: number } & Point)
  | ({ type: 'merge'; mole: number; other: number } & Point)
  /** A geomorph tile after one stage. `cells` are `Cell` values, row by row. */
  | ({ type: 'tile'; stage: TileStage; mask: number; cells: Uint8Array } & Rect)
  /** One patch, of a `Ground`. */
  | { type: 'ground'; ground: number; shape: GroundShape; tiles: Point[] }
  | ({ type: 'enemy' } & Spawn)
  | { type: 'raid'; wave: EnemyKind[] }
  | ({ type: 'prop' } & Prop)
  | ({ type: 'pocket' } & Pocket)
  | { type: 'reward'; reward: RewardKind }
  | ({ type: 'chest' } & Point)
  | ({ type: 'stairs' } & Point);

/** Called as `record?.(step)`, so that no step is even built when nobody listens. */
export type Recorder = (step: Step) => void;
