import { InputError, quote } from '../../core/input-error.ts';

export interface NumberRange {
  min: number;
  max: number;
  /** 1 asks for a whole number. A smaller step only guides a slider. */
  step: number;
}

export function checkNumber(key: string, value: unknown, { min, max, step }: NumberRange): number {
  const whole = step === 1;
  if (typeof value === 'number' && value >= min && value <= max && (!whole || Number.isInteger(value))) return value;
  throw new InputError(key, `must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not ${quote(value)}`);
}

/** Letter case and surrounding spaces do not matter. Returns the choice in its own spelling. */
export function checkChoice<Choice extends string>(key: string, value: unknown, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const typed = typeof value === 'string' && value.trim().toLowerCase();
  const meant = choices.find((choice) => choice.toLowerCase() === typed);
  if (meant) return meant;
  throw new InputError(key, `must be one of ${choices.join(', ')}, not ${quote(value)}`);
}

/** Checks that `value` is an object with no keys but `allowed`, so that a misspelt key is never passed over. */
export function checkKeys(key: string, value: unknown, allowed: readonly string[]): Record<string, unknown> {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    throw new InputError(key, `must be an object, not ${quote(value)}`);
  }
  for (const name in value) {
    if (!allowed.includes(name))
      throw new InputError(key, `has no key ${quote(name)}; its keys are ${allowed.join(', ')}`);
  }
  return value as Record<string, unknown>;
}
