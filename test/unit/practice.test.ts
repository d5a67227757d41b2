import { expect, test } from 'vitest';
import { Session } from '../../src/game/session.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { IDLE } from '../../src/rules/intent.ts';

const TUNING = { params: { loops: 1 } };

function playing() {
  const session = new Session({});
  session.start('ember');
  session.enterFloor(generateFloor({ seed: 'ember' }));
  return session;
}

test('practice leaves the real run as it was, and going back ends every cheat', () => {
  const session = playing();
  const real = session.run;
  const before = structuredClone(real);
  session.practise(structuredClone(real), TUNING);
  session.pace = 0.5;
  session.autopilot = () => ({ ...IDLE, move: { x: 1, y: 0 } });
  session.advance(100);
  expect(session.run.tick).toBe(3);
  expect(session.run.hero.facing).toEqual({ x: 1, y: 0 });
  expect(session.realRun).toBe(real);

  session.leavePractice();
  expect(session.run).toBe(real);
  expect(real).toEqual(before);
  expect(session).toMatchObject({ practice: false, screen: 'paused', pace: 1, autopilot: null });
  expect(session.tuning).toEqual({});
});

test('neither a new run nor giving up during practice drops the real run', () => {
  const session = playing();
  const real = session.run;
  session.practise(structuredClone(real), TUNING);
  session.start('another');
  expect(session).toMatchObject({ practice: true, tuning: TUNING });
  session.quit();
  expect(session.run).toBe(real);
});

test.each(['held', 'covered'])('a %s run takes no steps', (state) => {
  const session = playing();
  session[state] = true;
  session.advance(100);
  expect(session.run.tick).toBe(0);
});

test('a halted game takes no more steps, whatever is asked of it', () => {
  const session = playing();
  session.held = true;
  session.halt();
  session.resume();
  expect(session.screen).toBe('paused');
  session.practise(structuredClone(session.run), TUNING);
  session.advance(100);
  expect(session.run.tick).toBe(0);
});
