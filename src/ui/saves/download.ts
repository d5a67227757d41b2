import { el } from '../dom.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  el('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
}
