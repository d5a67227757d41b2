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
  music: v.fallback(percent(0), 70),
  effects: v.fallback(percent(0), 80),
  muted: v.fallback(v.boolean(), false),
  shake: v.fallback(v.boolean(), true),
  speed: v.fallback(percent(SLOWEST_SPEED), 100),
  weapon: v.fallback(v.picklist(WEAPON_IDS), 'shovel'),
  keys: v.fallback(BindingsSchema, DEFAULT_BINDINGS),
});

export type Settings = Readonly<v.InferOutput<typeof SettingsSchema>>;

function isKnown(stored: unknown): boolean {
  return v.is(v.object({ version: v.literal(VERSION) }), stored);
}

export function parseSettings(stored: unknown): Settings {
  return v.parse(SettingsSchema, isKnown(stored) ? stored : {});
}

export class SettingsStore {
  readonly changed = new Signal();
  values = parseSettings(readStored(STORED_AS));
  /** False once the browser has refused to store a change. It still holds until the page is closed. */
  remembered = true;

  update(change: Partial<Settings>): void {
    this.values = { ...this.values, ...change };
    this.remembered = writeStored(STORED_AS, this.stored);
    this.changed.emit();
  }

  /** As they are written to storage and to a file. */
  get stored(): object {
    return { version: VERSION, ...this.values };
  }

  /** Takes over settings from a file, and returns whether they were of a version that is known. */
  adopt(stored: unknown): boolean {
    if (isKnown(stored)) this.update(parseSettings(stored));
    return isKnown(stored);
  }

  /** Catches up with another tab, so that the next change here does not undo one made there. */
  reload(): void {
    const values = parseSettings(readStored(STORED_AS));
    if (JSON.stringify(values) === JSON.stringify(this.values)) return;
    this.values = values;
    this.changed.emit();
  }
}
