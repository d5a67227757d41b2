import { Signal } from '../core/signal.ts';

// The only module that touches localStorage. A browser may deny it, or have no room left, at any call.

const PREFIX = 'molespire:';

export type Trouble = 'full' | 'denied';

/** What the browser has refused. It reads as if stored until the page closes, and is offered again with each write. */
const refused = new Map<string, string>();
let trouble: Trouble | null = null;

/** Storage has begun to fail, or works again. */
export const troubleChanged = new Signal();

export function storageTrouble(): Trouble | null {
  return trouble;
}

function report(now: Trouble | null): void {
  if (now === trouble) return;
  trouble = now;
  troubleChanged.emit();
}

function attempt<T>(act: () => T): T | null {
  try {
    return act();
  } catch (error) {
    report(error instanceof DOMException && error.name === 'QuotaExceededError' ? 'full' : 'denied');
    return null;
  }
}

function offerRefused(): void {
  for (const [name, text] of refused) {
    attempt(() => {
      localStorage.setItem(PREFIX + name, text);
      refused.delete(name);
    });
  }
  if (refused.size === 0) report(null);
}

export function storedNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const names = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...names, ...refused.keys()])].sort();
}

export function readText(name: string): string | null {
  return refused.get(name) ?? attempt(() => localStorage.getItem(PREFIX + name));
}

/** Returns whether the text will outlast the page. If not, what was stored before stays. */
export function writeText(name: string, text: string): boolean {
  refused.set(name, text);
  offerRefused();
  return !refused.has(name);
}

export function removeStored(name: string): void {
  refused.delete(name);
  attempt(() => {
    localStorage.removeItem(PREFIX + name);
    offerRefused();
  });
}

/** The stored value, unchecked, or undefined if it is missing, is not JSON or cannot be reached. */
export function readStored(name: string): unknown {
  try {
    return JSON.parse(readText(name) ?? '');
  } catch {
    return undefined;
  }
}

export function writeStored(name: string, value: unknown): boolean {
  return writeText(name, JSON.stringify(value));
}

/** Asks the browser not to clear storage of its own accord. Firefox would put that to the player, so it is not asked. */
export function askToPersist(): void {
  // Plain HTTP has no `navigator.storage`, and a refusal leaves things as they were.
  if (!navigator.userAgent.includes('Firefox/')) navigator.storage?.persist?.().catch(() => {});
}

/** Calls `listener` whenever another tab has changed something of ours. */
export function watchOtherTabs(listener: () => void): void {
  addEventListener('storage', ({ key }) => {
    // Clearing the whole storage names no key.
    if (key !== null && !key.startsWith(PREFIX)) return;
    if (key !== null) refused.delete(key.slice(PREFIX.length));
    listener();
  });
}
