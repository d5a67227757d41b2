import { createRandom } from '../../core/random.ts';

/** One oscillator or burst of noise, under an envelope. Times are in seconds. */
export interface Voice {
  /** Noise is filtered to a band round `hz`. */
  wave: Exclude<OscillatorType, 'custom'> | 'noise';
  hz: number;
  /** The pitch that it glides to. */
  to?: number;
  gain: number;
  length: number;
  /** How long after the sound's start it begins. */
  delay?: number;
  /** How long it takes to swell. Without one it is struck. */
  attack?: number;
  /** How long it stays at full strength before it dies away. */
  hold?: number;
  /** Takes the edge off a square or sawtooth above this pitch. */
  muffle?: number;
}

/** Any quicker and the start of a note clicks. */
const STRUCK = 0.004;
/** What is left of a voice when it is stopped: 40 dB down. */
const FADED = 0.01;
const RELEASE = 0.02;

export function hzOf(midiNote: number): number {
  return 440 * 2 ** ((midiNote - 69) / 12);
}

export class Synth {
  readonly #context: BaseAudioContext;
  readonly #noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.#context = context;
    this.#noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const random = createRandom('hiss', 'sound');
    const samples = this.#noise.getChannelData(0);
    for (let i = 0; i < samples.length; i++) samples[i] = random() * 2 - 1;
  }

  /** The nodes of a voice that has stopped are collected, so nothing needs disconnecting. */
  play(voices: readonly Voice[], output: AudioNode, time: number): void {
    for (const voice of voices) this.#playVoice(voice, output, time + (voice.delay ?? 0));
  }

  #playVoice(voice: Voice, output: AudioNode, start: number): void {
    const context = this.#context;
    const { wave, hz, to, gain, length, attack = STRUCK, hold = 0, muffle } = voice;
    const end = start + length;
    const source =
      wave === 'noise'
        ? new AudioBufferSourceNode(context, { buffer: this.#noise, loop: true })
        : new OscillatorNode(context, { type: wave });
    const tuned = source instanceof OscillatorNode ? source : new BiquadFilterNode(context, { type: 'bandpass' });
    tuned.frequency.setValueAtTime(hz, start);
    if (to) tuned.frequency.exponentialRampToValueAtTime(to, end);

    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + attack)
      .setValueAtTime(gain, start + attack + hold)
      .exponentialRampToValueAtTime(gain * FADED, end)
      .linearRampToValueAtTime(0, end + RELEASE);

    if (tuned !== source) source.connect(tuned);
    const toned = muffle ? tuned.connect(new BiquadFilterNode(context, { frequency: muffle, Q: 0 })) : tuned;
    toned.connect(envelope).connect(output);
    source.start(start);
    source.stop(end + RELEASE);
  }
}
