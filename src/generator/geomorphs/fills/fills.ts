import { cave } from './cave.ts';
import type { Fill } from './fill.ts';
import { halls } from './halls.ts';
import { moles } from './moles.ts';
import { scatter } from './scatter.ts';

export const FILLS = { scatter, halls, cave, moles } satisfies Record<string, Fill>;

export type FillName = keyof typeof FILLS;
export const FILL_NAMES = Object.keys(FILLS) as FillName[];
