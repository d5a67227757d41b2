import { PARAMS, type ParamName, type Params } from '../../generator/params/declaration.ts';
import { button, make, numberField, options, select } from '../widgets.ts';

export interface ParamActions {
  /** A slider passes the same `gesture` for as long as it is dragged. */
  set(text: string, gesture?: string): void;
  endGesture(): void;
  reset(): void;
  explain(): void;
}

export interface ParamRow {
  element: HTMLElement;
  show(value: Params[ParamName], isChanged: boolean): void;
}

interface Control {
  elements: HTMLElement[];
  show(value: string): void;
}

function controlFor(name: ParamName, { set, endGesture }: ParamActions): Control {
  const param = PARAMS[name];
  if ('choices' in param) {
    const list = select(options(param.choices), set);
    return {
      elements: [list],
      show(value): void {
        list.value = value;
      },
    };
  }
  const typed = numberField(param, set);
  const { min, max, step } = typed.element;
  const slider = make('input', { type: 'range', min, max, step, onchange: endGesture });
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
  const reset = button('↺', actions.reset, { className: 'o-reset', ariaLabel: `Reset ${name}` });
  const element = make('div', 'o-param', make('label', { htmlFor: id }, name), ...control.elements, reset);
  for (const type of ['pointerenter', 'focusin']) element.addEventListener(type, actions.explain);
  return {
    element,
    show(value, isChanged): void {
      control.show(String(value));
      element.classList.toggle('o-changed', isChanged);
      reset.disabled = !isChanged;
    },
  };
}
