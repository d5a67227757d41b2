import { el } from '../../dom/elements.ts';
import { fact } from './figure-list.ts';

const AVERAGED_MS = 500;

export interface FrameMeter {
  element: HTMLElement;
  count(scriptMs: number): void;
  /** The time until the next frame that is counted is no frame's fault. */
  stop(): void;
}

/** The mean cost and rate of the last few frames. */
export function frameMeter(): FrameMeter {
  const element = el('span');
  let tally: { began: number; frames: number; script: number } | null = null;
  return {
    element,
    count(scriptMs): void {
      const now = performance.now();
      if (tally) {
        tally.frames++;
        tally.script += scriptMs;
        const { began, frames, script } = tally;
        if (now - began < AVERAGED_MS) return;
        const text = `${(script / frames).toFixed(1)} ms, ${Math.round((frames * 1000) / (now - began))}/s`;
        element.replaceChildren(fact('frame', text, 'Script time for each frame of the game, and frames a second'));
      }
      tally = { began: now, frames: 0, script: 0 };
    },
    stop(): void {
      tally = null;
    },
  };
}
