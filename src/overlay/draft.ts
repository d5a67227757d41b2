import { InputError, quote } from '../core/input-error.ts';
import { readLink, type Setup, writeLink } from '../formats/link.ts';
import { checkKeys } from '../generator/params/checks.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { checkTuning } from '../generator/params/tuning.ts';
import { rebased } from './edits.ts';
import type { OverlayHost } from './host.ts';

const DRAFT_VERSION = 2;

/** The settings as they are stored between visits. Version 1 was the link alone. */
interface Draft {
  version: number;
  link: string;
  /** What the game was built with at the time. The user's edits are how the link differs from it. */
  shipped: Tuning;
}

function upgrade(stored: unknown): Omit<Draft, 'version'> {
  if (typeof stored === 'string') return { link: stored, shipped: {} };
  const { version, link, shipped } = Object(stored);
  if (version !== DRAFT_VERSION) {
    throw new InputError('version', `is ${quote(version)}, but this Molespire reads up to ${DRAFT_VERSION}`);
  }
  return { link: String(link), shipped: checkTuning(checkKeys('shipped', shipped, ['params', 'biomes'])) };
}

/** The stored settings, with their edits laid over what is shipped now. Throws an `InputError`. */
function readDraft(stored: unknown, shipped: Tuning): Setup {
  const draft = upgrade(stored);
  const setup = readLink(draft.link);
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

  /** Null if nothing is stored that can be used. */
  read(): Setup | null {
    const stored = this.#host.readDraft();
    try {
      return stored === undefined ? null : readDraft(stored, this.#shipped);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.trouble = `The tuning kept from your last visit was not used: ${error.message}. Changing a parameter replaces it.`;
      return null;
    }
  }

  keep(setup: Setup): void {
    const draft: Draft = { version: DRAFT_VERSION, link: writeLink(setup), shipped: this.#shipped };
    const isKept = this.#host.keepDraft(draft);
    this.trouble = isKept ? null : 'This browser cannot store your tuning. Export it before you leave the page.';
  }

  /** Leaves the stored tuning as it is, for another tab or a newer version may have written it. */
  keepPlace(setup: Setup): void {
    if (this.read() || this.#host.readDraft() === undefined) this.keep({ ...setup, tuning: this.tuning });
  }
}
