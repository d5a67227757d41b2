import tuning from 'virtual:tuning';
import { startSoundOnGesture } from './game/audio/start.ts';
import { Session } from './game/session.ts';
import { type Snapshot, takeSnapshot } from './game/snapshot.ts';
import { keepOffline } from './offline/keep-offline.ts';
import { mountUi } from './ui/mount.ts';

declare global {
  interface Window {
    readonly molespire: { state(): Snapshot };
  }
}

const stage = document.querySelector('#stage') as HTMLElement;
// Without its styles the game cannot be played, so the page's own message stays.
if (getComputedStyle(stage).position !== 'fixed') throw new Error('The style sheet failed to load');

const session = new Session(tuning);
const ui = mountUi(document.querySelector('#ui') as HTMLElement, session);
document.querySelector('#unloaded')?.remove();
startSoundOnGesture(ui);

Object.defineProperty(window, 'molespire', { value: Object.freeze({ state: (): Snapshot => takeSnapshot(session) }) });

// The title is usable while the engine, which is most of the download, is still on its way.
import('./game/engine.ts').then(({ startEngine }) => startEngine(session, stage));

// Filling the offline cache any sooner would compete with the first frame for the line.
const stopWaiting = session.drawn.listen(() => {
  stopWaiting();
  keepOffline();
});
