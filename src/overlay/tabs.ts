import { el } from '../dom/elements.ts';
import { button } from './widgets.ts';

export interface Tab {
  name: string;
  /** Shows the present settings. It is called only while the tab is open. */
  refresh(): void;
  /** Stops any work, as the tab or the overlay closes. */
  leave?(): void;
}

/** A tab of the side bar. */
export interface Panel extends Tab {
  element: HTMLElement;
}

/** A tab of the dock: a picture in the game's place, and its controls below. */
export interface View extends Tab {
  picture: HTMLElement;
  controls: HTMLElement;
}

/** A row of buttons, of which one is down. */
export class Tabs<T extends Tab> {
  readonly element = el('div', { class: 'o-tabs', role: 'group' });
  current!: T;
  #tabs: readonly T[] = [];
  readonly #place: (tab: T) => void;

  /** `place` puts a tab's elements on the page. */
  constructor(label: string, place: (tab: T) => void) {
    this.element.ariaLabel = label;
    this.#place = place;
  }

  /** Places the first tab, which is not yet refreshed. */
  offer(tabs: readonly T[]): void {
    this.#tabs = tabs;
    this.element.replaceChildren(...tabs.map(({ name }) => button(name, () => this.open(name))));
    this.#select(0);
  }

  open(name: string): void {
    this.current.leave?.();
    this.#select(this.#tabs.findIndex((tab) => tab.name === name));
    this.current.refresh();
  }

  #select(chosen: number): void {
    for (const [index, child] of [...this.element.children].entries()) child.ariaPressed = String(index === chosen);
    this.current = this.#tabs[chosen];
    this.#place(this.current);
  }
}
