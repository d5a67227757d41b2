import { el } from '../../dom/elements.ts';
import { writeLink } from '../../formats/link.ts';
import { LARGEST_TUNING_FILE, readTuningFile, writeTuningFile } from '../../formats/tuning-file.ts';
import { commandFor } from '../command.ts';
import { EXPORTS } from '../downloads.ts';
import { nameFor } from '../file-name.ts';
import { wholeFloor } from '../preview.ts';
import type { Panel } from '../tabs.ts';
import { copyable, downloadButtons, filePicker, readFile } from '../transfer.ts';
import { button, labelled, note, options, row, select } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const TUNING_FILE = 'tuning.json';

function tuningFileRow(bench: Workbench): HTMLElement {
  async function take(file: File): Promise<void> {
    const bytes = await readFile(bench, file, LARGEST_TUNING_FILE);
    if (!bytes) return;
    bench.attempt(() => {
      bench.change({ tuning: readTuningFile(bytes) });
      bench.say(`${file.name} is imported.`);
    }, `${file.name} was not used`);
  }
  const save = (): void => bench.host.download(TUNING_FILE, writeTuningFile(bench.setup.tuning));
  return row(button('Export tuning', save), ...filePicker('Import tuning', '.json', take));
}

/** The tuning file, and the room on screen as a link, a command or a file. */
export function keepPanel(bench: Workbench): Panel {
  const [link, command] = [copyable(bench, 'Link'), copyable(bench, 'Command')];
  const subject = select(options(['this room', 'this floor']), () => {});
  const formats = downloadButtons(bench, Object.keys(EXPORTS), (format) => {
    const layout = subject.selectedIndex === 0 ? bench.preview.room : wholeFloor(bench.preview);
    return EXPORTS[format](layout, nameFor(layout));
  });
  const needsSketch = note('The command reads the file that Download the sketch gives, under Sketch.');
  const element = el(
    'div',
    'o-form',
    el('h3', {}, 'Your tuning, as a file'),
    tuningFileRow(bench),
    note('To ship it, save it as assets/tuning.json and build.'),
    el('h3', {}, 'The room on screen, as a link and a command'),
    link.element,
    command.element,
    needsSketch,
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
      link.box.value = new URL(
        `?debug#${writeLink(setup.room === null ? setup : { ...setup, sketch: undefined })}`,
        location.href,
      ).href;
      needsSketch.hidden = !bench.shownWork.sketch;
      command.box.value = commandFor(setup);
    },
  };
}
