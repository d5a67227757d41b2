import { BIOME_NAMES, generateFloor, generateMap, generateRoom, PARAMS, type RoomOptions } from 'molespire';
import * as ROT from 'rot-js';
import { type Job, timeInTurn } from './timing.ts';

const ROOM_STYLES = ['tunnels', 'geomorph'] as const;

const ours = (name: string, options: Partial<RoomOptions>): Job => ({
  name,
  run: (n) => generateRoom({ seed: `b${n}`, mask: 1 + (n % 15), ...options }),
});

const map = (count: number): Job => ({
  name: `${16 * count}x${16 * count}`,
  run: (n) => generateMap({ seed: `b${n}`, columns: count, rows: count, tileWidth: 16, tileHeight: 16 }),
});

/** The peer only carves: it places nothing and checks nothing. */
function peer(name: 'Uniform' | 'Rogue', width: number, height: number): Job {
  return {
    name: `rot.js ${name}`,
    run(n) {
      ROT.RNG.setSeed(n);
      const tiles = new Uint8Array(width * height);
      const map =
        name === 'Rogue'
          ? new ROT.Map.Rogue(width, height, {})
          : new ROT.Map.Uniform(width, height, { timeLimit: Infinity });
      map.create((x, y, wall) => {
        tiles[y * width + x] = wall;
      });
      return tiles;
    },
  };
}

/** Times the jobs beside the first, which is the baseline. */
function compare(title: string, jobs: Job[]) {
  const { log } = console;
  // Rogue logs each map that it fails to connect.
  console.log = () => {};
  const times = timeInTurn(jobs);
  console.log = log;
  log(`\n${title}`);
  jobs.forEach(({ name }, index) => {
    log(
      `  ${name.padEnd(24)}${times[index].toFixed(1).padStart(9)} µs ${(times[index] / times[0]).toFixed(2).padStart(7)} x`,
    );
  });
  return times;
}

export function benchGenerator() {
  for (const [width, height] of [
    [41, 25],
    [101, 101],
    [15, 11],
  ]) {
    compare(`A finished room, ${width}x${height}`, [
      peer('Uniform', width, height),
      ...ROOM_STYLES.map((style) => ours(style, { style, width, height })),
      ...(width === 41 ? [peer('Rogue', width, height)] : []),
    ]);
  }
  for (const style of ROOM_STYLES) {
    const [small, large] = compare(`Growth, ${style}`, [
      ours('41x25', { style }),
      ours('331x211', { style, width: 331, height: 211 }),
    ]);
    console.log(`  cost of a tile, large over small: ${(large / (331 * 211) / (small / (41 * 25))).toFixed(2)} x`);
  }
  const [small, large] = compare('Growth, a map of 16x16 tiles', [map(8), map(128)]);
  console.log(`  cost of a tile, large over small: ${(large / 128 ** 2 / (small / 8 ** 2)).toFixed(2)} x`);
  compare('Each fill and biome, 41x25', [
    peer('Uniform', 41, 25),
    ...PARAMS.fill.choices.map((fill) => ours(`fill ${fill}`, { style: 'geomorph', params: { fill } })),
    ...BIOME_NAMES.flatMap((biome) => ROOM_STYLES.map((style) => ours(`${biome} ${style}`, { biome, style }))),
  ]);
  compare(
    'A whole floor',
    [1, 5, 8, 12, 1000, 1_000_000].map((depth) => ({
      name: `depth ${depth}`,
      run: (n) => generateFloor({ seed: `b${n}`, depth }),
    })),
  );
}
