import { BIOME_NAMES } from '../../content/biomes.ts';
import { el } from '../../dom/elements.ts';
import { parseParam } from '../../formats/values.ts';
import { PARAM_GROUPS, PARAM_NAMES, PARAMS, type ParamName, type Params } from '../../generator/params/declaration.ts';
import { PRESETS } from '../../generator/params/presets.ts';
import { paramsFor } from '../../generator/params/tuning.ts';
import { differences, type Scope, withShipped, withValues } from '../edits.ts';
import { biomeOf } from '../preview.ts';
import type { Panel } from '../tabs.ts';
import { button, labelled, options, row, select } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { paramRow } from './param-row.ts';

const SHIPPED = 'as shipped';

const PRESET_VALUES: Readonly<Record<string, Partial<Params>>> = Object.fromEntries([
  ...Object.entries(PRESETS).map(([name, { params }]) => [name, params]),
  ...BIOME_NAMES.map((biome) => [`like the ${biome}`, paramsFor(biome)]),
]);

/** Every parameter, as it holds in the present biome. */
export function tunePanel(bench: Workbench): Panel {
  const shipped = bench.game.shippedTuning;
  const thisBiome = new Option('', 'biome');
  const reach = select([thisBiome, new Option('all biomes', 'all')], refresh);
  const scope = (): Scope => (reach.value === 'all' ? 'all' : biomeOf(bench.setup));
  const help = el('p', 'o-help', 'Point at a parameter to see what it does.');
  let explained: ParamName | null = null;

  function set(read: () => Partial<Params>, gesture?: string): void {
    bench.attempt(() => bench.change({ tuning: withValues(bench.setup.tuning, scope(), read()) }, gesture));
  }

  function reset(name: ParamName): void {
    bench.attempt(() => bench.change({ tuning: withShipped(bench.setup.tuning, scope(), { shipped, names: [name] }) }));
  }

  function explain(name: ParamName): void {
    explained = name;
    const biome = biomeOf(bench.setup);
    const was = ` Shipped for the ${biome}: ${paramsFor(biome, shipped)[name]}.`;
    help.replaceChildren(el('b', {}, `${name}. `), PARAMS[name].help, was);
  }

  const preset = select([new Option('choose…', ''), ...options([SHIPPED, ...Object.keys(PRESET_VALUES)])], (name) => {
    preset.value = '';
    if (name === SHIPPED) bench.change({ tuning: shipped });
    else set(() => PRESET_VALUES[name]);
  });
  const undo = button('Undo', () => bench.undo(), { title: 'Ctrl+Z' });
  const redo = button('Redo', () => bench.redo(), { title: 'Ctrl+Shift+Z' });
  const rows = PARAM_NAMES.map((name) => ({
    name,
    ...paramRow(name, {
      set: (text, gesture) => set(() => ({ [name]: parseParam(name)(name, text) }), gesture),
      endGesture: () => bench.history.endGesture(),
      reset: () => reset(name),
      explain: () => explain(name),
    }),
  }));
  const groups = PARAM_GROUPS.map((group) => {
    const members = rows.filter(({ name }) => PARAMS[name].group === group).map(({ element }) => element);
    return el('details', { open: true }, el('summary', {}, group), ...members);
  });

  function refresh(): void {
    const { setup, history } = bench;
    const params = paramsFor(biomeOf(setup), setup.tuning);
    const changed = differences(setup.tuning, shipped, scope());
    thisBiome.text = `the ${biomeOf(setup)}`;
    undo.disabled = !history.canUndo;
    redo.disabled = !history.canRedo;
    const others = scope() === 'all' ? BIOME_NAMES.map((biome) => paramsFor(biome, setup.tuning)) : [];
    for (const { name, show } of rows) {
      const varies = others.some((other) => other[name] !== params[name]);
      show(params[name], { isChanged: changed.includes(name), varies });
    }
    if (explained) explain(explained);
  }

  const tools = row(labelled('Edits apply to', reach), labelled('Preset', preset), undo, redo);
  return { name: 'Tune', element: el('div', 'o-tune', tools, el('div', 'o-params', ...groups), help), refresh };
}
