import type { CauseId } from '../content/causes.ts';
import type { CreatureKind, MoveName } from '../content/creatures.ts';
import type { BlastLook, ShotKind } from '../content/missiles.ts';
import type { PocketKind, PropKind } from '../content/props.ts';
import type { RelicId } from '../content/relics.ts';
import type { RewardKind } from '../content/rewards.ts';
import type { WeaponId } from '../content/weapons.ts';
import type { Point } from '../core/grid.ts';
import type { SideName } from '../core/sides.ts';
import type { Vector } from '../core/vector.ts';
import type { Goods, PickupKind } from './entities.ts';
import type { Shape } from './shapes.ts';

/** Why a shop will not sell. */
export type Refusal = 'tooDear' | 'fullHealth' | 'alreadyHeld';

/** What happened in a step, for picture and sound. The state alone is enough to draw a still frame. */
export type Happening =
  // The hero. A thrown weapon has no shape.
  | { type: 'attack'; weapon: WeaponId; direction: Vector; shape: Shape | null }
  | { type: 'dodge'; direction: Vector }
  | { type: 'burrowed' }
  | { type: 'erupted'; radius: number }
  /** Brought up by a blow that reaches underground. */
  | { type: 'flushed' }
  | { type: 'evade' }
  | { type: 'hurt'; damage: number; direction: Vector; by: string }
  | { type: 'shellBroken' }
  | { type: 'revived' }
  | { type: 'died' }
  | { type: 'refused'; why: 'noCharge' | 'hardGround' | Refusal }
  // Enemies. One that is killed leaves the room's list in the same step.
  | { type: 'woke'; id: number; kind: CreatureKind }
  | { type: 'windup'; id: number; kind: CreatureKind; move: MoveName }
  | { type: 'strike'; id: number; kind: CreatureKind; move: MoveName; shape: Shape | null }
  /** `lost` is as much of `damage` as it had health for. */
  | {
      type: 'hit';
      id: number;
      kind: CreatureKind;
      damage: number;
      lost: number;
      cause: CauseId;
      direction: Vector;
      critical: boolean;
    }
  | { type: 'blocked'; id: number }
  | { type: 'stunned'; id: number }
  | { type: 'phaseBegan'; id: number }
  | { type: 'killed'; id: number; kind: CreatureKind; facing: Vector }
  /** An enemy appeared or vanished here. */
  | { type: 'poof' }
  // Shots and blasts.
  | { type: 'shot'; kind: ShotKind }
  | { type: 'bounced'; kind: ShotKind }
  | { type: 'shotEnded'; kind: ShotKind }
  | { type: 'blast'; radius: number; look: BlastLook }
  | { type: 'lightning'; to: Point }
  // The room.
  | { type: 'dug'; ore: boolean }
  | { type: 'groundChanged'; from: number; to: number }
  /** Into a chasm. `kind` is null for the hero. An enemy's `killed` follows. */
  | { type: 'fell'; id: number; kind: CreatureKind | null }
  | { type: 'smashed'; kind: PropKind; direction: Vector }
  | { type: 'toppled'; direction: Vector; length: number }
  | { type: 'breached'; kind: PocketKind }
  | { type: 'raidBegan' }
  | { type: 'cleared'; reward: RewardKind }
  | { type: 'trap'; state: 'warn' | 'active' }
  | { type: 'chestOpened'; id: number }
  | { type: 'pickedUp'; kind: PickupKind }
  /** What is `found` came out of a chest, and was no choice. */
  | { type: 'took'; goods: Goods; found: boolean }
  | { type: 'relicFired'; relic: RelicId }
  | { type: 'sealed' }
  | { type: 'unsealed' }
  /** `by` is the side of the last room that the hero left by, or null after map travel. */
  | { type: 'roomEntered'; by: SideName | null }
  | { type: 'climbed' };

/** Each comes with the place where it happened. */
export type GameEvent = Happening & Point;
