import { biomeAt } from '../content/biomes.ts';
import { InputError } from '../core/input-error.ts';
import { normaliseSeed } from '../core/seed.ts';
import { Signal } from '../core/signal.ts';
import { readLink, type Setup, writeLink } from '../formats/link.ts';
import { checkNumber } from '../generator/params/checks.ts';
import { checkTuning } from '../generator/params/tuning.ts';
import { DEFAULT_ROOM } from '../generator/room.ts';
import type { Run } from '../rules/state.ts';
import { DraftKeeper } from './draft.ts';
import { areAlike } from './edits.ts';
import { History } from './history.ts';
import type { Game, OverlayHost } from './host.ts';
import { practiceRun } from './practice-run.ts';
import { makePreview, type Preview } from './preview.ts';
import { stemFor } from './series.ts';
import { type Rows, sizeOf } from './sketching/strokes.ts';
import { isSameWork, settled, type Work, withStoredWork } from './sketching/work.ts';

export interface Message {
  text: string;
  isError: boolean;
}

export interface Settings extends Setup, Work {
  /** The tuning or the sketch came from a link. Neither is stored until the user makes them their own. */
  isBorrowed: boolean;
}

const isSame = (a: Setup, b: Setup): boolean => writeLink(a) === writeLink(b);

/**
 * The settings being worked on, and the one way in which they reach the game. It has no DOM.
 * The controls show and change `setup`. Whatever describes the room on screen reads `preview`.
 */
export class Workbench {
  readonly host: OverlayHost;
  readonly game: Game;
  readonly draft: DraftKeeper;
  readonly history: History<Settings>;
  /** Whatever shows the settings or the run should show them again. */
  readonly changed = new Signal();
  /** The user has changed the settings. */
  readonly edited = new Signal();
  /** Null takes the last message away. */
  readonly said = new Signal<Message | null>();
  /** Setting A, for the present one to be judged against. */
  pinned: Settings | null = null;
  /** The seed that the gallery and the sample count from. */
  stem = '';
  /** The setup of the practice room, if that is not the settings' own: one of A's rooms, say. */
  #visited: Setup | null = null;
  #preview: Preview | null = null;

