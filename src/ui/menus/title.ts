import { WEAPON_IDS, WEAPONS } from '../../content/weapons.ts';
import { InputError } from '../../core/input-error.ts';
import { normaliseSeed } from '../../core/seed.ts';
import { el } from '../dom.ts';
import { readableSeed } from '../random-seed.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import { helpMenu } from './help.ts';
import type { Menu } from './menu-stack.ts';
import { settingsMenu } from './settings.ts';
import { button, first, statusLine } from './widgets.ts';

function weaponPicker({ settings }: Ui): HTMLElement {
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
  draw();
  return el(
    'div',
    { class: 'weapons', role: 'group', 'aria-label': 'Weapon' },
    el('div', 'row', ...buttons),
    description,
  );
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
  const { host, menus, settings } = ui;
  const begin = button('New run', () => form.requestSubmit(), 'button primary');
  const form = seedForm(linkedSeed ?? readableSeed(), (seed) => {
    // This shows only if the engine is still on its way.
    begin.textContent = 'Loading…';
    host.start(seed, settings.values.weapon);
  });
  const ways = [first(begin)];
  const extras = [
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
    el('div', 'panel', ...ways, weaponPicker(ui), form, el('div', 'row', ...extras)),
  );
  return { name: 'title', element };
}
