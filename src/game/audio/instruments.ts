import type { InstrumentName } from '../../art/music.ts';
import type { Voice } from './synth.ts';

/** The voices of one note, `length` seconds long. Drums take no notice of either. */
export type Instrument = (hz: number, length: number) => Voice[];

function held(voice: Voice, attack: number): Voice {
  return { ...voice, attack, hold: Math.max(0, voice.length * 0.8 - attack), length: voice.length + 0.35 };
}

export const INSTRUMENTS = {
  lute: (hz, length): Voice[] => [
    { wave: 'triangle', hz, length: length + 0.6, gain: 0.16 },
    { wave: 'sawtooth', hz, length: 0.25, gain: 0.035, muffle: hz * 5 },
  ],
  harp: (hz): Voice[] => [{ wave: 'triangle', hz, length: 0.9, gain: 0.075 }],
  bell: (hz, length): Voice[] => [
    { wave: 'sine', hz, length: length + 1.6, gain: 0.13 },
    { wave: 'sine', hz: hz * 4, length: 0.35, gain: 0.02 },
  ],
  organ: (hz, length): Voice[] =>
    [1, 2, 3].map((n) => held({ wave: 'sine', hz: hz * n, length, gain: 0.075 / n }, 0.07)),
  horn: (hz, length): Voice[] => [held({ wave: 'sawtooth', hz, length, gain: 0.1, muffle: hz * 3 }, 0.04)],
  // Two voices a little apart in pitch beat slowly against each other.
  pad: (hz, length): Voice[] =>
    [0.998, 1.002].map((ratio) => held({ wave: 'triangle', hz: hz * ratio, length, gain: 0.016 }, length * 0.3)),
  // The sawtooth's overtones carry it on a speaker too small for the note itself.
  bass: (hz, length): Voice[] => [
    { wave: 'sine', hz, length: length + 0.3, attack: 0.012, gain: 0.13 },
    { wave: 'sawtooth', hz, length: length + 0.2, attack: 0.012, gain: 0.06, muffle: 480 },
  ],
  drum: (): Voice[] => [{ wave: 'sine', hz: 150, to: 48, length: 0.22, gain: 0.24 }],
  rattle: (): Voice[] => [{ wave: 'noise', hz: 4200, length: 0.07, gain: 0.07 }],
  anvil: (hz): Voice[] =>
    [1, 2.76].map((ratio) => ({ wave: 'sine', hz: hz * ratio, length: 0.5 / ratio, gain: 0.035 })),
} satisfies Record<InstrumentName, Instrument>;
