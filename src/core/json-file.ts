import { InputError } from './input-error.ts';

/** The key of an error that is about a file as a whole. */
export const FILE = 'the file';
/** The two commonest slips in a file typed by a programmer, neither of which the engine's message names. */
const HABITS_OF_CODE = /\/[/*]|,\s*}/;

export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(FILE, 'must be saved as UTF-8 text');
  }
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    // The engine's message may quote the file, line breaks and all, and counts characters where people count lines.
    const reason = (error as SyntaxError).message
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .replace(/(?: in JSON)? at position (\d+).*/, (_, at) => ` on line ${text.slice(0, at).split('\n').length}`)
      .replace(/ is not valid JSON$/, '');
    const hint = HABITS_OF_CODE.test(text) ? ' (JSON allows no comments, and no comma after the last entry)' : '';
    throw new InputError(FILE, `is not valid JSON: ${reason}${hint}`);
  }
}
