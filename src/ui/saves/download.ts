import { el } from '../../dom/elements.ts';

export function download(name: string, content: string | Blob): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  el('a', { href, download: name }).click();
  // A browser may not read it until the player has said where it should go.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
