// Checks a great many rooms: npm run sweep -- [ROOMS]
import fc from 'fast-check';
import { BIOME_NAMES, generateRoom, type RoomOptions, roomToJson } from 'molespire';
import { CARVERS } from '../../src/generator/carve.ts';
import { anyRoomOptions } from '../support/any-settings.ts';
import { roomFaults, shippedRoomFaults } from '../support/guarantees.ts';

const BATCH = 1000;
const count = Number(process.argv[2] ?? 1_000_000);

const shipped = (n: number): RoomOptions => ({
  seed: `sweep-${n}`,
  mask: 1 + (n % 15),
  biome: BIOME_NAMES[n % 4],
  style: n & 4 ? 'geomorph' : 'tunnels',
});

function sweep(title: string, batchFrom: (first: number) => RoomOptions[], faultsOf: typeof roomFaults) {
  const tally = { rooms: 0, faulty: 0, retried: 0, lastAttempt: 0 };
  while (tally.rooms < count) {
    for (const options of batchFrom(tally.rooms).slice(0, count - tally.rooms)) {
      const room = generateRoom(options);
      const faults = faultsOf(roomToJson(room));
      if (faults.length > 0) {
        console.error(`Broken: ${faults.join('; ')}. ${JSON.stringify(options)}`);
        process.exitCode = 1;
      }
      tally.rooms++;
      tally.faulty += Number(faults.length > 0);
      tally.retried += Number(room.attempts > 1);
      tally.lastAttempt += Number(
        room.attempts === CARVERS[room.style].methods.reduce((sum, { attempts }) => sum + attempts, 0),
      );
    }
    if (process.stderr.isTTY) process.stderr.write(`${tally.rooms}\r`);
  }
  const share = (rooms: number) => `${rooms} (${((100 * rooms) / count).toFixed(3)}%)`;
  console.log(
    `${title}: ${count} rooms, ${tally.faulty} faulty, ${share(tally.retried)} retried, ${share(tally.lastAttempt)} on the last attempt`,
  );
}

sweep(
  'Shipped biomes, 41x25',
  (first) => Array.from({ length: BATCH }, (_, n) => shipped(first + n)),
  shippedRoomFaults,
);
sweep('Any parameters, 9x9 to 64x48', (seed) => fc.sample(anyRoomOptions, { seed, numRuns: BATCH }), roomFaults);
