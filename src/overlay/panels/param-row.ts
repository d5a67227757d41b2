import { el } from '../../dom/elements.ts';
import { PARAMS, type ParamName, type Params } from '../../generator/params/declaration.ts';
import { button, numberField, options, select } from '../widgets.ts';

export interface ParamActions {
  /** A slider passes the same `gesture` for as long as it is dragged. */
  set(text: string, gesture?: string): void;
  endGesture(): void;
  reset(): void;
  explain(): void;
}

export interface ParamRow {
  element: HTMLElement;
  /** `varies` says that another of the biomes being edited has another value. */
  show(value: Params[ParamName], state: { isChanged: boolean; varies: boolean }): void;
}

interface Control {
  elements: HTMLElement[];
  show(value: string, varies: boolean): void;
}

function controlFor(name: ParamName, { set, endGesture }: ParamActions): Control {
  const param = PARAMS[name];
  if ('choices' in param) {
    // A list tells of no choice that it already shows, so a value that varies gets an entry of its own.
    const varying = el('option', { value: '', hidden: true, disabled: true });
    const list = select([...options(param.choices), varying], set);
    return {
      elements: [list],
      show(value, varies): void {
        varying.text = `${value} (varies)`;
        list.value = varies ? '' : value;
      },
    };
  }
  const typed = numberField(param, set);
  const { min, max, step } = typed.element;
  const slider = el('input', { type: 'range', min, max, step });
  slider.onchange = endGesture;
  slider.oninput = (): void => set(slider.value, name);
  typed.element.ariaLabel = `${name} value`;
  return {
    elements: [slider, typed.element],
    show(value): void {
      slider.value = value;
      typed.show(value);
    },
  };
}

/** One parameter's controls, built from its declaration. */
export function paramRow(name: ParamName, actions: ParamActions): ParamRow {
  const control = controlFor(name, actions);
  const id = `overlay-${name}`;
  Object.assign(control.elements[0], { id, ariaDescription: PARAMS[name].help });
  const reset = button('↺', actions.reset, { class: 'o-reset', 'aria-label': `Reset ${name}` });
  const element = el('div', 'o-param', el('label', { for: id }, name), ...control.elements, reset);
  for (const type of ['pointerenter', 'focusin']) element.addEventListener(type, actions.explain);
  return {
    element,
    show(value, { isChanged, varies }): void {
      control.show(String(value), varies);
      element.classList.toggle('o-changed', isChanged);
      reset.disabled = !isChanged;
    },
  };
}
