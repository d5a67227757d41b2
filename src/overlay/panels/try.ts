import { botIntent } from '../../bot/bot.ts';
import { BIOMES, biomeAt, FLOORS_PER_BIOME, isBossFloor } from '../../content/biomes.ts';
import { RELICS, type RelicId } from '../../content/relics.ts';
import { el } from '../../dom/elements.ts';
import { LIMITS } from '../../generator/options.ts';
import { giveRelic } from '../../rules/stats.ts';
import type { Panel } from '../tabs.ts';
import { button, labelled, note, row, select, toggle } from '../widgets.ts';
import type { Workbench } from '../workbench.ts';

const PACES = { 'a tenth': 0.1, 'a quarter': 0.25, half: 0.5, full: 1, double: 2, 'four times': 4 };
const FIRST_FLOORS = Object.keys(BIOMES).length * FLOORS_PER_BIOME;

/** Cheats. Each of them works on the practice run. */
export function tryPanel(bench: Workbench, showRoom: () => void): Panel {
  const { game } = bench;
  const invulnerable = toggle('Invulnerable', (isOn) =>
    bench.cheat((run) => {
      run.invulnerable = isOn;
    }),
  );
  const bot = toggle('Let the bot play', (isOn) => {
    bench.cheat(() => {
      game.autopilot = isOn ? botIntent : null;
      game.held = !isOn;
    });
    showRoom();
  });
  const paces = Object.entries(PACES).map(([name, share]) => new Option(name, String(share)));
  const pace = select(paces, (share) =>
    bench.cheat(() => {
      game.pace = Number(share);
    }),
  );

  const relics = Object.entries(RELICS).map(([id, { title }]) => new Option(title, id));
  const relic = select(
    relics.sort((a, b) => a.text.localeCompare(b.text)),
    refresh,
  );
  const chosenRelic = (): RelicId => relic.value as RelicId;
  const give = button('Give', () => bench.cheat((run) => giveRelic(run, chosenRelic())));
  const [description, held] = [note(), note()];

  function jumpTo(depth: number): void {
    bench.change({ depth: Math.min(depth, LIMITS.depth.max), biome: null, room: 0 });
    showRoom();
  }

  const floors = Array.from({ length: FIRST_FLOORS }, (_, index) => {
    const depth = index + 1;
    const title = `Floor ${depth}: ${biomeAt(depth)}${isBossFloor(depth) ? ', with its boss' : ''}`;
    return button(`${depth} ${biomeAt(depth)}`, () => jumpTo(depth), { title });
  });

  function refresh(): void {
    const owned = game.run?.hero.relics ?? [];
    invulnerable.input.checked = game.run?.invulnerable ?? false;
    bot.input.checked = game.autopilot !== null;
    pace.value = String(game.pace);
    give.disabled = owned.includes(chosenRelic());
    description.textContent = RELICS[chosenRelic()].description;
    held.textContent = `Held: ${owned.map((id) => RELICS[id].title).join(', ') || 'none'}.`;
  }

  const element = el(
    'div',
    'o-form',
    note('A cheat moves play to a practice copy. The real run waits as it was.'),
    el('h3', {}, 'Play'),
    row(invulnerable.element, bot.element),
    row(labelled('Game speed', pace)),
    el('h3', {}, 'Give a relic'),
    row(labelled('Relic', relic), give),
    description,
    held,
    el('h3', {}, 'Jump to a floor'),
    el('div', 'o-thirds', ...floors),
    row(button('One floor up', () => jumpTo(bench.setup.depth + 1))),
  );
  return { name: 'Try', element, refresh };
}
