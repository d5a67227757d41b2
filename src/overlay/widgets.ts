type Child = Node | string;
type Properties<Tag extends keyof HTMLElementTagNameMap> = Partial<HTMLElementTagNameMap[Tag]>;

/** Makes an element with the given class or properties. Strings among its children stay text. */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: string | Properties<Tag> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  element.append(...children);
  return Object.assign(element, typeof properties === 'string' ? { className: properties } : properties);
}

export function row(...children: Child[]): HTMLElement {
  return make('div', 'o-row', ...children);
}

export function note(...children: Child[]): HTMLElement {
  return make('p', 'o-note', ...children);
}

export function button(text: string, onclick: () => void, more: Properties<'button'> = {}): HTMLButtonElement {
  return make('button', { type: 'button', onclick, ...more }, text);
}

/** The control is named outright, or a list's name would take in the text of its options. */
export function labelled(text: string, control: HTMLElement): HTMLElement {
  control.ariaLabel = text;
  return make('label', 'o-labelled', make('span', {}, text), control);
}

export function options(choices: readonly string[]): HTMLOptionElement[] {
  return choices.map((choice) => new Option(choice, choice));
}

export function select(choices: readonly HTMLOptionElement[], choose: (value: string) => void): HTMLSelectElement {
  const element = make('select', { onchange: () => choose(element.value) }, ...choices);
  return element;
}

export interface Toggle {
  element: HTMLElement;
  input: HTMLInputElement;
}

export function toggle(text: string, set: (isOn: boolean) => void, checked = false): Toggle {
  const input = make('input', { type: 'checkbox', checked, onchange: () => set(input.checked) });
  return { element: make('label', 'o-toggle', input, text), input };
}

export interface Field {
  element: HTMLInputElement;
  /** Leaves alone what someone has typed and not yet entered. */
  show(value: string | number): void;
}

/** Hands its text over on Enter, changed or not, and when it loses the focus with a change. */
export function field(properties: Properties<'input'>, enter: (text: string) => void): Field {
  let isTyping = false;
  let shown = '';
  const element = make('input', { autocomplete: 'off', spellcheck: false, ...properties });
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

export function numberField(range: { min: number; max: number; step: number }, enter: (text: string) => void): Field {
  return field({ type: 'number', min: `${range.min}`, max: `${range.max}`, step: `${range.step}` }, enter);
}

/** What each colour stands for. */
export function legend(colours: Readonly<Record<string, string>>): HTMLElement {
  const entries = Object.entries(colours).map(([meaning, colour]) => {
    const swatch = make('i');
    swatch.style.background = colour;
    return make('span', {}, swatch, meaning);
  });
  return make('span', 'o-legend', ...entries);
}
