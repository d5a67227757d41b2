import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { Point } from '../../../src/core/grid.ts';
import { SIDE_BY_NAME } from '../../../src/core/sides.ts';
import { distance, STILL, type Vector } from '../../../src/core/vector.ts';
import type { Snapshot } from '../../../src/game/snapshot.ts';
import { generateFloor } from '../../../src/generator/floor.ts';
import type { Door, Floor, Room } from '../../../src/generator/layout.ts';
import { roomBehind } from '../../../src/generator/layout.ts';
import { type Hands, keyboard } from './hands.ts';
import { headingTo } from './pilot.ts';
import { expect, stateOf } from './test.ts';

const FRAME_MS = 50;
/** No one errand on a first floor takes two minutes of play. */
const MOST_FRAMES = 2400;

/** The doors from a floor's start to its stairs, and the room behind each. */
export function routeThrough({ rooms, start, exit }: Floor): { door: Door; room: number }[] {
  const routes = new Map([[start, []]]);
  for (const [from, route] of routes) {
    for (const door of rooms[from].doors) {
      const room = roomBehind(rooms, from, door.side);
      if (!routes.has(room)) routes.set(room, [...route, { door, room }]);
    }
  }
  return routes.get(exit);
}

/** Of some first floors with a chest beside the stairs, the one that has least to walk through and to fight. */
export function gentleFloor(): Floor {
  const { params, biomes } = JSON.parse(readFileSync('assets/tuning.json', 'utf8'));
  const foes = ({ enemies, raids }: Room) =>
    enemies.length + enemies.flatMap(({ followers }) => followers).length + raids.length + raids.flat().length;
  const effort = (floor: Floor) =>
    routeThrough(floor)
      .map(({ room }) => floor.rooms[room])
      .reduce((sum, room) => sum + room.width + room.height + 20 * foes(room), 0);
  return Array.from({ length: 200 }, (_, index) => generateFloor({ seed: `climb-${index}`, depth: 1, params, biomes }))
    .filter(({ rooms, exit }) => rooms[exit].chests.length > 0 && rooms[exit].enemies.length > 0)
    .sort((a, b) => effort(a) - effort(b))[0];
}

/**
 * Plays on the keyboard, knowing only `molespire.state()`. The page's clock stands still while it thinks,
 * so a slow machine plays the same game as a fast one.
 */
export class Climber {
  readonly page: Page;
  readonly hands: Hands;
  state: Snapshot;
  #attacking = false;

  constructor(page: Page) {
    this.page = page;
    this.hands = keyboard(page);
  }

  async open(seed: string): Promise<void> {
    const { page } = this;
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1000);
    await page.goto(`./?seed=${seed}`);
    await expect(page.getByRole('button', { name: 'New run' })).toBeFocused();
  }

  async begin(seed: string): Promise<void> {
    await this.open(seed);
    await this.page.keyboard.press('Enter');
    await expect.poll(async () => (await this.frame()).screen, { intervals: [20] }).toBe('playing');
  }

  async frame(): Promise<Snapshot> {
    await this.page.clock.fastForward(FRAME_MS);
    this.state = await stateOf(this.page);
    return this.state;
  }

  async wait(frames: number): Promise<void> {
    for (let left = frames; left > 0; left--) await this.frame();
  }

  /** Walks as `steer` says, frame by frame, until `done`. It hits whatever comes near, unless it is `meek`. */
  async play(steer: (state: Snapshot) => Vector, done: (state: Snapshot) => boolean, { meek = false } = {}) {
    for (let frames = 0; !done(this.state); frames++) {
      const { screen, player, enemies } = this.state;
      if (screen !== 'playing' || frames > MOST_FRAMES) throw new Error(`Stopped at ${JSON.stringify(this.state)}`);
      const attacking = !meek && enemies.some((enemy) => distance(player, enemy) < 2);
      if (attacking !== this.#attacking) await this.page.keyboard[attacking ? 'down' : 'up']('KeyJ');
      this.#attacking = attacking;
      await this.hands.walk(steer(this.state));
      await this.frame();
    }
  }

  async leaveBy(door: Door): Promise<void> {
    const { dx, dy } = SIDE_BY_NAME[door.side];
    const { room } = this.state;
    await this.play(
      (state) => headingTo(state, [door]) ?? { x: dx, y: dy },
      (state) => state.room !== room,
    );
  }

  /** It steps on the stairs only where they are the goal. */
  goTo(goals: (state: Snapshot) => Point[], done: (state: Snapshot) => boolean, options = {}): Promise<void> {
    const steer = (state: Snapshot) =>
      headingTo({ ...state, rows: state.rows.map((row) => row.replace('>', '#')) }, goals(state)) ?? STILL;
    return this.play(steer, done, options);
  }
}
