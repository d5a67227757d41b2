import { InputError, quote } from '../core/input-error.ts';

// The library's callers may have no types, and rooms, floors and their JSON are easily mixed up.

const MAKERS = { room: 'generateRoom', floor: 'generateFloor' } as const;
type Sort = keyof typeof MAKERS;

function sortOf(value: unknown): string {
  const { tiles, rows, rooms } = Object(value);
  if (ArrayBuffer.isView(tiles)) return 'a room';
  if (Array.isArray(rows)) return "a room's JSON";
  if (!Array.isArray(rooms) || rooms.length === 0) return quote(value);
  return ArrayBuffer.isView(rooms[0]?.tiles) ? 'a floor' : "a floor's JSON";
}

/** Throws an `InputError` that says what `value` is, unless it is one of `sorts`. */
export function requireLayout(key: string, value: unknown, ...sorts: Sort[]): void {
  const found = sortOf(value);
  if (sorts.some((sort) => found === `a ${sort}`)) return;
  throw new InputError(key, `must be what ${sorts.map((sort) => MAKERS[sort]).join(' or ')} returns, not ${found}`);
}
