import { InputError } from '../../core/input-error.ts';
import { LINK_SIDE, type Setup } from '../../formats/link.ts';
import { Drawing, linesOf } from '../../generator/sketches/drawing.ts';
import { singleRoom } from '../preview.ts';
import { isBlank, type Rows, resized, sizeOf } from './strokes.ts';

/** All that the user has drawn. */
export interface Work {
  /** The last that the generator accepted. */
  sketch?: Rows;
  /** Later rows that it refuses, as a walled room is until it gets its gap. The next stroke goes on from these. */
  unfinished?: Rows;
  /** The `key: value` lines that it has as a piece. */
  heading?: string;
}

/** Every key is there, so that laying it over other work leaves none of that. */
export const workOf = ({ sketch, unfinished, heading }: Work = {}): Work => ({ sketch, unfinished, heading });

export const isSameWork = (a?: Work, b?: Work): boolean => JSON.stringify(workOf(a)) === JSON.stringify(workOf(b));

/** Why these rows give no single room, or null if they do. */
export function faultIn(setup: Setup, rows: Rows): InputError | null {
  try {
    singleRoom({ ...setup, sketch: rows });
    return null;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The settings with this work in them, at its size. */
export function withWork<T extends Setup & Work>(settings: T, work: Work): T {
  const rows = work.unfinished ?? work.sketch;
  return { ...settings, ...workOf(work), shape: { ...settings.shape, ...(rows && sizeOf(rows)) } };
}

/** Brings the work to the size of the shape, and takes unfinished rows as the sketch once the generator accepts them. */
export function settled<T extends Setup & Work>(settings: T): T {
  const { shape, sketch, unfinished } = settings;
  const fits = (rows: Rows): boolean => rows.length === shape.height && rows[0].length === shape.width;
  const latest = unfinished ?? sketch;
  if (!latest || (!unfinished && fits(latest))) return settings;
  const rows = fits(latest) ? latest : resized(latest, shape);
  if (isBlank(rows)) return { ...settings, sketch: undefined, unfinished: undefined };
  if (!faultIn(settings, rows)) return { ...settings, sketch: rows, unfinished: undefined };
  return { ...settings, sketch: sketch && fits(sketch) ? sketch : undefined, unfinished: rows };
}

/** Throws an `InputError` unless they are a rectangle of known letters that is small enough to draw on. */
export function checkRows(rows: unknown): Rows {
  return new Drawing('sketch', linesOf(Array.isArray(rows) ? rows.map(String) : []), LINK_SIDE).rows;
}

/** Work as it was stored. Throws an `InputError`. */
export function readWork(stored: unknown): Work {
  const { sketch, unfinished, heading } = Object(stored);
  return {
    sketch: sketch && checkRows(sketch),
    unfinished: unfinished && checkRows(unfinished),
    heading: heading && String(heading),
  };
}

/** The settings with stored work in them. A sketch that is not accepted with these settings is kept as unfinished. */
export function withStoredWork<T extends Setup & Work>(settings: T, work: Work): T {
  const { sketch, unfinished = sketch, heading } = work;
  const isRefused = sketch && faultIn(withWork(settings, work), sketch);
  return withWork(settings, isRefused ? { unfinished, heading } : work);
}
