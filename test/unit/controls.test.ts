import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ACTIONS, actionOf, canBind, DEFAULT_BINDINGS, rebind } from '../../src/ui/input/bindings.ts';
import { Controls } from '../../src/ui/input/controls.ts';
import { readStick } from '../../src/ui/input/stick.ts';
import { MashGuard, REST_MS } from '../../src/ui/menus/mash-guard.ts';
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

  it('cannot take the keys of the menus or the browser', () => {
    expect(['Escape', 'Enter', 'Tab', 'F5', 'ControlLeft', '', 'ShiftLeft'].filter(canBind)).toEqual(['ShiftLeft']);
  });
});

describe('menus', () => {
  it('admit no press of a mashed button, however long it goes on, and then every press', () => {
    const guard = new MashGuard();
    guard.disturb(0);
    for (let time = 200; time <= 5000; time += 200) expect(guard.admits(time)).toBe(false);
    expect([guard.admits(5000 + REST_MS), guard.admits(5001 + REST_MS)]).toEqual([true, true]);
  });

  it('step to the box in line rather than a nearer one aside, and stop at the edge', () => {
    const box = (x: number, y: number) => ({ x, y, width: 10, height: 10 });
    const boxes = [box(25, 12), box(0, 30)];
    expect(nextBox(box(0, 0), boxes, 'down')).toBe(1);
    expect(nextBox(box(0, 0), boxes, 'right')).toBe(0);
    expect(nextBox(box(0, 0), boxes, 'up')).toBe(-1);
  });
});
