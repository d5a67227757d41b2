import { el, fill, whenChanged } from '../dom/elements.ts';
import type { Menu } from './menus/menu-stack.ts';
import { button, copyText, first, panel, statusLine } from './menus/widgets.ts';
import type { Ui } from './ui.ts';

/** One of the game's own files has not arrived. */
export class LoadError extends Error {
  override readonly name = 'LoadError';
}

/** For the `catch` of an `import()`, whose own error does not say whose it is. */
export function failToLoad({ message }: Error): never {
  throw new LoadError(message);
}

/** Where the game's scripts are served from. A build has them all in one folder. */
const OUR_SCRIPTS = import.meta.env.DEV ? import.meta.url.split('/src/')[0] : import.meta.url.replace(/[^/]*$/, '');

/**
 * Extensions and hosts run scripts in the page too. An error is ours if the innermost script in its stack is.
 * The outer ones say nothing: our `focus()` may call their listener, and their wrapper may call our frame.
 */
export function wasThrownIn(folder: string, error: unknown): boolean {
  const innermost = error instanceof Error ? error.stack?.match(/[\w-]+:\/\/\S+:\d+:\d+/)?.[0] : undefined;
  return innermost?.startsWith(folder) ?? false;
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

/** The first uncaught error of our own stops the game and its saving, and is shown until the page is loaded again. */
export function watchForCrashes(ui: Ui): void {
  const { host, menus } = ui;
  const crash = (error: unknown): void => {
    if (host.halted || !wasThrownIn(OUR_SCRIPTS, error)) return;
    try {
      host.halt();
    } finally {
      // Whatever has crashed may well do so again on hearing of the halt.
      menus.gate.disturb();
      menus.pin(crashMenu(ui, error));
    }
  };
  addEventListener('error', ({ error }) => crash(error));
  addEventListener('unhandledrejection', ({ reason }) => crash(reason));
}

const BLIND = 'The picture is lost, and the game waits for it. If it does not come back, reload the page.';

/** Says why the game will not go on while the browser has taken its picture away. */
export function createBlindNotice({ host }: Ui): HTMLElement {
  const element = el('p', { class: 'blind-notice', role: 'status' });
  const draw = whenChanged((blind: boolean) => fill(element, blind && BLIND));
  host.changed.listen(() => draw(host.blind));
  return element;
}
