import type { Point } from '../../core/grid.ts';
import { STILL, type Vector } from '../../core/vector.ts';
import { IDLE, type Intent } from '../../rules/intent.ts';
import type { Action } from './bindings.ts';

export type Device = 'keyboard' | 'mouse' | 'gamepad' | 'touch';

/** What the player's hands are doing, on whichever devices, gathered into one intent for each step. */
export class Controls {
  /** Where a stick, on a gamepad or on the screen, asks to walk. */
  stick: Vector = STILL;
  /** Where a stick aims. */
  aim: Vector | null = null;
  /** Where the mouse points, in CSS pixels. */
  pointer: Point | null = null;
  /** By key, button or finger, so that letting go of one does not cancel another. */
  readonly #held = new Map<string, Action>();
  /** Pressed since the last step. A tap can begin and end between two steps. */
  readonly #tapped = new Set<Action>();
  readonly #root: Pick<HTMLElement, 'dataset'>;

  constructor(root: Pick<HTMLElement, 'dataset'>) {
    this.#root = root;
  }

  /** Tells the style sheets which hints and on-screen controls to show. */
  use(device: Device): void {
    if (this.#root.dataset.device !== device) this.#root.dataset.device = device;
    if (device !== 'mouse') this.pointer = null;
  }

  press(source: string, action: Action): void {
    this.#held.set(source, action);
    this.#tapped.add(action);
  }

  release(source: string): void {
    this.#held.delete(source);
  }

  releaseAll(): void {
    this.#held.clear();
    this.#tapped.clear();
    this.stick = STILL;
    this.aim = null;
  }

  /** `hero` is where the hero is drawn, in CSS pixels. */
  takeIntent(hero: Point): Intent {
    const { stick, pointer } = this;
    const tapped = this.#tapped;
    const active = new Set([...this.#held.values(), ...tapped]);
    const axis = (less: Action, more: Action): number => Number(active.has(more)) - Number(active.has(less));
    const intent: Intent = {
      ...IDLE,
      move: { x: stick.x + axis('left', 'right'), y: stick.y + axis('up', 'down') },
      aim: this.aim ?? (pointer && { x: pointer.x - hero.x, y: pointer.y - hero.y }),
      attack: active.has('attack'),
      digging: active.has('dig'),
      dodge: tapped.has('dodge'),
      dig: tapped.has('dig'),
      use: tapped.has('use'),
    };
    tapped.clear();
    return intent;
  }
}
