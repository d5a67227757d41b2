/** Something that a user typed or supplied cannot be used. The message is one line, fit to show as it is. */
export class InputError extends Error {
  override readonly name = 'InputError';
  /** The option, parameter or key at fault. */
  readonly key: string;
  /** What is wrong and what is allowed, worded to follow the key. */
  readonly problem: string;

  constructor(key: string, problem: string) {
    super(`${key} ${problem}`);
    this.key = key;
    this.problem = problem;
  }
}

const LONGEST_QUOTE = 40;

/** A user's value as it should appear in a message: short, and on one line. */
export function quote(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'an object';
  const text = String(value);
  const short = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  return typeof value === 'string' ? JSON.stringify(short) : short.replace(/\s+/g, ' ');
}
