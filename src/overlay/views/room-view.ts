import { el } from '../../dom/elements.ts';
import { roomOf } from '../../rules/state.ts';
import { Ink } from '../drawing/colours.ts';
import { LAYERS } from '../drawing/layers.ts';
import { ring } from '../drawing/marks.ts';
import { Sheet } from '../drawing/sheet.ts';
import type { View } from '../tabs.ts';
import { legend, note, row, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';
import { fact, figuresOf } from './figure-list.ts';
import { frameMeter } from './frame-meter.ts';

/** The game itself, with layers drawn over it and the room's figures below. */
export function roomView(bench: Workbench): View {
  const { game } = bench;
  const sheet = new Sheet('Layers over the room', refresh);
  const layers = LAYERS.map((layer, index) => ({ ...layer, ...toggle(layer.name, refresh, index === 0) }));
  const bottomUp = layers.toSorted((a, b) => Number(!a.isWash) - Number(!b.isWash));
  const noFog = toggle('No fog', refresh, true);
  const wholeRoom = toggle('Whole room', refresh, true);
  const legends = el('div', 'o-row o-legends');
  const figures = el('span', 'o-facts');
  const made = el('span');
  const meter = frameMeter();
  let stopListening: (() => void) | null = null;
  let painted = '';

  /** Follows each frame of the game, as its view may have moved, but paints only if something has. */
  function paint(scriptMs: number): void {
    meter.count(scriptMs);
    const { run } = game;
    const origin = game.toClient({ x: 0, y: 0 });
    const scale = game.toClient({ x: 1, y: 0 }).x - origin.x;
    const state = `${origin.x} ${origin.y} ${scale} ${run?.tick}`;
    if (state === painted) return;
    painted = state;
    const pen = sheet.begin(origin, scale);
    if (!run || run.phase === 'climbing') return;
    const { preview } = bench;
    for (const layer of bottomUp) if (layer.input.checked) layer.paint(pen, preview, run);
    if (game.held && game.viewport.framed) ring(pen, { ...run.hero, radius: 0.9 }, Ink.gold);
  }

  function refresh(): void {
    const { run } = game;
    const { room, milliseconds } = bench.preview;
    game.revealed = noFog.input.checked;
    game.viewport.framed = run && wholeRoom.input.checked ? roomOf(run) : null;
    stopListening ??= game.drawn.listen(paint);
    painted = '';
    const shown = layers.filter(({ input }) => input.checked).map((layer) => legend(layer.legend));
    legends.replaceChildren(...(run ? shown : [note('Change anything, or press Play from here, to see the room.')]));
    made.replaceChildren(fact('room made in', `${milliseconds.toFixed(1)} ms`, 'With the recording of its steps'));
    figures.replaceChildren(...figuresOf(room));
  }

  sheet.element.classList.add('o-clear');
  const switches = row(...layers.map(({ element }) => element));
  const picturing = row(noFog.element, wholeRoom.element, made, meter.element);
  return {
    name: 'Room',
    picture: sheet.element,
    controls: el('div', {}, picturing, figures, switches, legends),
    refresh,
    leave(): void {
      stopListening?.();
      stopListening = null;
      meter.stop();
      game.revealed = false;
      game.viewport.framed = null;
    },
  };
}
