import { el, fill } from '../../dom/elements.ts';
import { button, statusLine } from '../menus/widgets.ts';

const PAGE = 5;

/** A list of any length, a few rows at a time, so that the buttons under it are never far. */
export function pagedList<T>(items: readonly T[], rowOf: (item: T, index: number) => HTMLElement): HTMLElement {
  const pages = Math.ceil(items.length / PAGE);
  const list = el('ol', 'entries');
  const place = statusLine();
  let page = 0;
  const turn = (by: number): void => {
    page = (page + by + pages) % pages;
    const from = page * PAGE;
    fill(list, ...items.slice(from, from + PAGE).map((item, index) => el('li', {}, rowOf(item, from + index))));
    fill(place, `${page + 1} of ${pages}`);
  };
  turn(0);
  const pager = el(
    'div',
    'pager',
    button('Previous', () => turn(-1), 'tile'),
    place,
    button('Next', () => turn(1), 'tile'),
  );
  return el('div', pages > 1 ? 'column paged' : 'column', list, pages > 1 && pager);
}
