import type { WeaponId } from '../content/weapons.ts';
import type { Point } from '../core/grid.ts';
import { Signal } from '../core/signal.ts';
import type { Floor } from '../generator/layout.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { Clock } from '../rules/clock.ts';
import type { GameEvent } from '../rules/events.ts';
import { IDLE, type Intent } from '../rules/intent.ts';
import { createRun, enterFloor } from '../rules/run.ts';
import type { Run } from '../rules/state.ts';
import { step } from '../rules/step.ts';
import type { Host, Screen } from '../ui/host.ts';
import { Viewport } from './viewport.ts';

/** A run with what it takes to go on with it. */
interface Play {
  run: Run | null;
  tuning: Tuning;
  paused: boolean;
}

/** Owns what is being played. It knows nothing of Phaser, so the title works before the engine has loaded. */
export class Session implements Host {
  readonly changed = new Signal();
  readonly stepped = new Signal<readonly GameEvent[]>();
  /** A frame has been drawn, in this many milliseconds of script. */
  readonly drawn = new Signal<number>();
  readonly clock = new Clock();
  readonly viewport = new Viewport();
  /** What a new run is generated with. */
  readonly shippedTuning: Tuning;
  /** What the present run's floors are generated with. */
  tuning: Tuning;
  controller: (run: Run) => Intent = () => IDLE;
  /** Where the player last aimed, if by hand. */
  aim: Intent['aim'] = null;
  speed = 1;
  shake = true;
  /** Stops time without a menu, to be looked at. */
  held = false;
  /** Draws the room without fog. The run's own record of what has been seen stays as it is. */
  revealed = false;
  /** Something hides the whole picture, so it is not rendered and time stands still. */
  covered = false;
  /** For practice alone: a share of `speed`, and who plays in the player's place. */
  pace = 1;
  autopilot: ((run: Run) => Intent) | null = null;
  /** For practice alone: what starting the same seed again does, where that is not its first floor. */
  retry: (() => void) | null = null;
  /** The real run, or the title screen, while it waits for practice to end. */
  #aside: Play | null = null;
  #run: Run | null = null;
  #paused = false;
  #halted = false;
  #blind = false;
  #sent: Partial<Intent> | null = null;

  constructor(tuning: Tuning) {
    this.shippedTuning = tuning;
    this.tuning = tuning;
  }

  /** A new run is not shown until it has its first floor. */
  get run(): Run | null {
    return this.#run?.rooms.length ? this.#run : null;
  }

  /** The run, while it waits for a scene to generate the floor at its depth. */
  get climber(): Run | null {
    return this.#run?.phase === 'climbing' ? this.#run : null;
  }

  /** Whether `run` is a copy for tuning and cheats. Nothing of it may be stored. */
  get practice(): boolean {
    return this.#aside !== null;
  }

  /** The run that counts: `run`, or during practice the one set aside. */
  get realRun(): Run | null {
    return this.#aside ? this.#aside.run : this.run;
  }

  get halted(): boolean {
    return this.#halted;
  }

  get blind(): boolean {
    return this.#blind;
  }

  /** Losing the picture pauses, and nothing resumes until it is back. */
  set blind(blind: boolean) {
    this.#blind = blind;
    this.#paused ||= blind;
    this.changed.emit();
  }

  get screen(): Screen {
    const { run } = this;
    if (!run) return 'title';
    if (run.phase === 'dead') return 'dead';
    if (this.#paused) return 'paused';
    return run.phase === 'choosing' ? 'choosing' : 'playing';
  }

  /** During practice this is more practice, so that the real run is never dropped unawares. */
  start(seed: string, weapon?: WeaponId): void {
    const run = createRun({ seed, weapon });
    const retry = seed === this.run?.seed && this.retry;
    this.retry = null;
    if (retry) retry();
    else if (this.practice) this.practise(run, this.tuning);
    else this.play(run);
  }

  /** Puts a real run in place, new or saved, and ends any practice. The views redraw from its state. */
  play(run: Run | null, { tuning = this.shippedTuning, paused = false } = {}): void {
    this.#aside = null;
    this.pace = 1;
    this.autopilot = null;
    this.retry = null;
    this.#put({ run, tuning, paused });
  }

  /** Plays `run` as practice. The first call sets the real run aside, untouched. */
  practise(run: Run, tuning: Tuning): void {
    this.#aside ??= { run: this.#run, tuning: this.tuning, paused: true };
    this.#put({ run, tuning, paused: false });
  }

  /** Goes back to the real run, paused, or to the title if there was none. */
  leavePractice(): void {
    if (this.#aside) this.play(this.#aside.run, this.#aside);
  }

  enterFloor(floor: Floor): void {
    if (this.#run) enterFloor(this.#run, floor);
    this.changed.emit();
  }

  pause(): void {
    if (this.held) return;
    this.#paused = true;
    this.changed.emit();
  }

  resume(): void {
    if (this.#halted || this.#blind) return;
    this.#paused = false;
    this.changed.emit();
  }

  halt(): void {
    this.#halted = true;
    this.held = false;
    this.pause();
  }

  quit(): void {
    if (this.practice) this.leavePractice();
    else this.play(null);
  }

  send(intent: Partial<Intent>): void {
    this.#sent = { ...this.#sent, ...intent };
  }

  toClient(point: Point): Point {
    return this.viewport.toClient(point);
  }

  /** Takes the fixed steps that a frame of this length owes. */
  advance(elapsedMs: number): void {
    if (!this.#canStep()) return;
    let owed = this.clock.advance(elapsedMs * this.speed * this.pace);
    for (; owed > 0 && this.#canStep(); owed--) this.#step();
  }

  #put({ run, tuning, paused }: Play): void {
    this.#run = run;
    this.tuning = tuning;
    this.#paused = paused || this.#blind;
    this.#sent = null;
    this.changed.emit();
  }

  #canStep(): boolean {
    const phase = this.#paused || this.held || this.covered || this.#halted ? undefined : this.#run?.phase;
    return phase === 'playing' || (phase === 'choosing' && (this.#sent ?? this.autopilot) !== null);
  }

  #step(): void {
    const { run, screen } = this;
    if (!run) return;
    const asked = screen === 'playing' ? this.controller(run) : IDLE;
    const intent = { ...(this.autopilot?.(run) ?? asked), ...this.#sent };
    this.#sent = null;
    this.aim = intent.aim;
    this.stepped.emit(step(run, intent));
    if (this.screen !== screen) this.changed.emit();
  }
}
