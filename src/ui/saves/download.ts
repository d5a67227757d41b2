import { el } from '../dom.ts';

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  el('a', { href, download: name }).click();
  // A browser may not read it until the player has said where it should go.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
