import { el } from '../dom.ts';
import { SLOWEST_SPEED } from '../settings.ts';
import type { Ui } from '../ui.ts';
import { keysMenu } from './keys.ts';
import type { Menu } from './menu-stack.ts';
import { backButton, button, panel, statusLine } from './widgets.ts';

const SLIDERS = {
  music: { label: 'Music', min: 0 },
  effects: { label: 'Effects', min: 0 },
  speed: { label: 'Game speed', min: SLOWEST_SPEED },
};

function slider({ settings }: Ui, key: keyof typeof SLIDERS, changed: () => void): HTMLElement {
  const { label, min } = SLIDERS[key];
  const input = el('input', { type: 'range', min, max: 100, step: 10, value: settings.values[key] });
  const reading = el('span', { class: 'reading', 'aria-hidden': true });
  const draw = (): void => {
    reading.textContent = `${input.value}%`;
    input.style.setProperty('--filled', `${((input.valueAsNumber - min) / (100 - min)) * 100}%`);
  };
  input.addEventListener('input', () => {
    settings.update({ [key]: input.valueAsNumber });
    draw();
    changed();
  });
  draw();
  return el('label', 'setting', el('span', {}, label), input, reading);
}

function toggle(label: string, isOn: () => boolean, flip: () => void): { element: HTMLElement; draw(): void } {
  const reading = el('span', { class: 'reading', 'aria-hidden': true });
  const draw = (): void => {
    element.setAttribute('aria-checked', String(isOn()));
    reading.textContent = isOn() ? 'On' : 'Off';
  };
  const press = (): void => {
    flip();
    draw();
  };
  const element = button([el('span', {}, label), el('span', 'switch'), reading], press, 'setting');
  element.setAttribute('role', 'switch');
  draw();
  return { element, draw };
}

function fullscreenToggle(status: HTMLElement): HTMLElement {
  const isOn = (): boolean => document.fullscreenElement !== null;
  const { element, draw } = toggle('Full screen', isOn, () =>
    (isOn() ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {
      status.textContent = 'The browser refused. Try a click or a key.';
    }),
  );
  // A property, so that only the newest settings menu listens.
  document.onfullscreenchange = draw;
  return element;
}

export function settingsMenu(ui: Ui): Menu {
  const { settings, menus } = ui;
  const status = statusLine();
  const changed = (): void => {
    if (!settings.remembered) status.textContent = 'This browser cannot save settings.';
    else status.textContent = settings.values.speed < 100 ? 'A slower game is marked in your results.' : '';
  };
  const flag = (label: string, key: 'muted' | 'shake'): HTMLElement =>
    toggle(
      label,
      () => settings.values[key],
      () => {
        settings.update({ [key]: !settings.values[key] });
        changed();
      },
    ).element;
  const list = el(
    'div',
    'settings',
    slider(ui, 'music', changed),
    slider(ui, 'effects', changed),
    flag('Mute', 'muted'),
    slider(ui, 'speed', changed),
    flag('Screen shake', 'shake'),
    document.fullscreenEnabled && fullscreenToggle(status),
  );
  const keys = button('Keys', () => menus.push(keysMenu(ui)));
  return panel('settings', 'Settings', list, status, el('div', 'row', backButton(ui), keys));
}
