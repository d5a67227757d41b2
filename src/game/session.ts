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
import { Lens } from './lens.ts';

/** Owns what is being played. It knows nothing of Phaser, so the title works before the engine has loaded. */
export class Session implements Host {
  readonly changed = new Signal();
  readonly stepped = new Signal<readonly GameEvent[]>();
  readonly clock = new Clock();
  readonly lens = new Lens();
  /** What a new run is generated with. */
  readonly shippedTuning: Tuning;
  /** What the present run's floors are generated with. */
  tuning: Tuning;
  controller: (run: Run) => Intent = () => IDLE;
  speed = 1;
  shake = true;
  #run: Run | null = null;
  #paused = false;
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

  get screen(): Screen {
    const { run } = this;
    if (!run) return 'title';
    if (run.phase === 'dead') return 'dead';
    if (this.#paused) return 'paused';
    return run.phase === 'choosing' ? 'choosing' : 'playing';
  }

  start(seed: string, weapon?: WeaponId): void {
    this.play(createRun({ seed, weapon }));
  }

  /** Puts any run in place: a new one, a saved one or a copy to practise on. The views redraw from its state. */
  play(run: Run | null, { tuning = this.shippedTuning, paused = false } = {}): void {
    this.#run = run;
    this.tuning = tuning;
    this.#paused = paused;
    this.#sent = null;
    this.changed.emit();
  }

  enterFloor(floor: Floor): void {
    if (this.#run) enterFloor(this.#run, floor);
    this.changed.emit();
  }

  pause(): void {
    this.#paused = true;
    this.changed.emit();
  }

  resume(): void {
    this.#paused = false;
    this.changed.emit();
  }

  quit(): void {
    this.play(null);
  }

  send(intent: Partial<Intent>): void {
    this.#sent = { ...this.#sent, ...intent };
  }

  toClient(point: Point): Point {
    return this.lens.toClient(point);
  }

  /** Takes the fixed steps that a frame of this length owes. */
  advance(elapsedMs: number): void {
    if (!this.#canStep()) return;
    for (let owed = this.clock.advance(elapsedMs * this.speed); owed > 0 && this.#canStep(); owed--) this.#step();
  }

  #canStep(): boolean {
    const phase = this.#paused ? undefined : this.#run?.phase;
    return phase === 'playing' || (phase === 'choosing' && this.#sent !== null);
  }

  #step(): void {
    const { run, screen } = this;
    if (!run) return;
    const intent = { ...(screen === 'playing' ? this.controller(run) : IDLE), ...this.#sent };
    this.#sent = null;
    this.stepped.emit(step(run, intent));
    if (this.screen !== screen) this.changed.emit();
  }
}
