import { CREATURES, type CreatureKind } from './creatures.ts';
import { TRAPS, type TrapKind } from './traps.ts';

/** Anything that can deal a blow, as the death screen shows it. */
export interface Cause {
  title: string;
  /** How to beat it, for one who has just failed to. */
  advice: string;
  sprite: string;
  /** Of ground, a prop, or what the rock holds: the health that it takes from an enemy on floor 1. */
  terrain?: number;
}

const OTHERS = {
  hero: { title: 'The hero', advice: '', sprite: 'ui/hero' },
  chasm: {
    title: 'A chasm',
    advice: 'A dodge crosses one tile of it, and no more. Enemies fall for good.',
    sprite: 'ui/skull',
    terrain: Infinity,
  },
  lava: {
    title: 'Lava',
    advice: 'Throw enemies into it. If you catch fire, dodge, burrow or find water.',
    sprite: 'pocket/lava',
    terrain: 26,
  },
  flames: {
    title: 'Wildfire',
    advice: 'Fire runs through growth. If you catch it, dodge, burrow or find water.',
    sprite: 'hazard/fire',
    terrain: 14,
  },
  keg: {
    title: 'A powder keg',
    advice: 'A blow sends it flying. Mind the wall behind it.',
    sprite: 'prop/keg',
    terrain: 50,
  },
  pillar: {
    title: 'A falling pillar',
    advice: 'It falls away from whatever strikes it.',
    sprite: 'prop/pillar',
    terrain: 60,
  },
  gas: { title: 'Firedamp', advice: 'Gas is harmless until fire touches it.', sprite: 'hazard/gas', terrain: 26 },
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
