import atlas from 'virtual:atlas';
import tuning from 'virtual:tuning';
import { el } from './dom/elements.ts';
import { startSoundOnGesture } from './game/audio/start.ts';
import { Session } from './game/session.ts';
import { type Snapshot, takeSnapshot } from './game/snapshot.ts';
import { keepOffline } from './offline/keep-offline.ts';
import type { Overlay } from './overlay/mount.ts';
import { failToLoad } from './ui/crash.ts';
import { mountUi } from './ui/mount.ts';
import { readableSeed } from './ui/random-seed.ts';
import { download } from './ui/saves/download.ts';
import { readStored, writeStored } from './ui/storage.ts';

declare global {
  interface Window {
    readonly molespire: { state(): Snapshot };
  }
}

const stage = document.querySelector('#stage') as HTMLElement;
// Without its styles the game cannot be played, so the page's own message stays.
if (getComputedStyle(stage).position !== 'fixed') throw new Error('The style sheet failed to load');

/** Set in vite.config.ts. Where it is false, the bundler drops the overlay's files. */
declare const WITH_OVERLAY: boolean;

const session = new Session(tuning);
let overlay: Promise<Overlay> | undefined;

async function loadAndToggleOverlay(): Promise<void> {
  overlay ??= import('./overlay/mount.ts').catch(failToLoad).then(({ mountOverlay }) =>
    mountOverlay({
      game: session,
      readDraft: () => readStored('tuning'),
      keepDraft: (draft) => writeStored('tuning', draft),
      newSeed: readableSeed,
      download,
    }),
  );
  (await overlay).toggle();
}

const toggleOverlay = WITH_OVERLAY ? loadAndToggleOverlay : undefined;
const ui = mountUi(document.querySelector('#ui') as HTMLElement, session, { toggleOverlay });
document.querySelector('#unloaded')?.remove();
startSoundOnGesture(ui);
if (new URLSearchParams(location.search).has('debug')) toggleOverlay?.();

Object.defineProperty(window, 'molespire', { value: Object.freeze({ state: (): Snapshot => takeSnapshot(session) }) });

// The title is usable while the engine, which is most of the download, is still on its way.
import('./game/engine.ts').catch(failToLoad).then(({ startEngine }) => startEngine(session, stage));
// Phaser would ask for this only once it had started.
document.head.append(el('link', { rel: 'preload', as: 'image', href: atlas.url }));

// Filling the offline cache any sooner would compete with the first frames, for the line and the processor.
const stopWaiting = session.drawn.listen(() => {
  stopWaiting();
  setTimeout(keepOffline, 1000);
});
