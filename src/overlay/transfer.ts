import { el } from '../dom/elements.ts';
import type { Files } from './downloads.ts';
import { button, row } from './widgets.ts';
import type { Workbench } from './workbench.ts';

/** Text to take away. Where the clipboard is denied, as it is without HTTPS, the text is left selected. */
export function copyable(bench: Workbench, name: string): { element: HTMLElement; box: HTMLTextAreaElement } {
  const box = el('textarea', { readonly: true, 'aria-label': name, spellcheck: false });
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(box.value);
      bench.say(`${name} copied.`);
    } catch {
      box.select();
      bench.say('This page may not use the clipboard. The text is selected: copy it with the keyboard.');
    }
  };
  const element = row(box, button('Copy', copy, { 'aria-label': `Copy the ${name.toLowerCase()}` }));
  element.classList.add('o-copyable');
  return { element, box };
}

/** A button for each format, which downloads the files that `make` gives for it. */
export function downloadButtons(
  bench: Workbench,
  formats: readonly string[],
  make: (format: string) => Promise<Files>,
): HTMLElement[] {
  async function save(format: string): Promise<void> {
    for (const [name, content] of Object.entries(await make(format))) bench.host.download(name, content);
  }
  return formats.map((format) =>
    button(format, () => save(format).catch((error: Error) => bench.complain(`${format} failed: ${error.message}`))),
  );
}

/** A file's first `most` bytes and one more, which is enough to have a larger file refused. */
export async function readFile(bench: Workbench, file: File, most: number): Promise<Uint8Array | null> {
  try {
    return new Uint8Array(await file.slice(0, most + 1).arrayBuffer());
  } catch {
    bench.complain(`${file.name} could not be read.`);
    return null;
  }
}

/** A button that asks for a file of the kinds in `accept`. */
export function filePicker(text: string, accept: string, take: (file: File) => Promise<void>): HTMLElement[] {
  const picker = el('input', { type: 'file', accept, hidden: true });
  picker.onchange = async (): Promise<void> => {
    const [file] = picker.files ?? [];
    if (file) await take(file);
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = '';
  };
  return [button(text, () => picker.click()), picker];
}
