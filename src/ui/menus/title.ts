import { WEAPON_IDS, WEAPONS } from '../../content/weapons.ts';
import { InputError } from '../../core/input-error.ts';
import { normaliseSeed } from '../../core/seed.ts';
import { el, fill } from '../../dom/elements.ts';
import { readableSeed } from '../random-seed.ts';
import { dailySeed } from '../saves/daily.ts';
import { recordsMenu } from '../saves/records-menu.ts';
import { startRun } from '../saves/starting.ts';
import { titleSaves } from '../saves/title-saves.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import { helpMenu } from './help.ts';
import type { Menu } from './menu-stack.ts';
import { settingsMenu } from './settings.ts';
import { button, statusLine } from './widgets.ts';

function weaponPicker({ settings }: Ui): { element: HTMLElement; draw(): void } {
  const description = statusLine();
  const buttons = WEAPON_IDS.map((weapon) => {
    const choose = (): void => {
      settings.update({ weapon });
      draw();
    };
    return button([sprite(`icon/${weapon}`), WEAPONS[weapon].title], choose, 'tile');
  });
  function draw(): void {
    const { weapon } = settings.values;
    for (const [index, id] of WEAPON_IDS.entries()) buttons[index].setAttribute('aria-pressed', String(id === weapon));
    description.textContent = WEAPONS[weapon].description;
  }
  const group = { class: 'weapons', role: 'group', 'aria-label': 'Weapon' };
  return { element: el('div', group, el('div', 'row', ...buttons), description), draw };
}

function seedForm(seed: string, start: (seed: string) => void): HTMLFormElement {
  const field = el('input', {
    id: 'tower-seed',
    value: seed,
    placeholder: 'any words',
    autocomplete: 'off',
    autocapitalize: 'none',
    spellcheck: false,
    enterkeyhint: 'go',
  });
  // Typing replaces the suggested seed.
  field.addEventListener('focus', () => field.select());
  const problem = el('p', { class: 'problem', role: 'alert' });
  const roll = (): void => {
    field.value = readableSeed();
    problem.textContent = '';
  };
  const dice = button(sprite('ui/dice'), roll, 'tile');
  dice.ariaLabel = dice.title = 'Pick at random';
  const form = el('form', 'seed', el('label', { for: field.id }, 'Seed'), field, dice, problem);
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    if (field.value.trim() === '') roll();
    try {
      start(normaliseSeed(field.value));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem.textContent = `The ${error.message}.`;
      field.focus();
    }
  });
  return form;
}

export function titleMenu(ui: Ui, linkedSeed: string | null): Menu {
  const { menus } = ui;
  const start = (seed: string, pressed: HTMLElement): void =>
    // This shows only if the engine is still on its way.
    startRun(ui, seed, () => fill(pressed, 'Loading…'));
  const begin = button('New run', () => form.requestSubmit());
  const daily = button('Daily tower', () => start(dailySeed(), daily));
  const form = seedForm(linkedSeed ?? readableSeed(), (seed) => start(seed, begin));
  const saves = titleSaves(ui);
  const weapons = weaponPicker(ui);
  const refresh = (): void => {
    weapons.draw();
    const resume = saves.refresh();
    const lead = linkedSeed === null && resume ? resume : begin;
    for (const way of [begin, resume]) {
      way?.classList.toggle('primary', way === lead);
      way?.toggleAttribute('data-first', way === lead);
    }
  };
  const ways = [saves.element, el('div', 'row', begin, daily)];
  const extras = [
    button('Records', () => menus.push(recordsMenu(ui))),
    button('Settings', () => menus.push(settingsMenu(ui))),
    button('Help', () => menus.push(helpMenu(ui))),
  ];
  const element = el(
    'section',
    { class: 'title-menu', 'aria-label': 'Title' },
    el(
      'header',
      {},
      el('h1', {}, sprite('ui/logo'), el('span', 'unseen', 'Molespire')),
      el('p', {}, 'Dig in. Climb up.'),
    ),
    el('div', 'panel', ...ways, weapons.element, form, el('div', 'row', ...extras)),
  );
  return { name: 'title', element, refresh };
}