  constructor(host: OverlayHost) {
    const { game } = host;
    const place = { seed: host.newSeed(), depth: 1, biome: null, room: null };
    this.host = host;
    this.game = game;
    this.draft = new DraftKeeper(host);
    this.history = new History<Settings>({
      ...place,
      shape: DEFAULT_ROOM,
      tuning: game.shippedTuning,
      isBorrowed: false,
    });
    game.changed.listen(() => this.#followRun());
    game.stepped.listen((events) => events.some(({ type }) => type === 'roomEntered') && this.#followRun());
  }

  get setup(): Settings {
    return this.history.present;
  }

  /** Whether the room on screen was made with other settings than the controls hold. */
  get showsOther(): boolean {
    return this.#visited !== null || !areAlike(this.#shown.tuning, this.setup.tuning);
  }

  /** The room that is in the game, or on the title screen the one that the settings give. */
  get preview(): Preview {
    if (!this.#preview || !isSame(this.#preview.setup, this.#shown)) this.#preview = makePreview(this.#shown);
    return this.#preview;
  }

  /** What is drawn on the room on screen. A room of a floor has nothing. */
  get shownWork(): Work {
    const { setup } = this.preview;
    if (setup.room !== null) return {};
    return this.#visited ? { sketch: setup.sketch } : this.setup;
  }

  get #shown(): Setup {
    const { game, setup } = this;
    return this.#visited ?? (game.run ? { ...setup, tuning: game.tuning } : setup);
  }

  /** Takes up the work of an earlier visit, and any seed that was asked for. The game is left as it is. */
  resume(seed: string | null): void {
    const { history } = this;
    const stored = this.draft.read();
    if (stored) history.present = withStoredWork({ ...history.present, ...stored }, stored);
    this.attempt(() => {
      if (seed) history.present = { ...history.present, seed: normaliseSeed(seed) };
    });
    this.#followRun();
  }

  openLink(text: string): void {
    this.attempt(() => {
      const setup = readLink(text);
      const preview = makePreview(setup);
      checkNumber('room', setup.room ?? 0, { min: 0, max: preview.floor.rooms.length - 1, step: 1 });
      const isOwn = areAlike(setup.tuning, this.draft.tuning) && isSameWork(setup, this.draft.work);
      this.history.push({ ...setup, isBorrowed: !isOwn });
      this.#practiseOn(preview);
    }, 'The link was not used');
  }

  /** Puts any room on screen. The settings follow it to its seed and room, and no further. Nothing is stored. */
  look(setup: Setup): void {
    const preview = makePreview(setup);
    const { seed, room } = preview.setup;
    this.#push({ ...this.setup, seed, room });
    this.said.emit(null);
    this.#practiseOn(preview, isSame(preview.setup, this.setup) ? null : preview.setup);
  }

  /** Throws an `InputError` for settings that cannot be used, and then nothing has changed. */
  change(patch: Partial<Settings>, gesture?: string): void {
    const former = this.setup;
    checkTuning({ ...former, ...patch }.tuning);
    const settings = settled({ ...former, ...patch });
    const preview = makePreview(settings);
    // Someone with nothing of their own has nothing to lose, so their first edit makes a link's settings theirs.
    if ((patch.tuning || patch.unfinished) && settings.isBorrowed)
      settings.isBorrowed = !areAlike(this.draft.tuning, this.game.shippedTuning) || !isSameWork(this.draft.work);
    this.#push({ ...settings, ...preview.setup, isBorrowed: settings.isBorrowed }, gesture);
    this.#commit(former, preview);
  }

  /** Draws on the room on screen, which becomes the single room. Rows that are refused are kept as unfinished. */
  draw(rows: Rows, gesture?: string): void {
    const { setup, room } = this.preview;
    const shape = { ...(setup.room === null ? setup.shape : { style: room.style, mask: room.mask }), ...sizeOf(rows) };
    this.change({ room: null, shape, sketch: this.shownWork.sketch, unfinished: rows }, gesture);
  }

  /** Leaves a link's tuning and sketch for the stored ones. */
  giveBack(): void {
    this.change(withStoredWork({ ...this.setup, tuning: this.draft.tuning, isBorrowed: false }, this.draft.work));
  }

  undo(): void {
    const former = this.setup;
    if (this.history.undo()) this.#commit(former, makePreview(this.setup));
  }

  redo(): void {
    const former = this.setup;
    if (this.history.redo()) this.#commit(former, makePreview(this.setup));
  }

  /** Does something to the practice run, which is first made if need be: as a copy of the real run, where that fits. */
  cheat(act: (run: Run) => void): void {
    const { game } = this;
    const { run, practice } = game;
    const isOver = !run || run.phase === 'dead';
    if (practice) {
      if (isOver) this.#practiseOn(this.preview, this.#visited);
    } else if (isOver || this.showsOther) this.#practiseOn(makePreview(this.setup));
    else game.practise(structuredClone(run), this.setup.tuning);
    if (game.run) act(game.run);
    game.changed.emit();
  }

  /** Takes the last message away. Bad input gives a new one, and puts the controls back to the last good settings. */
  attempt(act: () => void, outcome?: string): void {
    this.said.emit(null);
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

  #push(settings: Settings, gesture?: string): void {
    const isNew =
      !isSame(settings, this.setup) ||
      !isSameWork(settings, this.setup) ||
      settings.isBorrowed !== this.setup.isBorrowed;
    if (isNew) this.history.push(settings, gesture);
  }

  #commit(former: Settings, preview: Preview): void {
    const { setup, draft } = this;
    const isRetuned = !areAlike(setup.tuning, former.isBorrowed ? draft.tuning : former.tuning);
    const isRedrawn = !isSameWork(setup, former.isBorrowed ? draft.work : former);
    if (!setup.isBorrowed) draft.keep(setup, { isRetuned, isRedrawn });
    this.said.emit(null);
    this.#practiseOn(preview);
    this.edited.emit();
  }

  #practiseOn(preview: Preview, visited: Setup | null = null): void {
    this.#preview = preview;
    this.#visited = visited;
    this.game.retry = (): void => this.#practiseOn(preview, visited);
    this.game.practise(practiceRun(preview, this.game.run), preview.setup.tuning);
  }

  /** Walking through a door, or up the stairs, moves the settings along. That is not an edit to undo. */
  #followRun(): void {
    const { run, practice } = this.game;
    if (!practice) this.#visited = null;
    if (run && run.phase !== 'climbing') {
      const shown = this.#shown;
      const { depth } = run;
      const biome = run.biome !== biomeAt(depth) || run.biome === shown.biome ? run.biome : null;
      const place = { seed: normaliseSeed(run.seed), depth, biome, room: run.rooms.length > 1 ? run.room : null };
      if (!isSame({ ...shown, ...place }, shown)) {
        this.history.present = { ...this.setup, ...place };
        this.#visited &&= { ...this.#visited, ...place };
      }
    }
    this.stem = stemFor(this.setup.seed, this.stem);
    this.changed.emit();
  }
}
