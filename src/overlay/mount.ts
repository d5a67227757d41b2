import './styles/frame.css';
import './styles/controls.css';
import './styles/views.css';
import './styles/charts.css';
import { el } from '../dom/elements.ts';
import { type Setup, writeLink } from '../formats/link.ts';
import type { OverlayHost } from './host.ts';
import { giveUpFocus, hold, shareInput } from './input-focus.ts';
import { keepPanel } from './panels/keep.ts';
import { placePanel } from './panels/place.ts';
import { sketchPanel } from './panels/sketch.ts';
import { tryPanel } from './panels/try.ts';
import { tunePanel } from './panels/tune.ts';
import { describePlay, messageBar, noticeBoard, playFromHere, practiceBadge } from './status.ts';
import { type Panel, Tabs, type View } from './tabs.ts';
import { drawView } from './views/draw-view.ts';
import { fitView } from './views/fit-view.ts';
import { floorView } from './views/floor-view.ts';
import { galleryView } from './views/gallery-view.ts';
import { mapView } from './views/map-view.ts';
import { roomView } from './views/room-view.ts';
import { sampleView } from './views/sample-view.ts';
import { tilesView } from './views/tiles-view.ts';
import { watchView } from './views/watch-view.ts';
import { button } from './widgets.ts';
import { Workbench } from './workbench.ts';

export interface Overlay {
  toggle(): void;
}

/** Safari throws if the address changes more than 100 times in 30 seconds, as a dragged slider would have it do. */
const ADDRESS_DELAY_MS = 400;

/** A reload must not lose edits to the link that was opened: those that are stored take it away, and others renew it. */
function followLinks(bench: Workbench): void {
  const show = (hash: string): void =>
    history.replaceState(history.state, '', location.pathname + location.search + hash);
  let renewal: ReturnType<typeof setTimeout> | undefined;
  const open = (): void => {
    clearTimeout(renewal);
    if (location.hash.includes('=')) bench.openLink(location.hash.slice(1));
  };
  open();
  addEventListener('hashchange', open);
  bench.edited.listen(() => {
    clearTimeout(renewal);
    if (bench.setup.isBorrowed) renewal = setTimeout(show, ADDRESS_DELAY_MS, `#${writeLink(bench.setup)}`);
    else if (location.hash) show('');
  });
}

/** While the overlay is open, a file that is dropped anywhere on the page is its own. */
function takeDrops(root: HTMLElement, open: (file: File) => void): void {
  const hear = (event: DragEvent): void => {
    if (root.hidden || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    const [file] = event.dataTransfer.files;
    if (event.type === 'drop' && file) open(file);
  };
  for (const type of ['dragover', 'drop'] as const) document.addEventListener(type, hear);
}

/** Builds the overlay, shut. */
export function mountOverlay(host: OverlayHost): Overlay {
  const { game } = host;
  const bench = new Workbench(host);
  const [picture, controls, panel] = [el('div', 'o-picture'), el('div', 'o-controls'), el('div', 'o-panel')];
  const panels = new Tabs<Panel>('Panels', ({ element }) => panel.replaceChildren(element));
  const views = new Tabs<View>('Views', (view) => {
    picture.replaceChildren(view.picture);
    controls.replaceChildren(view.controls);
    if (view.name === 'Draw') panels.open('Sketch');
    cover();
  });
  const room = roomView(bench);
  const notices = noticeBoard(bench);
  const place = placePanel(bench);
  const sketch = sketchPanel(bench, () => views.open('Draw'));
  const state = el('span', 'o-state');
  const showRoom = (): void => views.open('Room');
  const play = (): void => {
    playFromHere(bench);
    showRoom();
  };
  const open = (setup: Setup): void => {
    showRoom();
    bench.look(setup);
  };

  const badge = practiceBadge(bench);
  const close = button('×', toggle, { 'aria-label': 'Close the overlay', title: 'Close (backquote)' });
  const playButton = button('Play from here', play, { class: 'o-primary' });
  const root = el(
    'section',
    { id: 'overlay', 'aria-label': 'Debug overlay', hidden: true, tabindex: -1 },
    el('div', 'o-side', place.element, notices.element, el('div', 'o-bar', panels.element, close), panel),
    el('div', 'o-dock', el('div', 'o-bar', views.element, state, playButton), controls),
    picture,
    messageBar(bench),
  );
  let wasPaused = false;

  function cover(): void {
    game.covered = !root.hidden && views.current !== room;
    document.documentElement.classList.toggle('o-covering', game.covered);
    state.textContent = describePlay(bench);
  }

  function refresh(): void {
    if (root.hidden) return;
    // Going back to the real run pauses it, and its menu would hide the room.
    if (game.held && game.screen === 'paused') {
      wasPaused = true;
      game.resume();
      return;
    }
    root.classList.toggle('o-held', game.held);
    state.textContent = describePlay(bench);
    for (const part of [place, notices, panels.current, views.current]) part.refresh();
  }

  function toggle(): void {
    root.hidden = !root.hidden;
    document.documentElement.classList.toggle('o-open', !root.hidden);
    cover();
    if (root.hidden) {
      const staysPaused = wasPaused && game.held && !game.practice;
      views.current.leave?.();
      giveUpFocus();
      document.body.append(badge);
      game.held = false;
      if (staysPaused) game.pause();
    } else {
      wasPaused = game.screen === 'paused';
      state.after(badge);
      hold(bench);
    }
  }

  document.body.append(root, badge);
  shareInput(bench, root, toggle);
  takeDrops(root, sketch.open);
  bench.changed.listen(refresh);
  panels.offer([tunePanel(bench), sketch, tryPanel(bench, showRoom), keepPanel(bench)]);
  views.offer([
    room,
    floorView(bench, showRoom),
    watchView(bench),
    drawView(bench),
    tilesView(bench),
    mapView(bench),
    galleryView(bench, open),
    sampleView(bench, open),
    fitView(bench, { open, compare: () => views.open('Sample') }),
  ]);
  bench.resume(new URLSearchParams(location.search).get('seed'));
  followLinks(bench);
  return { toggle };
}
