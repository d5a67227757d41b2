import type Phaser from 'phaser';

/** Lends out game objects for one frame. It grows to the busiest frame so far, and never makes another. */
export class Pool<T extends Phaser.GameObjects.Components.Visible> {
  readonly #items: T[] = [];
  readonly #create: () => T;
  #lent = 0;

  constructor(create: () => T) {
    this.#create = create;
  }

  get lent(): T[] {
    return this.#items.slice(0, this.#lent);
  }

  take(): T {
    if (this.#lent === this.#items.length) this.#items.push(this.#create());
    const item = this.#items[this.#lent++];
    item.visible = true;
    return item;
  }

  /** Takes everything back, and hides it. */
  reclaim(): void {
    while (this.#lent > 0) this.#items[--this.#lent].visible = false;
  }
}
