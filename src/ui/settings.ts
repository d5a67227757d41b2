import * as v from 'valibot';
import { WEAPON_IDS } from '../content/weapons.ts';
import { Signal } from '../core/signal.ts';
import { ACTIONS, canBind, DEFAULT_BINDINGS } from './input/bindings.ts';
import { readStored, writeStored } from './storage.ts';

const STORED_AS = 'settings';
const VERSION = 1;

/** In per cent. */
export const SLOWEST_SPEED = 50;

const percent = (least: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(least), v.maxValue(100));

const BindingsSchema = v.pipe(
  v.object(v.entriesFromList(ACTIONS, v.pipe(v.string(), v.check(canBind)))),
  v.check((bindings) => new Set(Object.values(bindings)).size === ACTIONS.length),
);

/** A value that is missing or damaged falls back to its default, and the rest are kept. */
const SettingsSchema = v.object({
  music: v.fallback(percent(0), 60),
  effects: v.fallback(percent(0), 80),
  muted: v.fallback(v.boolean(), false),
  shake: v.fallback(v.boolean(), true),
  speed: v.fallback(percent(SLOWEST_SPEED), 100),
  weapon: v.fallback(v.picklist(WEAPON_IDS), 'shovel'),
  keys: v.fallback(BindingsSchema, DEFAULT_BINDINGS),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

export function parseSettings(stored: unknown): Settings {
  const known = v.is(v.object({ version: v.literal(VERSION) }), stored);
  return v.parse(SettingsSchema, known ? stored : {});
}

export class SettingsStore {
  readonly changed = new Signal();
  values = parseSettings(readStored(STORED_AS));
  /** False once the browser has refused to store a change. It still holds until the page is closed. */
  remembered = true;

  update(change: Partial<Settings>): void {
    this.values = { ...this.values, ...change };
    this.remembered = writeStored(STORED_AS, { version: VERSION, ...this.values });
    this.changed.emit();
  }
}
