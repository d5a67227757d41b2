import { type Attributes, type Child, el } from '../dom/elements.ts';
import type { NumberRange } from '../generator/params/checks.ts';

export function row(...children: Child[]): HTMLElement {
  return el('div', 'o-row', ...children);
}

export function note(...children: Child[]): HTMLElement {
  return el('p', 'o-note', ...children);
}

export function button(text: string, onclick: () => void, more: Attributes = {}): HTMLButtonElement {
  return Object.assign(el('button', { type: 'button', ...more }, text), { onclick });
}

/** The control is named outright, or a list's name would take in the text of its options. */
export function labelled(text: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = text;
  return el('label', 'o-labelled', el('span', {}, text), control);
}

export function options(choices: readonly string[]): HTMLOptionElement[] {
  return choices.map((choice) => new Option(choice, choice));
}

export function select(choices: readonly HTMLOptionElement[], choose: (value: string) => void): HTMLSelectElement {
  const element = el('select', {}, ...choices);
  element.onchange = (): void => choose(element.value);
  return element;
}

export interface Toggle {
  element: HTMLElement;
  input: HTMLInputElement;
}

export function toggle(text: string, set: (isOn: boolean) => void, checked = false): Toggle {
  const input = el('input', { type: 'checkbox' });
  input.checked = checked;
  input.onchange = (): void => set(input.checked);
  return { element: el('label', 'o-toggle', input, text), input };
}

export interface Field {
  element: HTMLInputElement;
  /** Leaves alone what someone has typed and not yet entered. */
  show(value: string | number): void;
}

/** Hands its text over on Enter, changed or not, and when it loses the focus with a change. */
export function field(attributes: Attributes, enter: (text: string) => void): Field {
  let isTyping = false;
  let shown = '';
  const element = el('input', { autocomplete: 'off', spellcheck: false, ...attributes });
  const handOver = (): void => {
    isTyping = false;
    enter(element.value);
  };
  element.oninput = (): void => {
    isTyping = true;
  };
  element.onblur = (): void => {
    isTyping = false;
  };
  element.onkeydown = ({ key, isComposing }): void => {
    if (key === 'Enter' && !isComposing) handOver();
  };
  element.onchange = (): void => {
    if (element.value !== shown) handOver();
  };
  return {
    element,
    show(value): void {
      shown = String(value);
      if (!isTyping) element.value = shown;
    },
  };
}

export function numberField({ min, max, step }: NumberRange, enter: (text: string) => void): Field {
  return field({ type: 'number', min, max, step }, enter);
}

/** What each colour stands for. */
export function legend(colours: Readonly<Record<string, string>>): HTMLElement {
  const entries = Object.entries(colours).map(([meaning, colour]) => {
    const swatch = el('i');
    swatch.style.background = colour;
    return el('span', {}, swatch, meaning);
  });
  return el('span', 'o-legend', ...entries);
}
