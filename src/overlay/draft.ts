import { InputError, quote } from '../core/input-error.ts';
import { readLink, type Setup, writeLink } from '../formats/link.ts';
import { checkKeys } from '../generator/params/checks.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { checkTuning } from '../generator/params/tuning.ts';
import { rebased } from './edits.ts';
import type { OverlayHost } from './host.ts';
import { readWork, type Work, workOf } from './sketching/work.ts';

const DRAFT_VERSION = 2;

/** The settings as they are stored between visits. Version 1 was the link alone. */
interface Draft {
  version: number;
  link: string;
  /** What the game was built with at the time. The user's edits are how the link differs from it. */
  shipped: Tuning;
  /** A `Work`. Drafts from before Draw have none. */
  work?: unknown;
}

function upgrade(stored: unknown): Omit<Draft, 'version'> {
  if (typeof stored === 'string') return { link: stored, shipped: {} };
  const { version, link, shipped, work } = Object(stored);
  if (version !== DRAFT_VERSION) {
    throw new InputError('version', `is ${quote(version)}, but this Molespire reads up to ${DRAFT_VERSION}`);
  }
  return { link: String(link), shipped: checkTuning(checkKeys('shipped', shipped, ['params', 'biomes'])), work };
}

/** The stored settings, with their edits laid over what is shipped now. Throws an `InputError`. */
function readDraft(stored: unknown, shipped: Tuning): Setup & Work {
  const draft = upgrade(stored);
  const setup = { ...readLink(draft.link), ...readWork(draft.work) };
  try {
    return { ...setup, tuning: checkTuning(rebased(setup.tuning, { from: draft.shipped, onto: shipped })) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The edits cannot work with the new values, so they keep the old ones.
    return setup;
  }
}

/** Keeps the user's own settings in the browser. */
export class DraftKeeper {
  /** What the user should know for as long as the stored copy is not what they would expect. */
  trouble: string | null = null;
  readonly #host: OverlayHost;
  readonly #shipped: Tuning;

  constructor(host: OverlayHost) {
    this.#host = host;
    this.#shipped = host.game.shippedTuning;
  }

  get tuning(): Tuning {
    return this.read()?.tuning ?? this.#shipped;
  }

  get work(): Work {
    return workOf(this.read() ?? {});
  }

  /** Null if nothing is stored that can be used. */
  read(): (Setup & Work) | null {
    const stored = this.#host.readDraft();
    try {
      return stored === undefined ? null : readDraft(stored, this.#shipped);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.trouble = `The tuning kept from your last visit was not used: ${error.message}. Drawing or changing a parameter replaces it.`;
      return null;
    }
  }

  /** What was not edited stays as it is stored, for another tab or a newer version may have written it. */
  keep(setup: Setup & Work, { isRetuned, isRedrawn }: { isRetuned: boolean; isRedrawn: boolean }): void {
    const stored = this.read();
    if (!stored && !isRetuned && !isRedrawn && this.#host.readDraft() !== undefined) return;
    const tuning = isRetuned ? setup.tuning : (stored?.tuning ?? this.#shipped);
    const link = writeLink({ ...setup, tuning, sketch: undefined });
    const work = workOf(isRedrawn ? setup : (stored ?? {}));
    const isKept = this.#host.keepDraft({ version: DRAFT_VERSION, link, shipped: this.#shipped, work } satisfies Draft);
    this.trouble = isKept
      ? null
      : 'This browser cannot store your tuning or sketch. Download them before you leave the page.';
  }
}
