import { HEROES } from '../../content/heroes.ts';
import { isStart } from '../../content/room-kinds.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import type { Hero } from '../../rules/entities.ts';
import type { GameEvent } from '../../rules/events.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { type Hinted, hint } from '../input/hints.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { HudPart } from './part.ts';

/** What a step showed of the player. `held` is for how many steps a steered burrow had lasted before it. */
interface Try {
  hero: Hero;
  saw(type: GameEvent['type']): boolean;
  held: number;
}

/** In steps: clearly longer than a tap. */
const HOLD = 22;

const LESSONS: readonly { control: Hinted; text: string; isDone(attempt: Try): boolean }[] = [
  { control: 'move', text: 'Move', isDone: ({ hero }) => hero.pose === 'walk' },
  { control: 'attack', text: 'Attack', isDone: ({ saw }) => saw('attack') },
  { control: 'dodge', text: 'Dodge', isDone: ({ saw }) => saw('dodge') },
  { control: 'dig', text: 'Tap at a wall', isDone: ({ saw }) => saw('dug') },
  { control: 'dig', text: 'Hold and steer', isDone: ({ held }) => held >= HOLD },
  { control: 'dig', text: 'Let go to erupt', isDone: ({ held, saw }) => held >= HOLD && saw('erupted') },
];

const SHOWN_AT_ONCE = 3;
/** Steps for which a lesson stays ticked before it makes way. */
const TICKED_FOR = 50;

export function isInFirstRoom(run: Run): boolean {
  return run.depth === 1 && isStart(roomOf(run));
}

/** The controls, a few at a time in a run's first room and ticked off as they are tried, and then the goal. */
export function createLessons({ settings }: Ui): HudPart {
  const element = el('ul', { class: 'lessons', 'aria-label': 'Controls' });
  let left = LESSONS.map((lesson) => ({ ...lesson, ticked: 0 }));
  let held = 0;
  const draw = (): void => {
    const items = left
      .slice(0, SHOWN_AT_ONCE)
      .map(({ control, text, ticked }) =>
        ticked ? el('li', 'learnt', sprite('ui/tick'), text) : el('li', {}, hint(settings.values.keys, control), text),
      );
    fill(element, ...(items.length > 0 ? items : [el('li', 'passing', sprite('ui/stairs'), 'Now find the stairs')]));
  };
  const drawForNewRun = whenChanged((_: Run) => draw());
  const drawProgress = whenChanged((_: string) => draw());
  const show = whenChanged((inFirstRoom: boolean) => {
    element.hidden = !inFirstRoom;
  });
  settings.changed.listen(draw);
  return {
    element,
    update(run, events): void {
      const { hero } = run;
      drawForNewRun(run);
      show(isInFirstRoom(run));
      if (left.length === 0) return;
      const attempt: Try = { hero, held, saw: (type) => events.some((event) => event.type === type) };
      for (const lesson of left) if (lesson.ticked > 0 || lesson.isDone(attempt)) lesson.ticked++;
      left = left.filter(({ ticked }) => ticked < TICKED_FOR);
      held = hero.pose === 'dig' && !hero.boring ? HEROES[hero.kind].burrow.breath - hero.breath : 0;
      drawProgress(left.map(({ ticked }) => ticked > 0).join());
    },
  };
}
