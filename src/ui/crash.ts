import { el, fill } from './dom.ts';
import type { Menu } from './menus/menu-stack.ts';
import { button, copyText, first, panel, statusLine } from './menus/widgets.ts';
import type { Ui } from './ui.ts';

/** One of the game's own files has not arrived. */
export class LoadError extends Error {
  override readonly name = 'LoadError';
}

/** Browser extensions run scripts in the page too, and a ResizeObserver's notice comes with no error at all. */
function isOurs(error: unknown): boolean {
  return error !== null && error !== undefined && !(error instanceof Error && error.stack?.includes('-extension://'));
}

function crashMenu({ host }: Ui, error: unknown): Menu {
  const run = host.run ?? host.climber;
  const place = run ? `Seed: ${run.seed}\nFloor: ${run.depth}${host.practice ? ' (practice)' : ''}\n` : '';
  const summary = `${place}${error}`;
  const report = `${summary}\n\n${error instanceof Error ? error.stack : ''}\n\n${navigator.userAgent}`;
  const status = statusLine();
  const copy = async (): Promise<void> =>
    fill(status, (await copyText(report)) ? 'Copied, for a bug report.' : 'Select the text above to copy it.');
  const unloaded = error instanceof LoadError;
  return panel(
    'crash',
    unloaded ? 'A file failed to load' : 'The game has crashed',
    el('p', {}, `${unloaded ? 'Check your connection, then reload' : 'Reload to go on'}. Any saved run is safe.`),
    el('p', 'quoted selectable', summary),
    status,
    el('div', 'row', first(button('Reload', () => location.reload(), 'button primary')), button('Copy', copy)),
  );
}

/** The first uncaught error stops the game and its saving, and is shown until the page is loaded again. */
export function watchForCrashes(ui: Ui): void {
  const { host, menus } = ui;
  const crash = (error: unknown): void => {
    if (host.halted || !isOurs(error)) return;
    try {
      host.halt();
    } finally {
      // Whatever has crashed may well do so again on hearing of the halt.
      menus.guard.disturb(performance.now());
      menus.pin(crashMenu(ui, error));
    }
  };
  addEventListener('error', ({ error }) => crash(error));
  addEventListener('unhandledrejection', ({ reason }) => crash(reason));
  addEventListener('vite:preloadError', ({ payload }) => crash(new LoadError(payload.message)));
}
