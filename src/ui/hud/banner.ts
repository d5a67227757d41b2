import { BIOMES, FLOORS_PER_BIOME, isBossFloor } from '../../content/biomes.ts';
import { el, fill, whenChanged } from '../../dom/elements.ts';
import type { Run } from '../../rules/state.ts';
import type { HudPart } from './part.ts';

function lines({ depth, biome }: Run): [string, string] {
  const floor = `Floor ${depth}`;
  if (depth % FLOORS_PER_BIOME === 1) return [BIOMES[biome].title, floor];
  return [floor, isBossFloor(depth) ? 'Something guards the stairs' : BIOMES[biome].title];
}

/** Names each floor on arrival, and each biome on its first floor. */
export function createBanner(): HudPart {
  const element = el('div', { class: 'banner', role: 'status' });
  const show = whenChanged((_: Run['rooms'], run: Run) => {
    const [heading, under] = lines(run);
    fill(element, el('div', 'passing', el('strong', {}, heading), el('span', {}, under)));
  });
  return { element, update: (run) => show(run.rooms, run) };
}
