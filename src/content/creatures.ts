import { BOSSES } from './bosses.ts';
import type { Creature } from './creature.ts';
import { ENEMIES } from './enemies.ts';
import type { BossKind, EnemyKind } from './kinds.ts';

export type CreatureKind = EnemyKind | BossKind;

export const CREATURES: Readonly<Record<CreatureKind, Creature>> = { ...ENEMIES, ...BOSSES };

export function isBoss(kind: CreatureKind): boolean {
  return kind in BOSSES;
}
