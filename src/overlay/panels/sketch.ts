import { InputError } from '../../core/input-error.ts';
import { el, fill } from '../../dom/elements.ts';
import { safeName, sketchFileName } from '../file-name.ts';
import { LARGEST_FILE, maskFor, Refusal, readDrawing, toText, writePiece } from '../sketching/files.ts';
import { FIRST_HEADING } from '../sketching/pieces.ts';
import { withWork } from '../sketching/work.ts';
import type { Panel } from '../tabs.ts';
import { filePicker, readFile } from '../transfer.ts';
import { button, note, row } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

/** How many lines are listed on either side of a fault, and letters on either side of its column. */
const CONTEXT = { lines: 4, letters: 20 };

/** The lines round a fault, with its line or its tile marked. */
function excerpt({ lines, at: { line, column } }: Refusal): HTMLElement[] {
  const start = Math.max(0, (column || 0) - CONTEXT.letters);
  return lines.flatMap((whole, index) => {
    if (!(Math.abs(index + 1 - line) <= CONTEXT.lines)) return [];
    const shown = whole.slice(start, start + 4 * CONTEXT.letters);
    const [from, to] = column ? [column - 1 - start, column - start] : [0, Infinity];
    const number = el('span', 'o-note', `${String(index + 1).padStart(3)} `);
    const marked = [shown.slice(0, from), el('mark', {}, shown.slice(from, to)), shown.slice(to)];
    return el('div', {}, number, ...(index + 1 === line ? marked : [shown]));
  });
}

export interface SketchPanel extends Panel {
  /** Takes a room's sketch or a piece from a file. If it is refused, nothing changes. */
  open(file: File): Promise<void>;
}

/** The way into and out of Draw for files. `showDraw` is called for each file that is opened. */
export function sketchPanel(bench: Workbench, showDraw: () => void): SketchPanel {
  const listing = el('pre', { class: 'o-listing', tabindex: 0, role: 'group', 'aria-label': 'Where the fault is' });
  const heading = el('textarea', { 'aria-label': "The piece's heading", spellcheck: false });

  async function attempt(outcome: string, act: () => Promise<void>): Promise<void> {
    bench.said.emit(null);
    try {
      await act();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      bench.complain(`${outcome}: ${error.message}`);
      if (error instanceof Refusal) fill(listing, ...excerpt(error));
      listing.scrollIntoView({ block: 'nearest' });
    }
  }

  async function open(file: File): Promise<void> {
    const bytes = await readFile(bench, file, LARGEST_FILE);
    if (!bytes) return;
    showDraw();
    await attempt(`${file.name} was not used`, async () => {
      const { sketch, heading } = await readDrawing(bytes, file.name, bench.setup.shape);
      const shape = { ...bench.setup.shape, mask: maskFor(sketch, bench.setup.shape.mask) };
      bench.change(withWork({ ...bench.setup, room: null, shape }, { heading, unfinished: sketch }));
    });
  }

  const drawn = (): readonly string[] | undefined => bench.shownWork.unfinished ?? bench.shownWork.sketch;

  const saveSketch = button('Download the sketch', () => {
    const rows = drawn() ?? [];
    bench.host.download(sketchFileName(rows), toText(rows));
    if (bench.shownWork.unfinished)
      bench.complain('It is downloaded as you drew it, and is refused until it is mended.');
  });
  const savePiece = button('Download as a piece', () =>
    attempt('No piece was made', async () => {
      const { name, text } = await writePiece(drawn() ?? [], heading.value);
      bench.host.download(`${safeName(name) || 'piece'}.txt`, text);
    }),
  );

  heading.onchange = (): void => bench.change({ heading: heading.value });
  bench.said.listen((message) => message === null && listing.replaceChildren());
  const element = el(
    'div',
    'o-form o-sketch',
    listing,
    row(...filePicker('Open a file', '.txt,.tmj,.json,.tmx', open), saveSketch),
    note("Or drop a file on the page: a room's sketch, a piece or a Tiled map."),
    el('h3', {}, 'As a piece'),
    heading,
    row(savePiece),
    note(
      'A piece is what you drew inside the border, and a gap in its outer wall is an entrance. ' +
        'Its weight is its chance in each room. To ship it, save it in assets/pieces/ and build.',
    ),
  );
  return {
    name: 'Sketch',
    element,
    open,
    refresh(): void {
      if (document.activeElement !== heading) heading.value = bench.setup.heading ?? FIRST_HEADING;
      for (const each of [saveSketch, savePiece]) each.disabled = !drawn();
    },
  };
}
