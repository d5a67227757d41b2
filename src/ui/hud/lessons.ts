import { isStart } from '../../content/room-kinds.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import type { HeroPose } from '../../rules/entities.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { type Hinted, hint } from '../input/hints.ts';
import { sprite } from '../sprite.ts';
import type { Ui } from '../ui.ts';
import type { HudPart } from './part.ts';

/** A lesson is learnt once the hero has taken its pose. */
const LESSONS: readonly { control: Hinted; text: string; pose: HeroPose }[] = [
  { control: 'move', text: 'Move', pose: 'walk' },
  { control: 'attack', text: 'Attack', pose: 'attack' },
  { control: 'dodge', text: 'Dodge', pose: 'dodge' },
  { control: 'dig', text: 'Dig a wall', pose: 'dig' },
];

/** The four controls, shown in a run's first room and ticked off as they are tried, and then the goal. */
export function createLessons({ settings }: Ui): HudPart {
  const element = el('ul', { class: 'lessons', 'aria-label': 'Controls' });
  const learnt = new Set<HeroPose>();
  const draw = (): void => {
    const items = LESSONS.map(({ control, text, pose }) =>
      learnt.has(pose)
        ? el('li', 'learnt', sprite('ui/tick'), text)
        : el('li', {}, hint(settings.values.keys, control), text),
    );
    const done = learnt.size === LESSONS.length;
    fill(element, ...(done ? [el('li', 'passing', sprite('ui/stairs'), 'Now find the stairs')] : items));
  };
  const drawForNewRun = whenChanged((_: Run) => draw());
  const show = whenChanged((inFirstRoom: boolean) => {
    element.hidden = !inFirstRoom;
  });
  settings.changed.listen(draw);
  return {
    element,
    update(run): void {
      const { pose } = run.hero;
      drawForNewRun(run);
      show(run.depth === 1 && isStart(roomOf(run)));
      if (learnt.has(pose) || !LESSONS.some((lesson) => lesson.pose === pose)) return;
      learnt.add(pose);
      draw();
    },
  };
}
