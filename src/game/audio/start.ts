import type { Ui } from '../../ui/ui.ts';

/** Loads the sound on the first gesture, and silences it while the tab is hidden. */
export function startSoundOnGesture(ui: Ui): void {
  let context: AudioContext | undefined;
  let begun = false;
  const begin = async (): Promise<void> => {
    begun = true;
    try {
      context = new AudioContext();
      (await import('./sound.ts')).playSound(context, ui);
    } catch (error) {
      // Safari's Lockdown Mode has no Web Audio, for one.
      console.info('Molespire cannot play sound here.', error);
    }
  };
  const wake = (): void => {
    // Browsers warn of a context made before a gesture, and some keys, such as Escape, are not one.
    if (document.hidden || navigator.userActivation?.hasBeenActive === false) return;
    if (!begun) begin();
    // A phone refuses while a call has the speaker. The next gesture tries again.
    else if (context?.state !== 'running') context?.resume().catch(() => {});
  };
  addEventListener('keydown', wake, { capture: true });
  addEventListener('pointerup', wake, { capture: true });
  // A gamepad sends no events, but it works the menus.
  ui.cues.listen(wake);
  document.addEventListener('visibilitychange', () => (document.hidden ? context?.suspend().catch(() => {}) : wake()));
}
