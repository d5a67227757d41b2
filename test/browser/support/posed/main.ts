/** The real interface, session and rules without the canvas, for screens that take minutes of play to reach. */
import { RELICS } from '../../../../src/content/relics.ts';
import { Session } from '../../../../src/game/session.ts';
import { takeSnapshot } from '../../../../src/game/snapshot.ts';
import { generateFloor } from '../../../../src/generator/floor.ts';
import { createRun } from '../../../../src/rules/run.ts';
import { roomOf, Sight } from '../../../../src/rules/state.ts';
import { giveRelic } from '../../../../src/rules/stats.ts';
import { placeHero } from '../../../../src/rules/travel.ts';
import { mountUi } from '../../../../src/ui/mount.ts';
import { scene } from '../../../support/scene.ts';
import { listen } from './listen.ts';

const FRAME_MS = 17;
const session = new Session({});
mountUi(document.querySelector('main'), session);

function frame() {
  if (session.climber) session.enterFloor(generateFloor({ seed: session.climber.seed, depth: session.climber.depth }));
  session.advance(FRAME_MS);
}
const ticking = setInterval(frame, FRAME_MS);

const poses = {
  /** Starts a run on a boss floor, and stands the hero in its room of this kind, by a pedestal if there is one. */
  enter(kind: string, coins = 0) {
    const seeds = Array.from({ length: 50 }, (_, index) => `posed-${index}`);
    const seed = seeds.find((seed) => generateFloor({ seed, depth: 3 }).rooms.some((room) => room.kind === kind));
    session.play(createRun({ seed, depth: 3 }));
    frame();
    const { run } = session;
    const index = run.rooms.findIndex((room) => room.kind === kind);
    const [pedestal] = run.rooms[index].pedestals;
    placeHero(run, index, pedestal && { x: pedestal.x + 0.5, y: pedestal.y + 1.2 });
    Object.assign(run, { invulnerable: true });
    run.hero.coins = coins;
    frame();
  },
  /** Starts a run in rooms drawn in text. From now on time passes only by `play`. */
  stage(drawings: string[], staging = {}) {
    clearInterval(ticking);
    session.play(scene(drawings, staging).run);
  },
  play(frames: number) {
    for (let left = frames; left > 0; left--) frame();
  },
  /** Sets the real run aside for a copy of it, in its exit room. */
  practise() {
    const copy = structuredClone(session.run);
    placeHero(copy, copy.exit);
    session.practise(copy, session.tuning);
  },
  giveEveryRelic() {
    for (const id of Object.keys(RELICS)) giveRelic(session.run, id);
  },
  seeEveryRoom() {
    for (const room of session.run.rooms) Object.assign(room, { visited: true }).sight.fill(Sight.Remembered);
  },
  /** Lets the present room's enemies kill the hero, without the wait. */
  fall() {
    Object.assign(session.run, { invulnerable: false });
    while (session.screen !== 'dead') frame();
  },
  /** Only an error from the game's own scripts stops it. */
  crash: () => reportError(new Error('Posed')),
  hero: () => session.run.hero,
  offers: () => roomOf(session.run).offers,
  toClient: (point) => session.toClient(point),
  host: () => ({ speed: session.speed, shake: session.shake }),
};

Object.assign(window, { poses, listen, molespire: { state: () => takeSnapshot(session) } });
