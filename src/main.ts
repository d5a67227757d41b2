import { Session } from './game/session.ts';

const session = new Session();

Object.defineProperty(window, 'molespire', {
  value: Object.freeze({ state: (): object => ({ screen: session.screen, seed: session.seed }) }),
});
