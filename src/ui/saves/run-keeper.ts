import type { WeaponId } from '../../content/weapons.ts';
import { Signal } from '../../core/signal.ts';
import { STEPS_PER_SECOND } from '../../rules/clock.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isFinal, type Result } from '../../saves/results.ts';
import { isSound } from '../../saves/run-schema.ts';
import type { Host } from '../host.ts';
import { readText } from '../storage.ts';
import { giveUpSaved, newRunName, newToken, readSaveStore, retireRun, type StoredRun, storeRun } from './save-store.ts';

const STEPS_BETWEEN_SAVES = 2 * STEPS_PER_SECOND;
/** A state that would not open is never saved. If it lasts for this many saves, that is a crash. */
const MOST_UNSOUND = 3;
/** A new floor, a pause and the opening of a choice are changes of the host, and saved as such. */
const WORTH_A_SAVE: readonly GameEvent['type'][] = ['roomEntered', 'took', 'died'];

/** Whether a run whose save has gone has died since, or is saved under another name. */
function wentOnElsewhere(id: string): boolean {
  const { runs, results } = readSaveStore();
  return runs.some((saved) => saved.id === id) || results.some((result) => result.id === id && isFinal(result));
}

/** Keeps the host's real run in storage, from its first floor until it ends. */
export class RunKeeper {
  /** This tab has let go of its run, which was played on or has died in another. */
  readonly displaced = new Signal();
  /** How the host's run ended, while it is still on show. */
  result: Result | null = null;
  readonly #host: Host;
  #kept: StoredRun | null = null;
  /** What storage holds of the run, unless another tab has touched it. */
  #text: string | null = null;
  #unsavedSteps = 0;
  #unsaved = false;
  #unsound = 0;
  #replacing: string | null = null;

  constructor(host: Host) {
    this.#host = host;
    host.changed.listen(() => this.#follow());
    host.stepped.listen((events) => this.#hear(events));
  }

  /** The saved run whose id is `replacing` is given up once the new one has begun, and not before. */
  start(seed: string, weapon: WeaponId, replacing: string | null = null): void {
    this.#replacing = replacing;
    this.#host.start(seed, weapon);
  }

  /** Goes on with a saved run, paused. Saving it at once tells any other tab that has it open. */
  resume(stored: StoredRun): void {
    this.#replacing = null;
    this.#keep(stored);
    this.#host.play(stored.run, { tuning: stored.tuning, paused: true });
  }

  giveUp(): void {
    if (this.yieldIfTaken()) return;
    const kept = this.#host.practice ? null : this.#kept;
    if (kept) {
      this.#kept = null;
      retireRun(kept);
    }
    this.#host.quit();
  }

  /** Writes whatever has been played since the last save. */
  save(): void {
    const kept = this.#kept;
    if (!kept || this.#host.halted || this.result || this.yieldIfTaken() || !this.#unsaved) return;
    if (kept.run.phase === 'dead') {
      this.result = retireRun(kept);
      return;
    }
    this.#unsavedSteps = 0;
    this.#unsound = isSound(kept.run) ? 0 : this.#unsound + 1;
    if (this.#unsound >= MOST_UNSOUND) throw new Error('A fault has spoilt the state of the run');
    if (this.#unsound > 0) return;
    kept.savedAt = Date.now();
    this.#text = storeRun(kept);
    this.#unsaved = false;
  }

  /** One run is played in one tab: the last to take it up. A save that has merely gone is written again. */
  yieldIfTaken(): boolean {
    const kept = this.#kept;
    if (!kept || this.#host.halted || this.result) return false;
    const stored = readText(kept.name);
    if (stored === this.#text || (stored === null && !wentOnElsewhere(kept.id))) return false;
    this.#kept = null;
    if (this.#host.realRun === kept.run) {
      this.#host.play(null);
      this.displaced.emit();
    }
    return true;
  }

  #keep(stored: StoredRun | null): void {
    this.#kept = stored;
    this.#text = stored && readText(stored.name);
    this.#unsaved = true;
    this.result = null;
  }

  #follow(): void {
    const { realRun, practice, tuning, halted, held, screen } = this.#host;
    if (halted) return;
    // A floor is entered between steps, and a save may go while its run is paused.
    const due = screen === 'playing' || (this.#kept && readText(this.#kept.name) === null);
    if (due && !practice && !held) this.#unsaved = true;
    this.save();
    if (practice || this.#host.realRun !== realRun || realRun === (this.#kept?.run ?? null)) return;
    this.#keep(realRun && { name: newRunName(), id: newToken(), savedAt: 0, speed: 100, tuning, run: realRun });
    if (!realRun) return;
    if (this.#replacing !== null) giveUpSaved(this.#replacing);
    this.#replacing = null;
    this.save();
  }

  #hear(events: readonly GameEvent[]): void {
    if (!this.#kept || this.#host.practice) return;
    this.#kept.speed = Math.min(this.#kept.speed, Math.round(this.#host.speed * 100));
    this.#unsaved = true;
    const due = ++this.#unsavedSteps >= STEPS_BETWEEN_SAVES;
    if (due || events.some(({ type }) => WORTH_A_SAVE.includes(type))) this.save();
  }
}
