import { doorLetters, type Setup } from '../formats/link.ts';

export const TUNING_FILE = 'tuning.json';

/** Quoted for a POSIX shell, where that is needed. The "=" form lets a seed begin with a dash. */
function seedOption(seed: string): string {
  if (/^\w[\w.-]*$/.test(seed)) return `--seed ${seed}`;
  return `--seed='${seed.replaceAll("'", `'\\''`)}'`;
}

/** The command that makes the setup's room from its exported tuning file. */
export function commandFor({ seed, depth, biome, room, shape }: Setup): string {
  const { style, width, height, mask } = shape;
  const which =
    room === null ? `--style ${style} --size ${width}x${height} --doors ${doorLetters(mask)}` : `--room ${room}`;
  const parts = [room === null ? 'room' : 'floor', seedOption(seed), `--depth ${depth}`, biome && `--biome ${biome}`];
  return ['molespire', ...parts, which, `--params ${TUNING_FILE}`].filter(Boolean).join(' ');
}
