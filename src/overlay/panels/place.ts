import { BIOME_NAMES, type BiomeName, biomeAt } from '../../content/biomes.ts';
import { SIDES } from '../../core/sides.ts';
import { el } from '../../dom/elements.ts';
import { doorLetters, LINK_SIDE, type RoomShape } from '../../formats/link.ts';
import { numberIn, parseDoors } from '../../formats/values.ts';
import { ROOM_STYLES, type RoomStyle } from '../../generator/layout.ts';
import { LIMITS } from '../../generator/options.ts';
import type { Panel } from '../tabs.ts';
import { button, type Field, field, labelled, numberField, options, row, select, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

/** The single room's shape. A floor decides those of its own rooms, so a change here leaves the floor. */
function shapeRow(bench: Workbench): Omit<Panel, 'name'> {
  const reshape = (read: () => Partial<RoomShape>): void =>
    bench.attempt(() => bench.change({ room: null, shape: { ...bench.setup.shape, ...read() } }));
  const side = (key: 'width' | 'height'): Field =>
    numberField(LINK_SIDE, (text) => reshape(() => ({ [key]: numberIn(LINK_SIDE)(key, text) })));
  const style = select(options(ROOM_STYLES), (value) => reshape(() => ({ style: value as RoomStyle })));
  const [width, height] = [side('width'), side('height')];
  const doors = SIDES.map(({ name, bit }) =>
    toggle(name, () => reshape(() => ({ mask: parseDoors('doors', doorLetters(bench.setup.shape.mask ^ bit)) }))),
  );
  const element = row(
    labelled('Style', style),
    labelled('Width', width.element),
    labelled('Height', height.element),
    el('fieldset', 'o-doors', el('legend', {}, 'Doors'), ...doors.map((door) => door.element)),
  );
  return {
    element,
    refresh(): void {
      const { room, shape } = bench.setup;
      element.classList.toggle('o-idle', room !== null);
      element.title = room === null ? '' : 'These shape the single room. Changing one leaves the floor for it';
      style.value = shape.style;
      width.show(shape.width);
      height.show(shape.height);
      const hasOwnDoors = bench.shownWork.sketch?.join().includes('+') ?? false;
      const { mask } = hasOwnDoors ? bench.preview.room : shape;
      for (const [index, { bit }] of SIDES.entries())
        Object.assign(doors[index].input, { checked: (mask & bit) !== 0, disabled: hasOwnDoors });
    },
  };
}

/** Which room the settings give: its seed, floor, biome and place on the floor. */
export function placePanel(bench: Workbench): Omit<Panel, 'name'> {
  const seed = field({ type: 'text' }, (text) => bench.attempt(() => bench.change({ seed: text })));
  const depth = numberField(LIMITS.depth, (text) =>
    bench.attempt(() => bench.change({ depth: numberIn(LIMITS.depth)('floor', text) })),
  );
  const ownBiome = new Option('', '');
  const biome = select([ownBiome, ...options(BIOME_NAMES)], (value) =>
    bench.change({ biome: (value || null) as BiomeName | null }),
  );
  const room = select([], (value) => bench.change({ room: value ? Number(value) : null }));
  const shape = shapeRow(bench);
  let listed = '';

  /** A list that is built anew closes, so it is left alone while its rooms stay the same. */
  function listRooms(): void {
    const { floor } = bench.preview;
    const names =
      bench.setup.room === null ? ['whole floor'] : floor.rooms.map(({ kind }, index) => `${index} ${kind}`);
    if (listed === names.join()) return;
    listed = names.join();
    room.replaceChildren(new Option('single room', ''), ...names.map((name, index) => new Option(name, `${index}`)));
  }

  return {
    element: el(
      'div',
      'o-place',
      row(
        labelled('Seed', seed.element),
        button('Random', () => bench.change({ seed: bench.host.newSeed() })),
        button('Regenerate', () => bench.change({}), { title: 'Make this floor again, with its enemies and chests' }),
      ),
      row(labelled('Floor', depth.element), labelled('Biome', biome), labelled('Room', room)),
      shape.element,
    ),
    refresh(): void {
      const { setup } = bench;
      seed.show(setup.seed);
      depth.show(setup.depth);
      ownBiome.text = `by floor: ${biomeAt(setup.depth)}`;
      biome.value = setup.biome ?? '';
      listRooms();
      room.value = `${setup.room ?? ''}`;
      shape.refresh();
    },
  };
}
