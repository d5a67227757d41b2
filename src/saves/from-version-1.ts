import * as v from 'valibot';

// Version 2 names by id what version 1 named by title or left to the biome, and keeps statuses in a list and ground under the tiles.
// The names here are those of version 1, and stay as they are whatever becomes of the content tables.

const CAUSES: Readonly<Record<string, string>> = {
  'the hero': 'hero',
  'the rat king': 'ratKing',
  'mother morel': 'motherMorel',
  'the owl bishop': 'owlBishop',
  'the iron borer': 'ironBorer',
  'spore vent': 'vent',
  'whirling blade': 'blade',
  'flame grate': 'grate',
};
const TRAPS: Readonly<Record<string, string>> = { cellars: 'spikes', grotto: 'vent', crypt: 'blade', forge: 'grate' };
const TITLE = /^(?:(swift|stout|volatile|mending) )?(.*)$/s;
const HERO = { owner: 0, cause: 'hero', elite: null, damage: 0 };

const source = v.pipe(
  v.looseObject({ title: v.string() }),
  v.transform((old) => {
    const [, elite = null, name] = TITLE.exec(old.title.toLowerCase()) ?? [];
    return { ...old, cause: CAUSES[name] ?? name, elite };
  }),
);

const missile = v.pipe(
  v.looseObject({ look: v.string(), source }),
  v.transform((old) => ({ ...old, kind: old.look })),
);

const enemy = v.pipe(
  v.looseObject({ enraged: v.boolean(), burning: v.number(), chilled: v.number() }),
  v.transform((old) => {
    const statuses = (['burning', 'chilled'] as const).map((kind) => ({ kind, left: old[kind], source: HERO }));
    return { ...old, phase: Number(old.enraged), statuses: statuses.filter(({ left }) => left > 0) };
  }),
);

const run = v.pipe(
  v.looseObject({
    biome: v.string(),
    rooms: v.array(
      v.looseObject({ tiles: v.array(v.string()), enemies: v.array(enemy), traps: v.array(v.looseObject({})) }),
    ),
    shots: v.array(missile),
    hazards: v.array(missile),
    telegraphs: v.array(v.looseObject({ impact: v.nullable(v.looseObject({ source })) })),
  }),
  v.transform((old) => {
    const kind = TRAPS[old.biome];
    return {
      ...old,
      rooms: old.rooms.map((room) => ({
        ...room,
        ground: room.tiles.map((row) => '.'.repeat(row.length)),
        traps: room.traps.map((trap) => ({ ...trap, kind })),
      })),
    };
  }),
);

export function fromVersion1(older: unknown): unknown {
  return v.parse(v.looseObject({ runs: v.array(v.looseObject({ run })) }), older, { abortEarly: true });
}
