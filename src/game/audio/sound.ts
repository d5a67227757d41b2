import type { Score } from '../../art/music.ts';
import { isBoss } from '../../content/creatures.ts';
import { distance, STILL, type Vector } from '../../core/vector.ts';
import type { Enemy } from '../../rules/entities.ts';
import { indexAt } from '../../rules/space/terrain.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { isFailing, isGasping } from '../../ui/gauges.ts';
import type { Ui } from '../../ui/ui.ts';
import { Band } from './band.ts';
import { effectFor, footstepOn } from './effect-for.ts';
import { EFFECTS, type EffectName } from './effects.ts';
import { createMixer, type Mixer } from './mixer.ts';
import { SCORES } from './scores.ts';
import { Synth } from './synth.ts';

/** In tiles. A sound fades to nothing at this distance from the hero. */
const EARSHOT = 14;
/** In seconds. Ten rats hit at once make one sound, not one ten times as loud. */
const SHORTEST_REPEAT = 0.05;
/** These come in streams, a tile or a hit at a time, and a few of them sound like all. */
const STREAMS: ReadonlySet<EffectName> = new Set([
  'fire',
  'splash',
  'lavaFlow',
  'steam',
  'rustle',
  'freeze',
  'dig',
  'relicFired',
  'shot',
  'shotEnded',
  'bounced',
]);
const STREAM_REPEAT = 0.16;
const STEPS_PER_FOOTFALL = 16;
const STEPS_PER_GRAIN = 5;
const STEPS_PER_HEARTBEAT = 54;
const BOOKING_INTERVAL_MS = 100;
/** In seconds. */
const BOOK_AHEAD = 0.4;

type PlayEffect = (name: EffectName, offset?: Vector) => void;

/** `offset` is the way from the hero to the sound. */
function createEffectPlayer(synth: Synth, output: AudioNode): PlayEffect {
  const { context } = output;
  const lastPlayed = new Map<EffectName, number>();
  return (name, offset = STILL): void => {
    const now = context.currentTime;
    const gain = Math.min(1, 1.25 * (1 - distance(STILL, offset) / EARSHOT));
    if (gain <= 0 || now - (lastPlayed.get(name) ?? -Infinity) < (STREAMS.has(name) ? STREAM_REPEAT : SHORTEST_REPEAT))
      return;
    lastPlayed.set(name, now);
    const place = new StereoPannerNode(context, { pan: offset.x / EARSHOT });
    place.connect(new GainNode(context, { gain })).connect(output);
    // No two swings of noise are quite alike. Tones stay in tune.
    const shift = 0.88 + Math.random() * 0.24;
    const voices = EFFECTS[name].map((voice) => (voice.wave === 'noise' ? { ...voice, hz: voice.hz * shift } : voice));
    synth.play(voices, place, now);
  };
}

function awakeEnemies(run: Run | null): Enemy[] {
  return run && run.phase !== 'climbing' ? roomOf(run).enemies.filter(({ mode }) => mode !== 'asleep') : [];
}

function scoreFor(run: Run | null): Score | null {
  if (!run) return SCORES.title;
  if (run.phase === 'dead') return null;
  return awakeEnemies(run).some(({ kind }) => isBoss(kind)) ? SCORES.boss : SCORES[run.biome];
}

function followVolumes({ settings }: Ui, mixer: Mixer): void {
  const apply = (): void => {
    for (const channel of ['music', 'effects'] as const) {
      // Squared, because the ear hears a straight slider as doing nothing until its last third.
      mixer[channel].gain.value = settings.values.muted ? 0 : (settings.values[channel] / 100) ** 2;
    }
  };
  apply();
  settings.changed.listen(apply);
}

/** Gives the game its effects and its music, from now on. */
export function playSound(context: AudioContext, ui: Ui): void {
  const { host, cues } = ui;
  const synth = new Synth(context);
  const mixer = createMixer(context);
  const band = new Band(synth, mixer.music);
  const playEffect = createEffectPlayer(synth, mixer.effects);
  followVolumes(ui, mixer);

  cues.listen(playEffect);
  host.stepped.listen((events) => {
    if (!host.run) return;
    const { hero, tick } = host.run;
    const room = roomOf(host.run);
    for (const event of events) {
      const name = effectFor(event);
      if (name) playEffect(name, { x: event.x - hero.x, y: event.y - hero.y });
    }
    if (host.screen !== 'playing') return;
    if (hero.pose === 'walk' && tick % STEPS_PER_FOOTFALL === 0)
      playEffect(footstepOn(room.ground[indexAt(room, hero)]));
    // A rumble in short grains stops by itself, be it for an eruption or a pause.
    if (hero.pose === 'dig' && hero.breath % STEPS_PER_GRAIN === 0)
      playEffect(isGasping(hero) ? 'straining' : 'rumble');
    // Only in a fight: healing is scarce, and it would nag all the way to the next heart.
    if (isFailing(hero) && tick % STEPS_PER_HEARTBEAT === 0 && awakeEnemies(host.run).length > 0)
      playEffect('heartbeat');
  });
  setInterval(() => {
    band.choose(mixer.music.gain.value > 0 ? scoreFor(host.run) : null);
    band.playUntil(context.currentTime + BOOK_AHEAD, host.screen === 'playing' && awakeEnemies(host.run).length > 0);
  }, BOOKING_INTERVAL_MS);
}
