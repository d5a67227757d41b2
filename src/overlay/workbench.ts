import { biomeAt } from '../content/biomes.ts';
import { InputError } from '../core/input-error.ts';
import { normaliseSeed } from '../core/seed.ts';
import { Signal } from '../core/signal.ts';
import { readLink, type Setup, writeLink } from '../formats/link.ts';
import { checkNumber } from '../generator/params/checks.ts';
import { checkTuning } from '../generator/params/tuning.ts';
import { DEFAULT_ROOM } from '../generator/room.ts';
import type { Run } from '../rules/state.ts';
import { differences } from './edits.ts';
import { History } from './history.ts';
import type { Game, OverlayHost } from './host.ts';
import { practiceRun } from './practice-run.ts';
import { makePreview, type Preview } from './preview.ts';
import { stemFor } from './series.ts';

export interface Message {
  text: string;
  isError: boolean;
}

/** The settings being worked on, and the one way in which they reach the game. It has no DOM. */
export class Workbench {
  readonly host: OverlayHost;
  readonly game: Game;
  readonly history: History<Setup>;
  /** Whatever shows the settings or the run should show them again. */
  readonly changed = new Signal();
  /** The user has changed the settings. */
  readonly edited = new Signal();
  /** Null takes the last message away. */
  readonly said = new Signal<Message | null>();
  /** Setting A, for the present one to be judged against. */
  pinned: Setup | null = null;
  /** The seed that the gallery and the sample count from. */
  stem = '';
  #preview: Preview | null = null;

  constructor(host: OverlayHost) {
    const { game } = host;
    const place = { seed: host.newSeed(), depth: 1, biome: null, room: null };
    this.host = host;
    this.game = game;
    this.history = new History({ ...place, shape: DEFAULT_ROOM, tuning: game.shippedTuning });
    game.changed.listen(() => this.#followRun());
    game.stepped.listen((events) => events.some(({ type }) => type === 'roomEntered') && this.#followRun());
  }

  get setup(): Setup {
    return this.history.present;
  }

  /** Whether the real run is on show while the controls hold another tuning. */
  get isAhead(): boolean {
    const { game, setup } = this;
    return game.run !== null && differences(game.tuning, setup.tuning, 'all').length > 0;
  }

  /** The room that is in the game, or on the title screen the one that the settings give. */
  get preview(): Preview {
    const { game, setup } = this;
    const shown = game.run ? { ...setup, tuning: game.tuning } : setup;
    if (!this.#preview || writeLink(this.#preview.setup) !== writeLink(shown)) this.#preview = makePreview(shown);
    return this.#preview;
  }

  /** Takes up the work of an earlier visit, and any seed that was asked for. The game is left as it is. */
  resume(seed: string | null): void {
    const { history } = this;
    const draft = this.host.readDraft();
    this.attempt(() => {
      if (typeof draft === 'string') history.present = readLink(draft);
    }, 'The tuning kept from your last visit was not used');
    this.attempt(() => {
      if (seed) history.present = { ...history.present, seed: normaliseSeed(seed) };
    });
    this.#followRun();
  }

  /** The draft is not replaced until the next edit, and one undo leads back to it. */
  openLink(text: string): void {
    this.attempt(() => {
      const setup = readLink(text);
      const preview = makePreview(setup);
      checkNumber('room', setup.room ?? 0, { min: 0, max: preview.floor.rooms.length - 1, step: 1 });
      this.history.push(setup);
      this.#practiseOn(preview);
    }, 'The link was not used');
  }

  /** Throws an `InputError` for settings that cannot be used, and then nothing has changed. */
  change(patch: Partial<Setup>, gesture?: string): void {
    const setup = { ...this.setup, ...patch };
    checkTuning(setup.tuning);
    const preview = makePreview(setup);
    if (writeLink(preview.setup) !== writeLink(this.setup)) this.history.push(preview.setup, gesture);
    this.#commit(preview);
  }

  undo(): void {
    if (this.history.undo()) this.#commit(makePreview(this.setup));
  }

  redo(): void {
    if (this.history.redo()) this.#commit(makePreview(this.setup));
  }

  /** Does something to the practice run, which is first made if need be: as a copy of the real run, where that fits. */
  cheat(act: (run: Run) => void): void {
    const { game } = this;
    const { run } = game;
    if (!run || run.phase === 'dead' || this.isAhead) this.#practiseOn(makePreview(this.setup));
    else if (!game.practice) game.practise(structuredClone(run), this.setup.tuning);
    if (game.run) act(game.run);
    game.changed.emit();
  }

  /** Turns bad input into a message, and puts the controls back to the last good settings. */
  attempt(act: () => void, outcome?: string): void {
    try {
      act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.complain(outcome ? `${outcome}: ${error.message}` : error.message);
      this.changed.emit();
    }
  }

  say(text: string): void {
    this.said.emit({ text, isError: false });
  }

  complain(text: string): void {
    this.said.emit({ text, isError: true });
  }

  #commit(preview: Preview): void {
    this.said.emit(null);
    this.#practiseOn(preview);
    this.edited.emit();
    if (!this.host.keepDraft(writeLink(this.setup))) {
      this.say('This browser cannot store your tuning. Export it before you leave the page.');
    }
  }

  #practiseOn(preview: Preview): void {
    this.#preview = preview;
    this.game.practise(practiceRun(preview, this.game.run), preview.setup.tuning);
  }

  /** Walking through a door, or up the stairs, moves the settings along. That is not an edit to undo. */
  #followRun(): void {
    const { run } = this.game;
    if (run && run.phase !== 'climbing') {
      const { depth } = run;
      const isChosen = run.biome !== biomeAt(depth) || run.biome === this.setup.biome;
      const place = { depth, biome: isChosen ? run.biome : null, room: run.rooms.length > 1 ? run.room : null };
      this.history.present = { ...this.setup, ...place, seed: normaliseSeed(run.seed) };
    }
    this.stem = stemFor(this.setup.seed, this.stem);
    this.changed.emit();
  }
}
