import type { Score } from '../../art/music.ts';
import { INSTRUMENTS } from './instruments.ts';
import { notesAt } from './score.ts';
import { hzOf, type Synth } from './synth.ts';

/** In seconds: how quickly a piece fades when another takes over, and the breath between the two. */
const FADE = 0.25;
const BREATH = 0.6;
/** At equal volume settings, the music's loudest moment stays under every warning. */
const LEVEL = 0.55;

/** Plays one score at a time. Notes are booked a little ahead on the audio clock, which no slow frame can jolt. */
export class Band {
  readonly #synth: Synth;
  readonly #output: AudioNode;
  #piece: { score: Score; volume: GainNode; step: number; time: number } | null = null;

  constructor(synth: Synth, output: AudioNode) {
    this.#synth = synth;
    this.#output = output;
  }

  /** Null is silence. */
  choose(score: Score | null): void {
    if (score === (this.#piece?.score ?? null)) return;
    const { context } = this.#output;
    this.#piece?.volume.gain.setTargetAtTime(0, context.currentTime, FADE);
    const volume = new GainNode(context, { gain: LEVEL });
    this.#piece = score && { score, volume, step: 0, time: context.currentTime + BREATH };
    this.#piece?.volume.connect(this.#output);
  }

  playUntil(time: number, fighting: boolean): void {
    const piece = this.#piece;
    if (!piece) return;
    // After a stall the piece goes on from where it was, not all at once.
    piece.time = Math.max(piece.time, this.#output.context.currentTime);
    for (; piece.time < time; piece.time += piece.score.step, piece.step++) {
      for (const { instrument, midi, steps } of notesAt(piece.score, piece.step, fighting)) {
        this.#synth.play(INSTRUMENTS[instrument](hzOf(midi), steps * piece.score.step), piece.volume, piece.time);
      }
    }
  }
}
