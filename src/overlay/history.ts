const MOST_UNDOS = 200;

/** A value with undo and redo. */
export class History<T> {
  present: T;
  #past: T[] = [];
  #future: T[] = [];
  #gesture: string | null = null;

  constructor(first: T) {
    this.present = first;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Values that follow each other in one `gesture`, such as the drag of a slider, are undone together. */
  push(value: T, gesture: string | null = null): void {
    if (gesture === null || gesture !== this.#gesture) this.#past = [...this.#past, this.present].slice(-MOST_UNDOS);
    this.present = value;
    this.#future = [];
    this.#gesture = gesture;
  }

  endGesture(): void {
    this.#gesture = null;
  }

  undo(): boolean {
    return this.#move(this.#past, this.#future);
  }

  redo(): boolean {
    return this.#move(this.#future, this.#past);
  }

  #move(from: T[], to: T[]): boolean {
    const value = from.pop();
    if (value === undefined) return false;
    to.push(this.present);
    this.present = value;
    this.endGesture();
    return true;
  }
}
