import fc from 'fast-check';
import { expect, test } from 'vitest';
import { botIntent } from '../../src/bot/bot.ts';
import { RELIC_IDS } from '../../src/content/relics.ts';
import { WEAPON_IDS } from '../../src/content/weapons.ts';
import { UNREACHED } from '../../src/core/flood.ts';
import { pointAt } from '../../src/core/grid.ts';
import { below, createRandom } from '../../src/core/random.ts';
import { SIDES } from '../../src/core/sides.ts';
import { ahead, centreOf, turned } from '../../src/core/vector.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { PRESETS } from '../../src/generator/params/presets.ts';
import { IDLE } from '../../src/rules/intent.ts';
import { answerDisturbances } from '../../src/rules/room/disturbances.ts';
import { drop } from '../../src/rules/room/pickups.ts';
import { smash } from '../../src/rules/room/props.ts';
import { breakWall, crumble } from '../../src/rules/room/walls.ts';
import { createRun, enterFloor } from '../../src/rules/run.ts';
import { circle } from '../../src/rules/shapes.ts';
import { fieldTo } from '../../src/rules/space/paths.ts';
import { fits, indexAt } from '../../src/rules/space/terrain.ts';
import { isCleared, roomOf } from '../../src/rules/state.ts';
import { giveRelic } from '../../src/rules/stats.ts';
import { step } from '../../src/rules/step.ts';
import { placeHero } from '../../src/rules/travel.ts';
import { disturb, worldOf } from '../../src/rules/world.ts';
import { anyFloorOptions } from '../support/any-settings.ts';
import { faultsIn } from '../support/invariants.ts';

const STEPS = 2400;
const SAVED_AT = 1800;

const anyOpening = fc.record({
  seed: fc.nat().map(String),
  depth: fc.oneof(fc.integer({ min: 1, max: 24 }), fc.integer({ min: 999_989, max: 1_000_000 })),
  weapon: fc.constantFrom(...WEAPON_IDS),
  relics: fc.subarray(RELIC_IDS),
  tuning: fc.oneof(
    fc.constantFrom({}, PRESETS.classic),
    anyFloorOptions.map(({ params }) => ({ params })),
  ),
  inExitRoom: fc.boolean(),
});

function randomIntent(random) {
  const anyWay = () =>
    random() < 0.5
      ? { x: below(random, 3) - 1, y: below(random, 3) - 1 }
      : { x: random() * 4 - 2, y: random() * 4 - 2 };
  return {
    move: anyWay(),
    aim: random() < 0.5 ? anyWay() : null,
    attack: random() < 0.4,
    dodge: random() < 0.3,
    dig: random() < 0.3,
    digging: random() < 0.5,
    use: random() < 0.2,
    choose: random() < 0.3 ? 'leave' : below(random, 6) - 1,
    travel: random() < 0.05 ? below(random, 16) - 1 : null,
  };
}

/** Random presses alone seldom find a fight, so the bot takes every third turn. */
function flailing(random) {
  let held = null;
  return (run) => {
    if (random() < 0.05) held = random() < 1 / 3 ? null : randomIntent(random);
    return held ?? botIntent(run);
  };
}

test('whatever is pressed, nothing is in a wall or out of range, and a copy made through JSON plays on alike', () => {
  const holds = ({ seed, depth, weapon, relics, tuning, inExitRoom }) => {
    const floorOf = (run) => generateFloor({ seed, depth: run.depth, ...tuning });
    const advance = (run, intent) => (run.phase === 'climbing' ? enterFloor(run, floorOf(run)) : step(run, intent));
    const run = createRun({ seed, depth, weapon });
    for (const relic of relics) giveRelic(run, relic);
    Object.assign(run, { invulnerable: true });
    Object.assign(run.hero, { charges: 40, maxCharges: 40 });
    advance(run);
    const fight = run.rooms.findIndex(({ kind }) => kind === 'fight');
    placeHero(run, inExitRoom || fight < 0 ? run.exit : fight);

    const player = flailing(createRandom(seed, 'presses'));
    let copy = null;
    for (let count = 0; count < STEPS; count++) {
      if (count === SAVED_AT) copy = JSON.parse(JSON.stringify(run));
      const intent = player(run);
      advance(run, intent);
      if (copy) advance(copy, intent);
      const [fault] = faultsIn(run);
      if (fault) throw new Error(`At step ${count}, ${fault}`);
    }
    // JSON has no NaN, Infinity, -0 or undefined, so any of them would show here.
    expect(run).toEqual(JSON.parse(JSON.stringify(copy)));
  };
  fc.assert(fc.property(anyOpening, holds), { seed: 4, numRuns: 40, endOnFailure: true });
});

/** Breaches every pocket and strikes every prop, from random sides, with fire thrown about. */
function wreck(run, random) {
  const world = worldOf(run);
  const { room } = world;
  const anyWay = () => turned({ x: 1, y: 0 }, random() * 360);
  for (const pocket of [...room.pockets]) breakWall(world, pocket, ahead(centreOf(pocket), anyWay(), 1));
  for (const prop of [...room.props]) smash(world, prop, anyWay());
  for (let n = 0; n < 6; n++) {
    const at = centreOf(pointAt(room, below(random, room.tiles.length)));
    if (!fits(room, at, 0.2)) continue;
    disturb(world, 'blast', circle(at, 2));
    crumble(world, circle(at, 2));
    drop(world, at, { kind: 'heart', count: 3 });
  }
  answerDisturbances(world);
}

test('nothing that spills, burns or topples shuts the way on, or loses a reward', () => {
  const opening = fc.record({
    seed: fc.nat().map(String),
    depth: fc.integer({ min: 1, max: 12 }),
    params: fc.constantFrom(
      {},
      { chasm: 1, growth: 1, pocketRate: 3, kegRate: 3, pillarRate: 3 },
      { lava: 1, pocketRate: 3 },
    ),
  });
  const holds = ({ seed, depth, params }) => {
    const random = createRandom(seed, 'wrecking');
    const run = Object.assign(createRun({ seed, depth }), { invulnerable: true });
    enterFloor(run, generateFloor({ seed, depth, params }));
    placeHero(
      run,
      run.rooms.findLastIndex(({ reward }) => reward !== null),
    );
    const room = roomOf(run);
    wreck(run, random);
    // Enemies die wherever they have got to, over a chasm too.
    for (let steps = 0; steps < 900 || !isCleared(room) || room.fading.length > 0; steps++) {
      if (steps > 120)
        for (const enemy of room.enemies) if (enemy.pose !== 'hidden' || room.raids.length === 0) enemy.hp = 0;
      step(run, IDLE);
    }
    const field = fieldTo(room, run.hero);
    const isReached = (place) => field[indexAt(room, place)] < UNREACHED;
    const isBeside = ({ x, y }) => SIDES.some(({ dx, dy }) => isReached({ x: x + dx, y: y + dy }));
    const needed = [...room.doors, ...room.offers, ...room.pickups, room.landing ?? run.hero];
    expect(needed.filter((place) => !isReached(place))).toEqual([]);
    expect(room.chests.filter((chest) => !isBeside(chest))).toEqual([]);
    expect([room.reward, room.sealed]).toEqual([null, false]);
  };
  fc.assert(fc.property(opening, holds), { seed: 12, numRuns: 150, endOnFailure: true });
});
