import { el, fill } from '../../dom/elements.ts';
import { copyText } from '../menus/widgets.ts';

/** Where the clipboard cannot be used, `status` shows the link instead. */
export async function copySeedLink(seed: string, status: HTMLElement): Promise<void> {
  const link = new URL(`?${new URLSearchParams({ seed })}`, location.href).href;
  if (await copyText(link)) fill(status, 'Link copied.');
  else fill(status, 'Copy this link: ', el('span', 'selectable', link));
}

/** Takes a link's seed out of the address, so that a reload leads to Continue and not to the same offer again. */
export function dropLinkedSeed(): void {
  const address = new URL(location.href);
  if (!address.searchParams.has('seed')) return;
  address.searchParams.delete('seed');
  history.replaceState(history.state, '', address);
}
