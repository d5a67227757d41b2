/** The only module that touches localStorage. A browser may deny it, or have no room left, at any call. */

const PREFIX = 'molespire:';

/** The stored value, unchecked, or undefined if it is missing, is not JSON or cannot be reached. */
export function readStored(name: string): unknown {
  try {
    const text = localStorage.getItem(PREFIX + name);
    return text === null ? undefined : JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns whether the value was kept. */
export function writeStored(name: string, value: unknown): boolean {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
