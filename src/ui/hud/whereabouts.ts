import { el, fill, whenChanged } from '../../dom/elements.ts';
import { type RoomState, type Run, roomOf } from '../../rules/state.ts';
import { floorPlan } from '../floor-plan.ts';
import type { Bindings } from '../input/bindings.ts';
import { hint } from '../input/hints.ts';
import { signOf } from '../marks.ts';
import { openMap } from '../menus/map.ts';
import { button } from '../menus/widgets.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { HudPart } from './part.ts';

/** The floor, the small map, the score and the seed, with the buttons that a finger needs for the map and pause. */
export function createWhereabouts(ui: Ui): HudPart {
  const floor = el('div', 'floor');
  const score = el('div', 'score');
  const seed = el('div', 'seed-name');
  const map = button([], () => openMap(ui), 'minimap');
  map.ariaLabel = 'Open the map';
  const pause = button(sprite('ui/pause'), () => ui.host.pause(), 'pause');
  pause.ariaLabel = 'Pause';
  for (const control of [map, pause]) control.tabIndex = -1;
  const showRoom = whenChanged((_: RoomState, run: Run) => {
    fill(floor, `Floor ${run.depth}`);
    fill(seed, run.seed);
    const plan = floorPlan(run, (room, index) => {
      const sign = index !== run.room && signOf(room);
      return el('span', 'visited', sign ? sprite(sign) : null);
    });
    fill(map, plan);
  });
  const mapKey = el('div', { class: 'map-key', 'aria-hidden': true });
  const showKey = whenChanged((keys: Bindings) => fill(mapKey, hint(keys, 'map')));
  const showScore = whenChanged((points: number) => fill(score, `Score ${points}`));
  const element = el('div', 'whereabouts', pause, floor, el('div', 'small-map', map, mapKey), score, seed);
  const showFight = whenChanged((fighting: boolean) => element.classList.toggle('fighting', fighting));
  return {
    element,
    update(run): void {
      showRoom(roomOf(run), run);
      showKey(ui.settings.values.keys);
      showScore(run.score);
      showFight(roomOf(run).enemies.some(({ mode }) => mode !== 'asleep'));
    },
  };
}
