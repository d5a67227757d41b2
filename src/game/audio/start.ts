import type { Ui } from '../../ui/ui.ts';

/** Loads the sound on the first gesture, and silences it while the tab is hidden. */
export function startSoundOnGesture(ui: Ui): void {
  let context: AudioContext | undefined;
  const wake = async (): Promise<void> => {
    // Browsers warn of a context made before a gesture, and some keys, such as Escape, are not one.
    if (document.hidden || !navigator.userActivation.hasBeenActive) return;
    if (context) {
      // A phone refuses while a call has the speaker. The next gesture tries again.
      if (context.state !== 'running') await context.resume().catch(() => {});
      return;
    }
    context = new AudioContext();
    (await import('./sound.ts')).playSound(context, ui);
  };
  addEventListener('keydown', wake, { capture: true });
  addEventListener('pointerup', wake, { capture: true });
  // A gamepad sends no events, but it works the menus.
  ui.cues.listen(wake);
  document.addEventListener('visibilitychange', () => (document.hidden ? context?.suspend() : wake()));
}
