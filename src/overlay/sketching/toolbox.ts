import { el } from '../../dom/elements.ts';
import { LETTERS } from '../../generator/sketches/letters.ts';
import { button, labelled, options, row, select } from '../widgets.ts';
import { LETTER_COLOURS } from './paint.ts';

/** The brush that fixes an area as the moles made it. */
export const KEEP = 'keep';

/** The brushes that have a button, by its name. The rest are in a list. */
const BRUSHES = {
  Wall: '#',
  Floor: '.',
  Door: '+',
  Enemy: 'e',
  Chest: 'C',
  Water: '~',
  Chasm: ':',
  Lava: '=',
  Growth: ',',
  Ice: '-',
  Paving: '_',
  Erase: '?',
  'Keep a part': KEEP,
};

const SHAPES = ['pen', 'box', 'outline'] as const;

export interface Tool {
  /** A letter of a sketch, or `KEEP`. */
  letter: string;
  shape: (typeof SHAPES)[number];
  size: number;
}

export interface Toolbox {
  brushes: HTMLElement;
  shapes: HTMLElement[];
  tool(): Tool;
}

/** The controls that choose what a stroke does. */
export function toolbox(chosen: () => void): Toolbox {
  let letter = BRUSHES.Floor;
  const buttons = Object.entries(BRUSHES).map(([name, own]) => {
    const element = button(name, () => choose(own), { 'aria-label': `${name} brush`, value: own });
    const colour = LETTER_COLOURS[own];
    if (colour) element.prepend(Object.assign(el('i'), { style: `background: ${colour}` }));
    return element;
  });
  const rest = Object.entries(LETTERS).filter(([own]) => !Object.values(BRUSHES).includes(own));
  const more = select(
    [
      el('option', { value: '', hidden: true }, 'More brushes'),
      ...rest.map(([own, { name }]) => new Option(`${own} ${name}`, own)),
    ],
    choose,
  );
  const [shape, size] = [select(options(SHAPES), chosen), select(options(['1', '2', '3', '5']), chosen)];

  function show(): void {
    for (const each of buttons) each.ariaPressed = String(each.value === letter);
    more.value = rest.some(([own]) => own === letter) ? letter : '';
  }

  function choose(own: string): void {
    letter = own;
    show();
    chosen();
  }

  more.ariaLabel = 'More brushes';
  size.value = '2';
  show();
  const brushes = row(...buttons);
  brushes.classList.add('o-brushes');
  return {
    brushes,
    shapes: [more, labelled('Shape', shape), labelled('Pen size', size)],
    tool: () => ({ letter, shape: SHAPES[shape.selectedIndex], size: Number(size.value) }),
  };
}
