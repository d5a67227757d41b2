import { el, fill } from '../../dom/elements.ts';
import { button } from '../menus/widgets.ts';

/**
 * In another site's frame, Safari takes every write and then drops them all when it quits. A page cannot tell that
 * it will, so any such frame offers a way out.
 */
export function ownTabOffer(): HTMLElement | null {
  // A frame cannot see the element that holds it in a page from another origin.
  if (window.parent === window || window.frameElement) return null;
  const refusal = el('p', { role: 'status' });
  const open = (): void => {
    // A sandbox may forbid it, and a gamepad's press is no leave to open a tab.
    if (!window.open(location.href)) fill(refusal, 'Open this address: ', el('span', 'selectable', location.href));
  };
  const label = [el('span', {}, 'Saves may not last inside another site.'), el('u', {}, 'Open in its own tab')];
  return el('div', 'own-tab', button(label, open, 'tile'), refusal);
}
