import { STEPS_PER_SECOND } from '../../rules/clock.ts';
import type { SavedRun } from '../../saves/saved-run.ts';

export function minutesAndSeconds(steps: number): string {
  const seconds = Math.floor(steps / STEPS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function describeRun({ run }: SavedRun): string {
  return `Floor ${run.depth}, ${run.seed}`;
}
