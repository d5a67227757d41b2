import type { Ui } from '../ui.ts';

/** A phone's toolbar takes less of a frame's height than this leaves. */
const SHRUNK = 0.8;

/** A frame hears nothing of its parent leaving full screen, except that it shrinks. */
function whenFrameShrinks(act: () => void): void {
  let [width, height] = [innerWidth, innerHeight];
  addEventListener('resize', () => {
    if (innerWidth < width || innerHeight < SHRUNK * height) act();
    [width, height] = [innerWidth, innerHeight];
  });
}

/** Pauses when the player is no longer at the game. */
export function pauseWhenLeft({ host, controls, root }: Ui): void {
  const leave = (): void => {
    // The page never hears that a key was let go while it was out of focus.
    controls.releaseAll();
    if (host.screen === 'playing') host.pause();
  };
  addEventListener('blur', leave);
  document.addEventListener('visibilitychange', () => document.hidden && leave());
  // The browser keeps the Escape that ends full screen to itself.
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || leave());
  if (window === parent) return;
  whenFrameShrinks(leave);
  // A frame that is scrolled out of sight keeps the focus.
  new IntersectionObserver((sightings) => sightings.at(-1)?.isIntersecting || leave()).observe(root);
}
