import type { Size } from '../../core/grid.ts';
import { numberIn } from '../../formats/values.ts';
import { FILL_NAMES, type FillName } from '../../generator/geomorphs/fills/fills.ts';
import { LIMITS } from '../../generator/options.ts';
import type { NumberRange } from '../../generator/params/checks.ts';
import { paramsFor } from '../../generator/params/tuning.ts';
import { biomeOf } from '../preview.ts';
import { labelled, note, numberField, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const TILE_SIDE = { ...LIMITS.tileSide, max: 32 };

/** A number that belongs to one view. It is null until one is typed, and again once the field is emptied. */
export function ownNumber(
  bench: Workbench,
  name: string,
  range: NumberRange,
): { element: HTMLElement; or(usual: number): number } {
  let value: number | null = null;
  const input = numberField(range, (text) =>
    bench.attempt(() => {
      value = text === '' ? null : numberIn(range)(name, text);
      bench.changed.emit();
    }),
  );
  return {
    element: labelled(name, input.element),
    or(usual): number {
      input.show(value ?? usual);
      return value ?? usual;
    },
  };
}

export interface TileChoice extends Size {
  /** Undefined where the parameter decides. */
  fill: FillName[] | undefined;
}

/** The size and fills of geomorph tiles. They follow the tuning until they are set, and never change it. */
export function tileChoice(bench: Workbench): { elements: HTMLElement[]; read(): TileChoice } {
  const [width, height] = ['Tile width', 'Tile height'].map((name) => ownNumber(bench, name, TILE_SIDE));
  const fills = FILL_NAMES.map((name) => ({ name, ...toggle(name, () => bench.changed.emit()) }));
  const tuned = note();
  return {
    elements: [width.element, height.element, note('Fills'), ...fills.map(({ element }) => element), tuned],
    read(): TileChoice {
      const { tileSize, fill } = paramsFor(biomeOf(bench.setup), bench.setup.tuning);
      const ticked = fills.filter(({ input }) => input.checked).map(({ name }) => name);
      tuned.textContent = ticked.length > 0 ? '' : `As tuned: ${fill}`;
      return { width: width.or(tileSize), height: height.or(tileSize), fill: ticked.length > 0 ? ticked : undefined };
    },
  };
}
