import { BIOME_NAMES, type BiomeName } from '../content/biomes.ts';
import { PARAM_NAMES, type ParamName, type Params } from '../generator/params/declaration.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { paramsFor } from '../generator/params/tuning.ts';

/** Where an edit applies. */
export type Scope = BiomeName | 'all';

type Values = Partial<Params>;

/** `under`, with each of `names` as it is in `over`, or left out where `over` lacks it. */
function replaced(under: Values = {}, over: Values = {}, names: readonly ParamName[]): Values {
  const entries = PARAM_NAMES.map((name) => [name, (names.includes(name) ? over : under)[name]]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function tuningOf(params: Values, own: (biome: BiomeName) => Values): Tuning {
  const biomes = BIOME_NAMES.map((biome) => [biome, own(biome)] as const);
  return { params, biomes: Object.fromEntries(biomes.filter(([, values]) => Object.keys(values).length > 0)) };
}

/** Makes `names` in every biome what they are in `source`. */
function takeFrom(tuning: Tuning, source: Tuning, names: readonly ParamName[]): Tuning {
  return tuningOf(replaced(tuning.params, source.params, names), (biome) =>
    replaced(tuning.biomes?.[biome], source.biomes?.[biome], names),
  );
}

/** A biome gets no entry for a value that it has anyway, so that the file lists only real changes. */
export function withValues(tuning: Tuning, scope: Scope, values: Values): Tuning {
  const names = PARAM_NAMES.filter((name) => values[name] !== undefined);
  if (scope === 'all') return takeFrom(tuning, { params: values }, names);
  const inherited = { ...paramsFor(scope), ...tuning.params };
  const needless = names.filter((name) => values[name] === inherited[name]);
  const own = replaced({ ...tuning.biomes?.[scope], ...values }, {}, needless);
  return tuningOf({ ...tuning.params }, (biome) => (biome === scope ? own : { ...tuning.biomes?.[biome] }));
}

/** Puts `names` back to what the game was built with. */
export function withShipped(
  tuning: Tuning,
  scope: Scope,
  { shipped, names }: { shipped: Tuning; names: readonly ParamName[] },
): Tuning {
  if (scope === 'all') return takeFrom(tuning, shipped, names);
  return withValues(tuning, scope, valuesIn(scope, shipped, names));
}

/** The parameters whose value differs between two tunings anywhere in the scope. */
export function differences(a: Tuning, b: Tuning, scope: Scope): ParamName[] {
  const pairs = (scope === 'all' ? BIOME_NAMES : [scope]).map((biome) => [paramsFor(biome, a), paramsFor(biome, b)]);
  return PARAM_NAMES.filter((name) => pairs.some(([ours, theirs]) => ours[name] !== theirs[name]));
}

/** Whether two tunings give the same rooms, however they are written. */
export function areAlike(a: Tuning, b: Tuning): boolean {
  return differences(a, b, 'all').length === 0;
}

/** The values of `names` in a biome. */
export function valuesIn(biome: BiomeName, tuning: Tuning, names: readonly ParamName[]): Values {
  return replaced({}, paramsFor(biome, tuning), names);
}

/** Makes the edits that led `from` one tuning to `tuning` again, on another. The result is unchecked. */
export function rebased(tuning: Tuning, { from, onto }: { from: Tuning; onto: Tuning }): Tuning {
  if (areAlike(from, onto)) return tuning;
  const { params = {} } = tuning;
  const forAll = PARAM_NAMES.filter((name) => params[name] !== undefined && params[name] !== from.params?.[name]);
  return BIOME_NAMES.reduce(
    (sum, biome) => withValues(sum, biome, valuesIn(biome, tuning, [...forAll, ...differences(tuning, from, biome)])),
    withValues(onto, 'all', replaced({}, params, forAll)),
  );
}
