import { doorLetters, type Setup } from '../formats/link.ts';
import type { Params } from '../generator/params/declaration.ts';
import { differences, valuesIn } from './edits.ts';
import { sketchFileName } from './file-name.ts';
import { biomeOf } from './preview.ts';

/** Quoted for a POSIX shell, where that is needed. The "=" form lets a seed begin with a dash. */
function seedOption(seed: string): string {
  if (/^\w[\w.-]*$/.test(seed)) return `--seed ${seed}`;
  return `--seed='${seed.replaceAll("'", `'\\''`)}'`;
}

/** What the tuning changes in the setup's biome. */
export function tunedValues(setup: Setup): Partial<Params> {
  return valuesIn(biomeOf(setup), setup.tuning, differences(setup.tuning, {}, biomeOf(setup)));
}

export function fillFlag(fills: readonly string[] | undefined): string {
  return fills ? `--fill ${fills.join(',')}` : '';
}

/** A command with the setup's seed and place. It spells the tuning out, so that it needs no file of that. */
export function commandOf(name: string, setup: Setup, flags: readonly string[]): string {
  const { seed, depth, biome } = setup;
  const sets = Object.entries(tunedValues(setup)).map(([key, value]) => `--set ${key}=${value}`);
  const place = [seedOption(seed), `--depth ${depth}`, biome && `--biome ${biome}`];
  return ['molespire', name, ...place, ...flags, ...sets].filter(Boolean).join(' ');
}

/** The command that makes the setup's room. A sketch is named as it is when downloaded. */
export function commandFor(setup: Setup): string {
  const { style, width, height, mask } = setup.shape;
  if (setup.room !== null) return commandOf('floor', setup, [`--room ${setup.room}`]);
  const { sketch } = setup;
  const outline = sketch ? `--sketch ${sketchFileName(sketch)}` : `--size ${width}x${height}`;
  const doors = sketch?.join().includes('+') ? '' : `--doors ${doorLetters(mask)}`;
  return commandOf('room', setup, [`--style ${style}`, outline, doors]);
}
