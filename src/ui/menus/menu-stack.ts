import { Signal } from '../../core/signal.ts';
import { el, fill } from '../../dom/elements.ts';
import type { Direction } from '../input/bindings.ts';
import { MenuGate } from './menu-gate.ts';
import { nextBox } from './next-box.ts';

export type Cue = 'step' | 'confirm' | 'back';

export interface Menu {
  name: string;
  element: HTMLElement;
  /** It has been taken off the menu under it, by Escape or otherwise. */
  popped?: () => void;
  /** What Escape does when no menu lies under this one. */
  close?: () => void;
  /** Brings it up to date, each time that it comes to the top. */
  refresh?: () => void;
  /** Whether it waits for a key, so that the mouse must leave the focus where it is. */
  listening?: () => boolean;
}

const ITEMS = 'button, input';
const UNTYPED_ITEMS = 'button, input[type=range]';
const SCROLL_STEP = 60;

/** The open menus, of which the top one shows, and the one way to work them that all devices share. */
export class MenuStack {
  readonly element = el('div', 'menus');
  readonly gate = new MenuGate(this.element);
  /** Another menu is on show, or none. */
  readonly changed = new Signal();
  #stack: { menu: Menu; focused?: HTMLElement }[] = [];
  #pinned = false;
  readonly #cues: Signal<Cue>;

  constructor(cues: Signal<Cue>) {
    this.#cues = cues;
    this.#watchPointer();
  }

  get top(): Menu | undefined {
    return this.#stack.at(-1)?.menu;
  }

  get canGoBack(): boolean {
    return this.#stack.length > 1 || this.top?.close !== undefined;
  }

  /** Replaces whatever is open. */
  show(menu: Menu | null): void {
    if (this.#pinned) return;
    this.#stack = menu ? [{ menu }] : [];
    this.#present();
  }

  /** Shows a menu that nothing can replace, cover or close. */
  pin(menu: Menu): void {
    this.show(menu);
    this.#pinned = true;
  }

  push(menu: Menu): void {
    if (this.#pinned) return;
    const below = this.#stack.at(-1);
    if (below) below.focused = this.#focused();
    this.#stack.push({ menu });
    this.#present();
  }

  pop(count = 1): void {
    const gone = this.#stack.splice(Math.max(1, this.#stack.length - count));
    this.#present();
    for (const { menu } of gone) menu.popped?.();
  }

  /** For when what the top menu shows may have changed. A focus that nobody has moved follows the first item. */
  refresh(): void {
    const entry = this.#stack.at(-1);
    if (!entry?.menu.refresh) return;
    entry.focused = this.#focused() === this.#first() ? undefined : this.#focused();
    this.#present();
  }

  back(): void {
    if (!this.canGoBack) return;
    if (this.#stack.length > 1) this.pop();
    else this.top?.close?.();
    this.#cues.emit('back');
  }

  /** This is always meant, so it ends any wait. */
  confirm(): void {
    this.gate.disturb(0);
    const item = this.#focused() ?? this.#first();
    if (item instanceof HTMLInputElement && item.form) item.form.requestSubmit();
    else item?.click();
  }

  /** For the buttons that also fight. */
  confirmIfMeant(): void {
    if (this.gate.admits()) this.confirm();
  }

  /** Moves the focus, or a slider, or at the end of a long menu scrolls it. */
  step(direction: Direction, { pastText = false } = {}): void {
    const from = this.#focused();
    const sideways = direction === 'left' || direction === 'right';
    if (from instanceof HTMLInputElement && from.type === 'range' && sideways) {
      from.stepUp(direction === 'left' ? -1 : 1);
      from.dispatchEvent(new Event('input'));
    } else {
      const to = from ? this.#neighbour(from, direction, pastText ? UNTYPED_ITEMS : ITEMS) : this.#first();
      if (!to) {
        if (!sideways) this.element.scrollBy(0, direction === 'up' ? -SCROLL_STEP : SCROLL_STEP);
        return;
      }
      to.focus();
    }
    this.#cues.emit('step');
  }

  #neighbour(from: HTMLElement, direction: Direction, items: string): HTMLElement | undefined {
    const others = [...this.element.querySelectorAll<HTMLElement>(items)].filter((item) => item !== from);
    // A slider stands for its whole row.
    const boxOf = (item: HTMLElement): DOMRect => (item.closest('.setting') ?? item).getBoundingClientRect();
    return others[nextBox(boxOf(from), others.map(boxOf), direction)];
  }

  #focused(): HTMLElement | undefined {
    return this.element.querySelector<HTMLElement>(':is(button, input):focus') ?? undefined;
  }

  #first(): HTMLElement | undefined {
    const find = (selector: string): HTMLElement | null => this.element.querySelector(selector);
    return find('[data-first]') ?? find(ITEMS) ?? undefined;
  }

  #present(): void {
    const entry = this.#stack.at(-1);
    entry?.menu.refresh?.();
    fill(this.element, entry?.menu.element ?? null);
    this.element.dataset.menu = entry?.menu.name ?? '';
    this.element.scrollTop = 0;
    this.gate.changed();
    this.changed.emit();
    // A field elsewhere on the page keeps the focus while someone is typing in it.
    if (document.activeElement?.matches('input, textarea, select')) return;
    const remembered = entry?.focused?.isConnected ? entry.focused : undefined;
    (remembered ?? this.#first())?.focus({ preventScroll: !remembered });
  }

  #watchPointer(): void {
    const { element } = this;
    element.addEventListener(
      'click',
      ({ target }) => target instanceof Element && target.closest('button') && this.#cues.emit('confirm'),
      { capture: true },
    );
    // The mouse moves the focus, so that only one item is ever lit. It leaves a text field be.
    element.addEventListener('pointermove', ({ target, movementX, movementY }) => {
      if (!(target instanceof Element) || !(movementX || movementY)) return;
      if (this.top?.listening?.() || document.activeElement?.matches('input:not([type=range])')) return;
      target.closest('button')?.focus({ preventScroll: true });
    });
  }
}
