import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTIONS, actionOf, canBind, DEFAULT_BINDINGS, menuActionOf, rebind } from '../../src/ui/input/bindings.ts';
import { Controls } from '../../src/ui/input/controls.ts';
import { readStick, Sticks } from '../../src/ui/input/stick.ts';
import { MashGuard, MOURNING_MS } from '../../src/ui/menus/mash-guard.ts';
import { nextBox } from '../../src/ui/menus/next-box.ts';

const HERO = { x: 100, y: 100 };
const newControls = () => new Controls({ dataset: {} });

describe('controls', () => {
  it('keeps a tap that began and ended between two steps, for one step', () => {
    const controls = newControls();
    for (const action of ['attack', 'dodge', 'left'] as const) {
      controls.press('key', action);
      controls.release('key');
    }
    expect(controls.takeIntent(HERO)).toMatchObject({ attack: true, dodge: true, move: { x: -1, y: 0 } });
    expect(controls.takeIntent(HERO)).toMatchObject({ attack: false, dodge: false, move: { x: 0, y: 0 } });
  });

  it('repeats a held attack but not a held dodge', () => {
    const controls = newControls();
    controls.press('KeyJ', 'attack');
    controls.press('Space', 'dodge');
    controls.takeIntent(HERO);
    expect(controls.takeIntent(HERO)).toMatchObject({ attack: true, dodge: false });
  });

  it('dives once for a held dig, and stays under until it is let go', () => {
    const controls = newControls();
    controls.press('KeyK', 'dig');
    expect(controls.takeIntent(HERO)).toMatchObject({ dig: true, digging: true });
    expect(controls.takeIntent(HERO)).toMatchObject({ dig: false, digging: true });
    controls.release('KeyK');
    expect(controls.takeIntent(HERO)).toMatchObject({ dig: false, digging: false });
  });

  it('walks on while either of two keys for one direction is down', () => {
    const controls = newControls();
    controls.press('KeyW', 'up');
    controls.press('ArrowUp', 'up');
    expect(controls.takeIntent(HERO).move.y).toBe(-1);
    controls.release('KeyW');
    expect(controls.takeIntent(HERO).move.y).toBe(-1);
  });

  it('aims from the hero at the mouse, until another device is used', () => {
    const controls = newControls();
    controls.pointer = { x: 130, y: 60 };
    expect(controls.takeIntent(HERO).aim).toEqual({ x: 30, y: -40 });
    controls.use('gamepad');
    expect(controls.takeIntent(HERO).aim).toBeNull();
  });

  it('heeds a stick only once it has been at its centre', () => {
    const sticks = new Sticks();
    const pedals = { id: 'pedals', index: 0, axes: [-1, -1, 0, 0] };
    const read = (x: number) => sticks.read([pedals, { id: 'pad', index: 1, axes: [x, 0, 0, 0] }], 0);
    expect([read(0), read(1), read(0)]).toEqual([null, { x: 1, y: 0 }, null]);
  });

  it('ignores a drifting stick and never goes past full speed', () => {
    expect(readStick(0.1, -0.15)).toBeNull();
    expect(readStick(0.8, 0)).toEqual({ x: 1, y: 0 });
    const { x, y } = readStick(1, 1);
    expect(Math.hypot(x, y)).toBeCloseTo(1);
  });
});

describe('bindings', () => {
  it('leave every action a key of its own, however they are changed', () => {
    const change = fc.tuple(fc.constantFrom(...ACTIONS), fc.constantFrom('KeyW', 'KeyJ', 'KeyQ', 'Space', 'ArrowUp'));
    const property = fc.property(fc.array(change), (changes) => {
      const bindings = changes.reduce((old, [action, code]) => rebind(old, action, code), DEFAULT_BINDINGS);
      expect(ACTIONS.map((action) => actionOf(bindings, bindings[action]))).toEqual(ACTIONS);
    });
    fc.assert(property, { seed: 1 });
  });

  it('leave the arrows moving in menus, whatever they do in play', () => {
    const bindings = rebind(DEFAULT_BINDINGS, 'attack', 'ArrowDown');
    expect([actionOf, menuActionOf].map((read) => read(bindings, 'ArrowDown'))).toEqual(['attack', 'down']);
  });

  it('cannot take the keys of the menus or the browser', () => {
    expect(['Escape', 'Enter', 'Tab', 'F5', 'ControlLeft', '', 'ShiftLeft'].filter(canBind)).toEqual(['ShiftLeft']);
  });
});

describe('menus', () => {
  /** When the first of a steady run of presses gets through to a menu that opened at 0. */
  function firstAdmitted(gap: number, wait?: number): number | undefined {
    const guard = new MashGuard();
    guard.disturb(0, wait);
    return Array.from({ length: 100 }, (_, index) => (index + 1) * gap).find((time) => guard.admits(time));
  }

  it('stay shut to mashing, but never for more than three seconds', () => {
    expect([50, 100, 250].map((gap) => firstAdmitted(gap))).toEqual([3000, 3000, 3000]);
  });

  it('open to someone who merely tries again', () => {
    expect([firstAdmitted(400), firstAdmitted(400, MOURNING_MS)]).toEqual([800, 1600]);
  });

  it('take no late dodge as an answer to the death screen', () => {
    expect(firstAdmitted(850, MOURNING_MS)).toBe(1700);
  });

  it('step to the box in line rather than a nearer one aside, and stop at the edge', () => {
    const box = (x: number, y: number) => ({ x, y, width: 10, height: 10 });
    const boxes = [box(25, 12), box(0, 30)];
    expect(nextBox(box(0, 0), boxes, 'down')).toBe(1);
    expect(nextBox(box(0, 0), boxes, 'right')).toBe(0);
    expect(nextBox(box(0, 0), boxes, 'up')).toBe(-1);
  });
});
