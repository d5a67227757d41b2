import { getSystemErrorMap } from 'node:util';
import { InputError } from '../core/input-error.ts';

/** Plainer words than the system's for the commonest failures. */
const REASONS: Readonly<Record<string, string>> = {
  EISDIR: 'is a folder; name a file',
  ENOENT: 'no such file or folder',
  EADDRINUSE: 'is in use; choose another, or 0 for any free port',
};

export function failure(option: string, value: string | number, reason: string): InputError {
  return new InputError(`${option} ${JSON.stringify(value)}:`, reason);
}

/** Why some input was refused, by us or by the system. Any other error is rethrown. */
export function reasonOf(error: unknown): string {
  if (error instanceof InputError) return error.message;
  const known = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
  if (!known || isClosedPipe(error)) throw error;
  const [code, reason] = known;
  return REASONS[code] ?? reason;
}

/** Rethrows the system's refusal of a file or a port as one line that names the option and its value. */
export function explainFailure(option: string, value: string | number): (error: unknown) => never {
  return (error) => {
    if (error instanceof InputError) throw error;
    throw failure(option, value, reasonOf(error));
  };
}

/** Whoever read our output has had enough, as `head` does. */
export function isClosedPipe(error: unknown): boolean {
  return (error as NodeJS.ErrnoException).code === 'EPIPE';
}
