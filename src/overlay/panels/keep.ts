import { el } from '../../dom/elements.ts';
import { writeLink } from '../../formats/link.ts';
import { LARGEST_TUNING_FILE, readTuningFile, writeTuningFile } from '../../formats/tuning-file.ts';
import { commandFor } from '../command.ts';
import { EXPORTS } from '../downloads.ts';
import { nameFor } from '../file-name.ts';
import { wholeFloor } from '../preview.ts';
import type { Panel } from '../tabs.ts';
import { button, labelled, note, options, row, select } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const TUNING_FILE = 'tuning.json';

/** Text to take away. Where the clipboard is denied, as it is without HTTPS, the text is left selected. */
function copyable(bench: Workbench, name: string): { element: HTMLElement; box: HTMLTextAreaElement } {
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
  return { element: row(box, button('Copy', copy, { 'aria-label': `Copy the ${name.toLowerCase()}` })), box };
}

function tuningFileRow(bench: Workbench): HTMLElement {
  const picker = el('input', { type: 'file', accept: '.json', hidden: true });
  picker.onchange = async (): Promise<void> => {
    const [file] = picker.files ?? [];
    if (!file) return;
    const reading = file.slice(0, LARGEST_TUNING_FILE + 1).arrayBuffer();
    const bytes = await reading.catch(() => bench.complain(`${file.name} could not be read.`));
    // Or choosing the same file again, once it is mended, would not count as a change.
    picker.value = '';
    if (!bytes) return;
    bench.attempt(() => {
      bench.change({ tuning: readTuningFile(new Uint8Array(bytes)) });
      bench.say(`${file.name} is imported.`);
    }, `${file.name} was not used`);
  };
  const save = (): void => bench.host.download(TUNING_FILE, writeTuningFile(bench.setup.tuning));
  return row(
    button('Export tuning', save),
    button('Import tuning', () => picker.click()),
    picker,
  );
}

/** The tuning file, and the room on screen as a link, a command or a file. */
export function keepPanel(bench: Workbench): Panel {
  const [link, command] = [copyable(bench, 'Link'), copyable(bench, 'Command')];
  const subject = select(options(['this room', 'this floor']), () => {});
  async function save(format: string): Promise<void> {
    const layout = subject.selectedIndex === 0 ? bench.preview.room : wholeFloor(bench.preview);
    const files = await EXPORTS[format](layout, nameFor(layout));
    for (const [name, content] of Object.entries(files)) bench.host.download(name, content);
  }
  const formats = Object.keys(EXPORTS).map((format) =>
    button(format, () => save(format).catch((error: Error) => bench.complain(`${format} failed: ${error.message}`))),
  );
  const element = el(
    'div',
    'o-form',
    el('h3', {}, 'Your tuning, as a file'),
    tuningFileRow(bench),
    note('To ship it, save it as assets/tuning.json and build.'),
    el('h3', {}, 'The room on screen, as a link and a command'),
    link.element,
    command.element,
    el('h3', {}, 'Download'),
    row(labelled('What to download', subject)),
    el('div', 'o-thirds', ...formats),
    note('Each is as it was generated, before any digging or fighting. Tiled is two files: the map and its tileset.'),
  );
  return {
    name: 'Keep',
    element,
    refresh(): void {
      const { setup } = bench.preview;
      link.box.value = new URL(`?debug#${writeLink(setup)}`, location.href).href;
      command.box.value = commandFor(setup);
    },
  };
}
