import { CREATURES, type CreatureKind } from './creatures.ts';
import { TRAPS, type TrapKind } from './traps.ts';

/** Anything that can deal a blow, as the death screen shows it. */
export interface Cause {
  title: string;
  /** How to beat it, for one who has just failed to. */
  advice: string;
  sprite: string;
  /** Ground, a prop, or what the rock holds. */
  terrain?: true;
}

const OTHERS = {
  hero: { title: 'The hero', advice: '', sprite: 'ui/hero' },
} satisfies Record<string, Cause>;

export type CauseId = CreatureKind | TrapKind | keyof typeof OTHERS;

function causesIn<Id extends string>(
  rows: Readonly<Record<Id, Omit<Cause, 'sprite'>>>,
  spriteOf: (id: string) => string,
): Record<Id, Cause> {
  const entries = Object.entries<Omit<Cause, 'sprite'>>(rows);
  const causes = entries.map(([id, { title, advice }]) => [id, { title, advice, sprite: spriteOf(id) }]);
  return Object.fromEntries(causes);
}

export const CAUSES: Readonly<Record<CauseId, Cause>> = {
  ...causesIn(CREATURES, (kind) => `enemy/${kind}/idle`),
  ...causesIn(TRAPS, (kind) => `trap/${kind}/active`),
  ...OTHERS,
};
export const CAUSE_IDS = Object.keys(CAUSES) as CauseId[];
