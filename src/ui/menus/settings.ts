import { el } from '../../dom/elements.ts';
import { SLOWEST_SPEED } from '../settings.ts';
import type { Ui } from '../ui.ts';
import { keysMenu } from './keys.ts';
import type { Menu } from './menu-stack.ts';
import { backButton, button, panel, statusLine } from './widgets.ts';

interface Row {
  element: HTMLElement;
  draw(): void;
}

function slider(label: string, min: number, value: () => number, set: (value: number) => void): Row {
  const input = el('input', { type: 'range', min, max: 100, step: 10 });
  const reading = el('span', { class: 'reading', 'aria-hidden': true });
  input.addEventListener('input', () => set(input.valueAsNumber));
  return {
    element: el('label', 'setting', el('span', {}, label), input, reading),
    draw(): void {
      input.valueAsNumber = value();
      reading.textContent = `${value()}%`;
      input.style.setProperty('--filled', `${((value() - min) / (100 - min)) * 100}%`);
    },
  };
}

function toggle(label: string, isOn: () => boolean, flip: () => void): Row {
  const reading = el('span', { class: 'reading', 'aria-hidden': true });
  const element = button([el('span', {}, label), el('span', 'switch'), reading], flip, 'setting');
  element.setAttribute('role', 'switch');
  return {
    element,
    draw(): void {
      element.setAttribute('aria-checked', String(isOn()));
      reading.textContent = isOn() ? 'On' : 'Off';
    },
  };
}

function fullscreenToggle(status: HTMLElement): Row {
  const isOn = (): boolean => document.fullscreenElement !== null;
  const row = toggle('Full screen', isOn, () =>
    (isOn() ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {
      status.textContent = 'The browser refused. Try a click or a key.';
    }),
  );
  // A property, so that only the newest settings menu listens.
  document.onfullscreenchange = row.draw;
  return row;
}

export function settingsMenu(ui: Ui): Menu {
  const { settings, menus } = ui;
  const status = statusLine();
  const refresh = (): void => {
    for (const { draw } of rows) draw();
  };
  const set = (key: string, value: number | boolean): void => {
    settings.update({ [key]: value });
    refresh();
    if (!settings.remembered) status.textContent = 'This browser cannot save settings.';
    else status.textContent = settings.values.speed < 100 ? 'A slower game is marked in your results.' : '';
  };
  const percent = (label: string, key: 'music' | 'effects' | 'speed', min = 0): Row =>
    slider(
      label,
      min,
      () => settings.values[key],
      (value) => set(key, value),
    );
  const flag = (label: string, key: 'muted' | 'shake'): Row =>
    toggle(
      label,
      () => settings.values[key],
      () => set(key, !settings.values[key]),
    );
  const rows = [
    percent('Music', 'music'),
    percent('Effects', 'effects'),
    flag('Mute', 'muted'),
    percent('Game speed', 'speed', SLOWEST_SPEED),
    flag('Screen shake', 'shake'),
    ...(document.fullscreenEnabled ? [fullscreenToggle(status)] : []),
  ];
  const list = el('div', 'settings', ...rows.map(({ element }) => element));
  const keys = button('Keys', () => menus.push(keysMenu(ui)));
  return { ...panel('settings', 'Settings', list, status, el('div', 'row', backButton(ui), keys)), refresh };
}
