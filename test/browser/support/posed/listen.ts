/** Renders the game's sound offline, through its own mixer at full volume, and measures it. */
import { Band } from '../../../../src/game/audio/band.ts';
import { EFFECTS } from '../../../../src/game/audio/effects.ts';
import { createMixer } from '../../../../src/game/audio/mixer.ts';
import { SCORES } from '../../../../src/game/audio/scores.ts';
import { hzOf, Synth } from '../../../../src/game/audio/synth.ts';

const RATE = 22_050;
/** The limiter starts shut, and takes this many seconds to open. */
const LEAD_IN = 0.5;
const WINDOW = RATE / 10;

const decibels = (power: number) => 10 * Math.log10(power);

async function render(seconds: number, { effects = [], score = null, fighting = false }) {
  const context = new OfflineAudioContext(2, (LEAD_IN + seconds) * RATE, RATE);
  const [synth, mixer] = [new Synth(context), createMixer(context)];
  for (const name of effects) synth.play(EFFECTS[name], mixer.effects, LEAD_IN);
  const band = new Band(synth, mixer.music);
  band.choose(SCORES[score] ?? null);
  band.playUntil(LEAD_IN + seconds, fighting);
  return (await context.startRendering()).getChannelData(0);
}

/** In decibels below full scale. `loudest` is the loudest tenth of a second, without the bass that a phone lacks. */
function levels(samples: Float32Array) {
  const keep = Math.exp((-2 * Math.PI * 300) / RATE);
  let [bass, peak, power, loudest] = [0, 0, 0, 0];
  const powers = samples.map((sample) => {
    peak = Math.max(peak, sample ** 2);
    bass = keep * bass + (1 - keep) * sample;
    return (sample - bass) ** 2 / WINDOW;
  });
  for (const [index, added] of powers.entries()) {
    power += added - (powers[index - WINDOW] ?? 0);
    loudest = Math.max(loudest, power);
  }
  return { peak: decibels(peak), loudest: decibels(loudest) };
}

/** How strong each semitone from C2 to C7 is, second by second, by Goertzel's method. Its length is 1. */
function pitches(samples: Float32Array) {
  const strengths = [];
  for (let start = 0; start + RATE <= samples.length; start += RATE) {
    for (let note = 36; note <= 96; note++) {
      const turn = 2 * Math.cos((2 * Math.PI * hzOf(note)) / RATE);
      let last = 0;
      let before = 0;
      for (let index = start; index < start + RATE; index++) {
        const next = samples[index] + turn * last - before;
        before = last;
        last = next;
      }
      strengths.push(Math.sqrt(last ** 2 + before ** 2 - turn * last * before));
    }
  }
  const length = Math.hypot(...strengths);
  return strengths.map((strength) => strength / length);
}

export async function listen(seconds: number, sound) {
  const samples = await render(seconds, sound);
  return { ...levels(samples), pitches: sound.score ? pitches(samples) : [] };
}
