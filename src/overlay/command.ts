import { doorLetters, type Setup } from '../formats/link.ts';
import { differences, valuesIn } from './edits.ts';
import { biomeOf } from './preview.ts';

/** Quoted for a POSIX shell, where that is needed. The "=" form lets a seed begin with a dash. */
function seedOption(seed: string): string {
  if (/^\w[\w.-]*$/.test(seed)) return `--seed ${seed}`;
  return `--seed='${seed.replaceAll("'", `'\\''`)}'`;
}

/** The command that makes the setup's room. It spells the tuning out, so that it needs no file. */
export function commandFor(setup: Setup): string {
  const { seed, depth, biome, room, shape, tuning } = setup;
  const tuned = valuesIn(biomeOf(setup), tuning, differences(tuning, {}, biomeOf(setup)));
  const sets = Object.entries(tuned).map(([name, value]) => `--set ${name}=${value}`);
  const { style, width, height, mask } = shape;
  const which =
    room === null ? `--style ${style} --size ${width}x${height} --doors ${doorLetters(mask)}` : `--room ${room}`;
  const parts = [room === null ? 'room' : 'floor', seedOption(seed), `--depth ${depth}`, biome && `--biome ${biome}`];
  return ['molespire', ...parts, which, ...sets].filter(Boolean).join(' ');
}
