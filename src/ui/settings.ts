import * as v from 'valibot';
import { WEAPON_IDS, type WeaponId } from '../content/weapons.ts';
import { Signal } from '../core/signal.ts';
import { checkSaved } from '../saves/save-file.ts';
import { ACTIONS, type Bindings, canBind, DEFAULT_BINDINGS } from './input/bindings.ts';
import { readStored, writeStored } from './storage.ts';

const STORED_AS = 'settings';
const VERSION = 1;

/** In per cent. */
export const SLOWEST_SPEED = 50;

const percent = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(least), v.maxValue(100));
const key = v.pipe(v.string(), v.check(canBind, 'is a key that cannot be bound'));

const PLAIN_FIELDS = {
  music: percent(0),
  effects: percent(0),
  muted: v.boolean(),
  shake: v.boolean(),
  speed: percent(SLOWEST_SPEED),
};

type PlainSettings = { [Name in keyof typeof PLAIN_FIELDS]: v.InferOutput<(typeof PLAIN_FIELDS)[Name]> };

export type Settings = Readonly<PlainSettings & { weapon: WeaponId; keys: Bindings }>;

const DEFAULTS: Settings = {
  music: 70,
  effects: 80,
  muted: false,
  shake: true,
  speed: 100,
  weapon: 'shovel',
  keys: DEFAULT_BINDINGS,
};

const known = v.object({ version: v.literal(VERSION) });
const newer = v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) });
const anyFields = v.fallback(v.record(v.string(), v.unknown()), {});

/** A file may leave a setting out, or name a weapon or an action that only a later game has. */
const inFile = v.object({
  ...known.entries,
  ...v.partial(v.object(PLAIN_FIELDS)).entries,
  weapon: v.optional(v.string()),
  keys: v.optional(
    v.pipe(
      v.record(v.string(), key),
      v.check((keys) => new Set(Object.values(keys)).size === Object.keys(keys).length, 'has one key for two actions'),
    ),
  ),
});

/** An action that is given no key of its own keeps the one in `base`, or if that is taken gets one that is left over. */
function bindingsOver(base: Bindings, given: Record<string, unknown>): Bindings {
  const bound = new Map<string, string>();
  const offer = (action: string, code: unknown): void => {
    if (!bound.has(action) && v.is(key, code) && ![...bound.values()].includes(code)) bound.set(action, code);
  };
  for (const action of ACTIONS) offer(action, given[action]);
  for (const action of ACTIONS) offer(action, base[action]);
  for (const action of ACTIONS) for (const code of Object.values(base)) offer(action, code);
  return { ...base, ...Object.fromEntries(bound) };
}

function fieldsOf(stored: unknown): Record<string, unknown> {
  return v.is(known, stored) ? stored : {};
}

/** A value that is missing or damaged stays as it is in `base`, and the rest are taken. */
export function parseSettings(stored: unknown, base = DEFAULTS): Settings {
  const fields = fieldsOf(stored);
  const schemas = Object.entries({ ...PLAIN_FIELDS, weapon: v.picklist(WEAPON_IDS) });
  const sound = schemas.filter(([name, schema]) => v.is(schema, fields[name])).map(([name]) => [name, fields[name]]);
  return { ...base, ...Object.fromEntries(sound), keys: bindingsOver(base.keys, v.parse(anyFields, fields.keys)) };
}

/** Whether a file's settings can be taken, which a newer version's cannot. Damaged ones throw an `InputError`. */
export function canAdopt(settings: unknown): boolean {
  if (settings === undefined || v.is(newer, settings)) return false;
  checkSaved(v.object({ settings: inFile }), { settings });
  return true;
}

/** A newer version's settings are left as they are, and ours go beside them. */
function storedName(): string {
  return v.is(newer, readStored(STORED_AS)) ? `${STORED_AS}:${VERSION}` : STORED_AS;
}

export class SettingsStore {
  readonly changed = new Signal();
  values = parseSettings(readStored(storedName()));
  /** False once the browser has refused to store a change. It still holds until the page is closed. */
  remembered = true;

  update(change: Partial<Settings>): void {
    this.values = { ...this.values, ...change };
    const name = storedName();
    // What a later game has added, be it a setting, a weapon or an action, stays for that game to find.
    const before = fieldsOf(readStored(name));
    const keys = { ...v.parse(anyFields, before.keys), ...this.values.keys };
    this.remembered = writeStored(name, { ...this.exported, ...before, ...change, keys });
    this.changed.emit();
  }

  /** As they are written to a file. */
  get exported(): object {
    return { version: VERSION, ...this.values };
  }

  /** Takes over the settings that a file gives, and keeps the rest. */
  adopt(settings: unknown): void {
    this.update(parseSettings(settings, this.values));
  }

  /** Catches up with another tab, so that the next change here does not undo one made there. */
  reload(): void {
    const values = parseSettings(readStored(storedName()));
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    this.changed.emit();
  }
}
