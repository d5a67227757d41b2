import { STILL, type Vector } from '../../core/vector.ts';
import { el } from '../../dom/elements.ts';
import type { Button } from '../../rules/entities.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import { ACTION_TITLES } from './bindings.ts';
import { TOUCH_ICONS } from './hints.ts';
import { pressInPlay } from './press.ts';
import { readStick } from './stick.ts';

/** How far a thumb travels for a stick's full tilt, in CSS pixels. */
const THROW = 44;

interface Drag {
  start(event: PointerEvent): void;
  /** `tilt` is the way from where the finger landed, and at most 1 long. */
  move(tilt: Vector): void;
  end(): void;
}

/** Follows the first finger to land on `element`, wherever it goes. Each control has a finger of its own. */
function followFinger(element: HTMLElement, drag: Drag): void {
  let finger: { id: number; x: number; y: number } | null = null;
  element.addEventListener('pointerdown', (event) => {
    if (finger) return;
    finger = { id: event.pointerId, x: event.clientX, y: event.clientY };
    element.setPointerCapture(finger.id);
    element.classList.add('held');
    drag.start(event);
  });
  element.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (finger?.id !== pointerId) return;
    const [x, y] = [clientX - finger.x, clientY - finger.y];
    const reach = Math.max(THROW, Math.hypot(x, y));
    const tilt = { x: x / reach, y: y / reach };
    // The centre trails a thumb that overshoots, so turning round never takes a long way back.
    finger = { id: pointerId, x: clientX - tilt.x * THROW, y: clientY - tilt.y * THROW };
    drag.move(tilt);
  });
  const lift = ({ pointerId }: PointerEvent): void => {
    if (finger?.id !== pointerId) return;
    finger = null;
    element.classList.remove('held');
    drag.end();
  };
  element.addEventListener('pointerup', lift);
  element.addEventListener('pointercancel', lift);
}

/** The stick appears wherever a thumb lands on its side of the screen. */
function createStick({ controls }: Ui): HTMLElement {
  const knob = sprite('ui/knob');
  const base = el('div', 'stick', sprite('ui/stick'), knob);
  const zone = el('div', 'stick-zone', base);
  followFinger(zone, {
    start({ clientX, clientY }): void {
      Object.assign(base.style, { left: `${clientX}px`, top: `${clientY}px` });
    },
    move({ x, y }): void {
      controls.stick = readStick(x, y) ?? STILL;
      knob.style.translate = `${x * THROW}px ${y * THROW}px`;
    },
    end(): void {
      controls.stick = STILL;
      base.style.cssText = '';
      knob.style.translate = '';
    },
  });
  return zone;
}

/** Dragging from the attack button aims. */
function createButton(ui: Ui, action: Button): HTMLElement {
  const ring = sprite(action === 'attack' ? 'ui/ring-large' : 'ui/ring');
  const label = el('span', 'label', ACTION_TITLES[action]);
  const button = el('div', `touch-button touch-${action}`, ring, sprite(TOUCH_ICONS[action]), label);
  const aim = (direction: Vector | null): void => {
    if (action === 'attack') ui.controls.aim = direction;
  };
  followFinger(button, {
    start: () => pressInPlay(ui, `touch-${action}`, action),
    move: (tilt) => aim(Math.hypot(tilt.x, tilt.y) > 0.6 ? tilt : null),
    end(): void {
      ui.controls.release(`touch-${action}`);
      aim(null);
    },
  });
  return button;
}

/** Browsers make no click of a tap while another finger is down, as a thumb on the stick is. */
function clickForOtherFingers(root: HTMLElement): void {
  root.addEventListener('pointerup', ({ pointerType, isPrimary, target, clientX, clientY }) => {
    if (pointerType !== 'touch' || isPrimary || !(target instanceof Element)) return;
    // A finger's events all go to where it landed.
    const button = target.closest('button');
    if (button?.contains(document.elementFromPoint(clientX, clientY))) button.click();
  });
}

/** Menus can be pinched larger. Until that is undone, so can everything else, or play could not be got back to size. */
function followPinching(root: HTMLElement): void {
  const view = window.visualViewport;
  view?.addEventListener('resize', () => root.classList.toggle('pinched', view.scale > 1.01));
}

export function createTouchControls(ui: Ui): HTMLElement {
  clickForOtherFingers(ui.root);
  followPinching(ui.root);
  const [attack, dodge, dig, use] = (['attack', 'dodge', 'dig', 'use'] as const).map((name) => createButton(ui, name));
  const update = (): void => {
    const { run, viewport } = ui.host;
    // Thumbs cover the edges of the screen.
    viewport.centred = run !== null && ui.root.dataset.device === 'touch';
    if (!run) return;
    dig.classList.toggle('idle', run.hero.charges < 1 && run.hero.pose !== 'dig');
    use.classList.toggle('idle', run.prompt === null);
  };
  ui.host.stepped.listen(update);
  ui.host.changed.listen(update);
  return el('div', { class: 'touch', 'aria-hidden': true }, createStick(ui), attack, dodge, dig, use);
}
