import { vi } from 'vitest';

/** Makes `texts` what `localStorage` holds, and returns it. Changing to another is changing to another browser. */
export function useStorage(texts: Record<string, string>): Record<string, string> {
  const methods = {
    getItem: (key: string) => texts[key] ?? null,
    setItem: (key: string, text: string) => Object.assign(texts, { [key]: text }),
    removeItem: (key: string) => delete texts[key],
  };
  vi.stubGlobal('localStorage', new Proxy(texts, { get: (_, name) => methods[name] }));
  return texts;
}
