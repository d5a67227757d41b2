import { BIOME_NAMES } from '../content/biomes.ts';
import { CREATURES } from '../content/creatures.ts';
import { InputError } from '../core/input-error.ts';
import type { Params } from '../generator/params/declaration.ts';
import type { Tuning } from '../generator/params/presets.ts';
import { checkParams, checkTuning } from '../generator/params/tuning.ts';
import { clearMarks, setMode } from '../rules/enemies/modes.ts';
import type { Enemy } from '../rules/entities.ts';
import { moveOf } from '../rules/moves/moves.ts';
import type { Run } from '../rules/state.ts';
import { roomOf } from '../rules/state.ts';
import { worldOf } from '../rules/world.ts';

// A save outlives changes to the generator's parameters and to the creatures' attacks, with no migration.

type SavedParams = Record<string, number | string>;

function stillKnown(params: SavedParams = {}): Partial<Params> {
  const known = Object.entries(params).flatMap(([name, value]) => {
    try {
      return Object.entries(checkParams('params', { [name]: value }));
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return Object.fromEntries(known);
}

/** A parameter that has gone, or that no longer allows its value, gives way to the default. */
export function adaptTuning({
  params,
  biomes = {},
}: {
  params?: SavedParams;
  biomes?: Record<string, SavedParams>;
}): Tuning {
  const own = BIOME_NAMES.filter((biome) => biomes[biome]).map((biome) => [biome, stillKnown(biomes[biome])]);
  return checkTuning({ params: stillKnown(params), biomes: Object.fromEntries(own) });
}

function canCarryOn({ telegraphs }: Run, { id, kind, attack, mode }: Enemy): boolean {
  const made = CREATURES[kind].attacks[Math.max(attack, 0)];
  if (!made) return false;
  return mode !== 'windup' || !moveOf(made).sweeps || telegraphs.some(({ owner }) => owner === id);
}

/** An enemy whose attack has gone from its table, or needs a mark that it never made, starts afresh. A choice of nothing is closed. */
export function adaptRun(run: Run): Run {
  if (run.phase === 'choosing' && roomOf(run).offers.length === 0) run.phase = 'playing';
  for (const enemy of run.rooms.flatMap(({ enemies }) => enemies)) {
    if (canCarryOn(run, enemy)) continue;
    clearMarks(worldOf(run), enemy);
    enemy.attack = -1;
    if (enemy.mode !== 'asleep') setMode(enemy, 'chase', 0);
  }
  return run;
}
