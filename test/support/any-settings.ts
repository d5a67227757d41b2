import fc from 'fast-check';
import { BIOME_NAMES, LIMITS, PARAMS, type Params } from '../../src/index.ts';

/** Any value in the declared range, and its two ends more often than chance would give them. */
function anyValue(param: (typeof PARAMS)[keyof typeof PARAMS]) {
  if ('choices' in param) return fc.constantFrom(...param.choices);
  const { min, max, step } = param;
  const within = fc.integer({ min: Math.round(min / step), max: Math.round(max / step) });
  return fc.oneof(fc.constantFrom(min, max), {
    weight: 2,
    arbitrary: fc.noBias(within).map((steps) => Math.min(max, steps * step)),
  });
}

/** Any parameters but the one combination that is refused. */
const anyParams = fc
  .record(Object.fromEntries(Object.entries(PARAMS).map(([name, param]) => [name, anyValue(param)])))
  .map((drawn) => {
    const params = drawn as Params;
    return { ...params, widestOpen: Math.max(params.widestOpen, params.corridorWidth) };
  });

const common = {
  seed: fc.noBias(fc.nat()).map(String),
  depth: fc.integer(LIMITS.depth),
  biome: fc.constantFrom(...BIOME_NAMES),
  params: anyParams,
};

export const anyFloorOptions = fc.record(common);

export const anyRoomOptions = fc.record({
  ...common,
  style: fc.constantFrom('tunnels', 'geomorph'),
  width: fc.integer({ min: LIMITS.side.min, max: 64 }),
  height: fc.integer({ min: LIMITS.side.min, max: 48 }),
  mask: fc.integer(LIMITS.mask),
});
