import { SIDE_BY_NAME } from '../../../src/core/sides.ts';
import { type Cranked, openBare, openGame } from './cranked.ts';
import { heading, median, row } from './report.ts';
import type { Rig } from './rig.ts';

const FLOORS = 15;
const ROOMS_A_FLOOR = 3;

export const CLIMB = `Object.assign(session.run, { depth: session.run.depth + 1, phase: 'climbing', invulnerable: true })`;

/** Stands the hero in the door of the present room that `turn` picks, heading out. */
export const takeDoor = (turn: number) => `{
  const { run } = session;
  const room = run.rooms[run.room];
  const { x, y, width, height, side } = room.doors[${turn} % room.doors.length];
  const { dx, dy } = ${JSON.stringify(SIDE_BY_NAME)}[side];
  Object.assign(room, { sealed: false });
  Object.assign(run, { hitStop: 0 });
  Object.assign(run.hero, { x: x + width / 2, y: y + height / 2, leaving: 60 });
  session.send({ move: { x: dx, y: dy } });
}`;

/** The script of the one frame in which the hero gets to another place. */
async function timeArrival({ page, crank, time }: Cranked, leave: string): Promise<number> {
  const place = () => page.evaluate('String([session.run.depth, session.run.room, session.run.phase])');
  await crank(3);
  await page.evaluate(`${leave}; null`);
  const from = await place();
  const milliseconds = await time(1);
  if ((await place()) === from) throw new Error(`The hero is still at ${from}`);
  return milliseconds;
}

/** From a fresh page, so the slowest are the first, before anything is compiled. The frame includes its save. */
export async function benchEntering(rig: Rig) {
  const [game, bare] = [await openGame(rig), await openBare(rig)];
  const times = { room: [], floor: [], restart: [] };
  for (let floor = 0; floor < FLOORS; floor++) {
    for (let turn = 1; turn <= ROOMS_A_FLOOR; turn++) times.room.push(await timeArrival(game, takeDoor(turn)));
    times.floor.push(await timeArrival(game, CLIMB));
    await bare.page.evaluate('scene.scene.restart(); null');
    times.restart.push(await bare.time(1));
  }
  heading(`Script in the frame that enters, over floors 1 to ${FLOORS + 1}`, 'bare restart');
  for (const place of ['room', 'floor']) {
    const target = { unit: 'ms', digits: 1, most: 16 };
    row(`a ${place}, median`, { ours: median(times[place]), baseline: median(times.restart), ...target });
    row(`a ${place}, slowest`, { ours: Math.max(...times[place]), baseline: Math.max(...times.restart), ...target });
  }
  await Promise.all([game.page.close(), bare.page.close()]);
}
