import { type Child, el } from '../../dom/elements.ts';
import type { Ui } from '../ui.ts';
import type { Menu } from './menu-stack.ts';

export function button(label: Child | Child[], press: () => void, className = 'button'): HTMLButtonElement {
  const element = el('button', { type: 'button', class: className }, ...[label].flat());
  element.addEventListener('click', press);
  return element;
}

/** Marks the item that has the focus when its menu opens. */
export function first<T extends HTMLElement>(item: T): T {
  item.dataset.first = '';
  return item;
}

export function backButton({ menus }: Ui, label = 'Back'): HTMLButtonElement {
  return button(label, () => menus.back());
}

/** A line that screen readers speak whenever it changes. */
export function statusLine(text = ''): HTMLElement {
  return el('p', { class: 'status', role: 'status' }, text);
}

/** Returns whether it worked: a frame, or a page without HTTPS, may not use the clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** A framed menu with a heading. */
export function panel(name: string, heading: string, ...content: Child[]): Menu {
  const attributes = { class: `panel ${name}-menu`, role: 'dialog', 'aria-label': heading };
  return { name, element: el('section', attributes, el('h1', {}, heading), ...content) };
}

export function facts(entries: Record<string, Child>): HTMLElement {
  const rows = Object.entries(entries).map(([term, value]) => el('div', {}, el('dt', {}, term), el('dd', {}, value)));
  return el('dl', 'facts', ...rows);
}

/** Asks before something that cannot be undone. Going back is the first choice. */
export function question(ui: Ui, { heading, text, yes, act }: Question): Menu {
  return panel('question', heading, el('p', {}, text), el('div', 'row', backButton(ui), button(yes, act)));
}

interface Question {
  heading: string;
  text: string;
  yes: string;
  act(): void;
}
