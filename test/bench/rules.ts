import { BIOMES } from '../../lib/content/biomes.js';
import { pointAt } from '../../lib/core/grid.js';
import { centreOf } from '../../lib/core/vector.js';
import { generateFloor } from '../../lib/generator/floor.js';
import { STEPS_PER_SECOND } from '../../lib/rules/clock.js';
import { wake } from '../../lib/rules/enemies/senses.js';
import { spawnEnemy } from '../../lib/rules/enemies/spawn.js';
import { IDLE } from '../../lib/rules/intent.js';
import { createRun, enterFloor } from '../../lib/rules/run.js';
import { fieldTo } from '../../lib/rules/space/paths.js';
import { roomOf } from '../../lib/rules/state.js';
import { step } from '../../lib/rules/step.js';
import { placeHero } from '../../lib/rules/travel.js';
import { worldOf } from '../../lib/rules/world.js';
import { dwellersOf } from '../../src/content/creatures.ts';
import { Ground } from '../../src/content/ground.ts';
import { type Job, timeInTurn } from './timing.ts';

const AWAKE = 12;
const STEPS_A_CALL = 60;
/** The hero runs each of these ways in turn, attacking all the while, so that paths and sight keep changing. */
const INTENTS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
].map(([x, y]) => ({ ...IDLE, move: { x, y }, attack: true }));

/** A fight without end in a floor's largest room: it has no way out, and nobody can be killed. */
function fight(name: string, biome: string, awake: number): Job {
  const run = createRun({ seed: 'bench', depth: 5 });
  run.invulnerable = true;
  enterFloor(run, generateFloor({ seed: 'bench', depth: 5, biome }));
  const sizes = run.rooms.map(({ tiles }) => tiles.length);
  const index = sizes.indexOf(Math.max(...sizes));
  const { width, height } = run.rooms[index];
  placeHero(run, index, { x: width / 2, y: height / 2 });
  const room = Object.assign(roomOf(run), { enemies: [], chests: [], waves: [], reward: null });
  // A chasm would thin the crowd.
  room.ground = room.ground.map((ground) => (ground === Ground.Chasm ? Ground.Plain : ground));
  room.costRevision++;
  const near = [...fieldTo(room, run.hero).entries()].filter(([, steps]) => steps >= 3 && steps <= 12);
  const dwellers = dwellersOf(biome);
  for (let n = 0; n < awake; n++) {
    const at = centreOf(pointAt(room, near[Math.floor((n * near.length) / awake)][0]));
    const enemy = spawnEnemy(run, room, { kind: dwellers[n % dwellers.length], at });
    wake(worldOf(run), Object.assign(enemy, { hp: 1e9, maxHp: 1e9 }));
  }
  room.doors = [];
  return {
    name,
    run() {
      for (let n = 0; n < STEPS_A_CALL; n++) {
        // A step of hit-stop does no work, and would flatter the figure.
        run.hitStop = 0;
        step(run, INTENTS[(run.tick >> 5) % INTENTS.length]);
      }
    },
  };
}

/** One step of the rules with twelve enemies awake, beside one in an empty room. */
export function benchRules() {
  const jobs = [
    fight('an empty room', 'cellars', 0),
    ...Object.keys(BIOMES).map((biome) => fight(biome, biome, AWAKE)),
  ];
  const times = timeInTurn(jobs).map((time) => time / STEPS_A_CALL);
  console.log(`\nA step of the rules, ${AWAKE} enemies awake (target: 500 times real time)`);
  for (const [index, time] of times.entries()) {
    const speed = Math.round(1e6 / STEPS_PER_SECOND / time);
    const beside = `${(time / times[0]).toFixed(2).padStart(7)} x ${String(speed).padStart(7)} times real time`;
    console.log(`  ${jobs[index].name.padEnd(24)}${time.toFixed(1).padStart(9)} µs ${beside}`);
  }
}
