import { setVariables } from '../../dom/elements.ts';
import { MashGuard } from './mash-guard.ts';

/** The longest gap in a double click, as Windows and macOS have it by default. */
const DOUBLE_CLICK_MS = 500;
/** How far apart the two taps of a double tap may land, in CSS pixels. */
const DOUBLE_TAP_REACH = 40;

/**
 * Keeps from a menu the presses that were aimed at what was there before it, and shows that it does.
 * A menu that opens on a fight waits, dimmed. One that opens on a click has the place of that click covered.
 */
export class MenuGate {
  readonly #element: HTMLElement;
  readonly #guard = new MashGuard();
  #timer = 0;
  #lastRelease: { x: number; y: number; time: number } | null = null;
  /** Whether the latest press of a pointer began in the menu that is now on show. */
  #aimed = false;

  /** `element` holds the menu on show, and lies behind it. */
  constructor(element: HTMLElement) {
    this.#element = element;
    const early = { capture: true };
    addEventListener(
      'pointerdown',
      ({ target }) => {
        this.#aimed = target instanceof Node && element.contains(target) && this.admits() && target !== element;
      },
      early,
    );
    addEventListener(
      'pointerup',
      ({ clientX, clientY }) => {
        this.#lastRelease = { x: clientX, y: clientY, time: performance.now() };
      },
      early,
    );
    // A click that a key or a script makes has no count.
    const refuse = (event: MouseEvent): void => {
      if (this.#aimed || event.detail === 0) return;
      event.preventDefault();
      event.stopImmediatePropagation();
    };
    // A refused press does not take the focus from a button either.
    element.addEventListener('mousedown', (event) => document.activeElement?.matches('button') && refuse(event), early);
    element.addEventListener('click', refuse, early);
  }

  /** A fight button was pressed in play, or a menu is about to open without being asked for. */
  disturb(wait?: number): void {
    this.#guard.disturb(performance.now(), wait);
  }

  /** A button that also fights was pressed in a menu. Returns whether that is meant. */
  admits(): boolean {
    const meant = this.#guard.admits(performance.now());
    this.#showWait();
    return meant;
  }

  /** Another menu is on show. */
  changed(): void {
    this.#aimed = false;
    setVariables(this.#element, { wait: `${this.#guard.waitAt(performance.now())}ms` });
    this.#showWait();
    this.#coverLastClick();
  }

  #showWait(): void {
    const wait = this.#guard.waitAt(performance.now());
    this.#element.classList.toggle('waiting', wait > 0);
    clearTimeout(this.#timer);
    if (wait > 0) this.#timer = window.setTimeout(() => this.#showWait(), Math.ceil(wait));
  }

  #coverLastClick(): void {
    const click = this.#lastRelease;
    if (!click || performance.now() - click.time > DOUBLE_CLICK_MS) return;
    const { left, top } = this.#element.getBoundingClientRect();
    const clipPath = `circle(${DOUBLE_TAP_REACH}px at ${click.x - left}px ${click.y - top}px)`;
    this.#element.animate(
      [1, 0].map((opacity) => ({ opacity, clipPath, visibility: 'visible' })),
      { duration: DOUBLE_CLICK_MS, pseudoElement: '::after' },
    );
  }
}
