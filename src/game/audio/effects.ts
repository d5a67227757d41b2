import { hzOf, type Voice } from './synth.ts';

/** A pitch, or a glide from the first to the second. */
type Pitch = number | [number, number];

const voiceOf =
  (wave: Voice['wave'], muffle?: number) =>
  (pitch: Pitch, length: number, gain: number): Voice => {
    const [hz, to] = [pitch].flat();
    return { wave, hz, to, length, gain, muffle };
  };

const hiss = voiceOf('noise');
const pure = voiceOf('sine');
const soft = voiceOf('triangle');
const chip = voiceOf('square', 3200);
const growl = voiceOf('sawtooth', 1100);

const after = (delay: number, voice: Voice): Voice => ({ ...voice, delay });
/** Rises for most of its length, as a swing or a warning does. */
const swell = (voice: Voice): Voice => ({ ...voice, attack: voice.length * 0.45 });
/** Stays at full strength for a while, which gives a short sound body. */
const held = (voice: Voice): Voice => ({ ...voice, hold: voice.length * 0.35 });

/** MIDI notes, `gap` seconds apart. The last one rings on. */
function tune(notes: number[], gap: number, gain: number): Voice[] {
  return notes.flatMap((note, index) => {
    const length = gap * (index === notes.length - 1 ? 6 : 2.5);
    const layers = [soft(hzOf(note), length, gain), pure(hzOf(note + 12), length, gain / 4)];
    return layers.map((layer) => after(index * gap, layer));
  });
}

/** Struck metal has overtones that are not whole multiples. */
function clang(hz: number, length: number, gain: number): Voice[] {
  return [1, 2.76, 5.4].map((ratio, index) => pure(hz * ratio, length / (index + 1), gain / (index + 1)));
}

function rubble(gain: number, delay = 0.04): Voice[] {
  return [900, 1500, 650, 1200].map((hz, index) =>
    after(delay + index * 0.045, hiss(hz, 0.06, gain * (1 - index / 5))),
  );
}

/** Each bubble's pitch rises as it bursts. */
function bubbles(pitches: number[], gap: number, gain: number): Voice[] {
  return pitches.map((hz, index) => after(index * gap, pure([hz, hz * 2.2], 0.07, gain)));
}

function crackle(count: number, gap: number, gain: number): Voice[] {
  return Array.from({ length: count }, (_, index) =>
    after(gap * (index + 0.4 * Math.sin(5 * index)), hiss(2400 + 900 * (index % 3), 0.02, gain)),
  );
}

export const EFFECTS = {
  // The hero.
  shovel: [swell(hiss([500, 2200], 0.15, 0.5))],
  pike: [swell(hiss([3200, 1400], 0.1, 0.42)), soft([520, 780], 0.07, 0.1)],
  disc: [swell(hiss([1200, 3000], 0.14, 0.35)), soft([660, 990], 0.18, 0.12)],
  dodge: [swell(hiss([1400, 350], 0.22, 0.45)), pure([180, 320], 0.12, 0.12)],
  evade: tune([86, 93], 0.04, 0.12),
  footstep: [hiss([520, 300], 0.05, 0.34)],
  // A dive is a slide down and a plop. The eruption answers it with a crack, a thump and a slide up.
  burrowed: [
    soft([620, 140], 0.15, 0.24),
    swell(hiss([1500, 300], 0.14, 0.6)),
    after(0.1, pure([170, 55], 0.16, 0.45)),
  ],
  rumble: [swell(hiss([240, 170], 0.17, 1.1)), swell(growl([52, 46], 0.17, 0.12)), hiss(1000, 0.035, 0.18)],
  straining: [swell(hiss([300, 520], 0.15, 1.1)), swell(growl([70, 96], 0.15, 0.14)), soft([660, 880], 0.06, 0.13)],
  erupted: [
    hiss(3000, 0.04, 0.5),
    held(pure([190, 36], 0.42, 0.6)),
    held(growl([130, 45], 0.28, 0.26)),
    held(hiss([1400, 140], 0.45, 1.2)),
    after(0.03, soft([260, 780], 0.2, 0.17)),
    ...rubble(0.5, 0.24),
  ],
  flushed: [...clang(311, 0.5, 0.3), pure([120, 40], 0.35, 0.45), ...tune([88, 84, 88, 84], 0.08, 0.08)],
  tooHard: [...clang(1480, 0.2, 0.2), hiss(3800, 0.03, 0.4), after(0.07, held(chip(117, 0.12, 0.14)))],
  dig: [pure([170, 60], 0.16, 0.45), hiss([1100, 300], 0.16, 0.8), ...rubble(0.45)],
  ore: [...clang(1175, 0.5, 0.2), ...rubble(0.45), pure([170, 60], 0.16, 0.4)],
  hurt: [held(chip([620, 150], 0.34, 0.26)), hiss([1500, 300], 0.2, 0.8), pure([140, 50], 0.25, 0.3)],
  shellBroken: [...clang(880, 0.4, 0.25), hiss([4000, 1800], 0.25, 0.35)],
  revived: tune([62, 69, 74, 78, 81, 86], 0.09, 0.2),
  died: [...tune([69, 65, 64, 62, 50], 0.2, 0.26), pure([120, 35], 0.9, 0.4)],
  heartbeat: [soft([190, 70], 0.14, 0.45), after(0.17, soft([160, 60], 0.14, 0.32))],
  refused: [held(chip(147, 0.09, 0.16)), after(0.1, held(chip(117, 0.14, 0.16)))],

  // Blows.
  hit: [pure([260, 80], 0.11, 0.35), held(hiss([2200, 700], 0.1, 0.6)), held(chip([340, 140], 0.09, 0.14))],
  critical: [pure([300, 60], 0.18, 0.45), held(hiss([3000, 600], 0.14, 0.7)), ...clang(990, 0.25, 0.15)],
  blocked: [...clang(740, 0.3, 0.28), hiss(4000, 0.04, 0.3)],
  stunned: [pure([150, 50], 0.2, 0.4), ...tune([88, 84, 88], 0.07, 0.08)],
  killed: [chip([440, 70], 0.22, 0.16), hiss([1400, 250], 0.28, 0.6)],
  bossKilled: [hiss([900, 60], 1.6, 1.2), pure([110, 30], 1.3, 0.45), growl([220, 40], 1.2, 0.25)],
  blast: [hiss([1100, 80], 0.7, 1.3), pure([130, 35], 0.5, 0.5)],
  lightning: [hiss([5000, 1800], 0.18, 0.4), chip([1800, 300], 0.12, 0.1), after(0.05, hiss(3500, 0.08, 0.3))],

  // Each kind of wind-up rises in a voice of its own, so that it can be told by ear.
  dashWindup: [swell(growl([80, 190], 0.45, 0.36))],
  swipeWindup: [swell(soft([330, 660], 0.3, 0.23))],
  shootWindup: [swell(chip([600, 1200], 0.32, 0.13))],
  lobWindup: [swell(pure([200, 520], 0.42, 0.21))],
  summonWindup: [swell(soft(220, 0.7, 0.15)), swell(soft(311, 0.7, 0.15))],
  blinkWindup: [swell(pure([900, 1500], 0.45, 0.1)), swell(pure([930, 1560], 0.45, 0.1))],
  woke: [held(chip([520, 780], 0.08, 0.11))],
  roar: [swell(growl([150, 60], 0.9, 0.35)), swell(growl([159, 57], 0.9, 0.3)), swell(hiss([900, 250], 0.9, 0.7))],
  slam: [pure([120, 40], 0.35, 0.45), held(hiss([800, 150], 0.35, 1))],
  strike: [swell(hiss([900, 300], 0.16, 0.7))],
  phaseBegan: [swell(growl([70, 130], 1, 0.3)), swell(growl([74, 123], 1, 0.25)), swell(hiss([300, 700], 1, 0.6))],
  poof: [swell(hiss([500, 1600], 0.22, 0.35))],
  shot: [soft([900, 380], 0.13, 0.22), hiss(2500, 0.04, 0.15)],
  bounced: clang(1320, 0.14, 0.14),
  shotEnded: [hiss([1400, 600], 0.07, 0.25)],
  trapWarn: [held(chip(1400, 0.04, 0.2)), after(0.055, held(chip(1050, 0.04, 0.2)))],
  trapActive: [hiss([3200, 900], 0.22, 0.32)],

  // Ground. A flood or a fire repeats these for each tile, so they are quiet.
  splash: [hiss([2400, 900], 0.14, 0.22), ...bubbles([420, 610], 0.05, 0.06)],
  rustle: [swell(hiss([3600, 2400], 0.11, 0.16))],
  fire: [swell(hiss([300, 900], 0.3, 0.4)), ...crackle(3, 0.07, 0.22)],
  lavaFlow: [swell(hiss([160, 260], 0.25, 0.5)), ...bubbles([150], 0, 0.16)],
  steam: [swell(hiss([5200, 3400], 0.35, 0.13))],
  freeze: [...clang(2093, 0.2, 0.05), ...crackle(2, 0.04, 0.15)],
  fell: [held(pure([1100, 190], 0.6, 0.18)), after(0.62, pure([110, 45], 0.2, 0.22)), after(0.62, hiss(300, 0.2, 0.3))],

  // Props, and what the rock holds. A keg's fuse and a pillar's groan last until the harm comes.
  kegSmashed: [soft([240, 130], 0.09, 0.35), held(hiss([4200, 6400], 0.7, 0.3)), ...crackle(9, 0.07, 0.35)],
  pillarSmashed: [hiss([2400, 700], 0.08, 0.8), swell(growl([58, 104], 0.45, 0.32)), ...crackle(5, 0.08, 0.3)],
  barrelSmashed: [soft([220, 100], 0.12, 0.4), ...rubble(0.5, 0), after(0.05, hiss([2200, 600], 0.35, 0.4))],
  urnSmashed: [hiss([4200, 2200], 0.12, 0.45), ...clang(1568, 0.14, 0.12), after(0.07, pure(2349, 0.08, 0.08))],
  sackSmashed: [pure([170, 80], 0.1, 0.3), held(hiss([900, 2600], 0.16, 0.4))],
  toppled: [held(pure([110, 30], 0.6, 0.55)), held(hiss([900, 90], 0.6, 1.3)), ...rubble(0.6), ...rubble(0.35, 0.26)],
  waterBreached: [held(hiss([700, 2200], 0.7, 0.6)), ...bubbles([300, 460, 380, 560, 430], 0.08, 0.14)],
  lavaBreached: [
    swell(growl([50, 85], 0.8, 0.3)),
    swell(hiss([200, 600], 0.8, 0.8)),
    ...bubbles([120, 170, 140], 0.16, 0.25),
  ],
  gasBreached: [pure([420, 140], 0.06, 0.3), held(hiss([6000, 2600], 1, 0.35))],
  // Three knocks in the wall, and a war horn.
  raidBegan: [
    ...[0, 0.14, 0.28].flatMap((delay) => [
      after(delay, soft([210, 70], 0.12, 0.45)),
      after(delay, hiss(700, 0.06, 0.7)),
    ]),
    ...[147, 220].map((hz) => after(0.42, held(swell(growl([hz * 0.94, hz], 0.8, 0.2))))),
  ],

  // Rewards and rooms.
  cleared: [
    swell(hiss([140, 520], 0.7, 0.6)),
    ...[...tune([69, 69, 69, 74], 0.1, 0.2), ...tune([62, 62, 62, 78], 0.1, 0.12)].map((voice) =>
      after(0.2 + (voice.delay ?? 0), voice),
    ),
  ],
  chest: [growl([110, 170], 0.16, 0.16), ...tune([74, 78, 81, 86], 0.065, 0.16)],
  coin: tune([88, 93], 0.045, 0.12),
  heart: tune([69, 74, 78], 0.08, 0.2),
  charge: tune([62, 74], 0.06, 0.2),
  took: tune([62, 69, 74, 76, 81], 0.085, 0.22),
  relicFired: [pure([1400, 2100], 0.1, 0.05)],
  sealed: [hiss([500, 120], 0.45, 1), pure([110, 45], 0.45, 0.4), ...clang(196, 0.8, 0.2)],
  unsealed: [swell(hiss([150, 600], 0.5, 0.7)), ...tune([62, 66, 69, 74], 0.11, 0.2)],
  door: [swell(hiss([250, 700], 0.25, 0.45))],
  climbed: tune([62, 64, 65, 69, 74], 0.1, 0.22),

  // Menus.
  step: [soft(880, 0.05, 0.14)],
  confirm: tune([74, 81], 0.04, 0.14),
  back: tune([74, 69], 0.04, 0.12),
} satisfies Record<string, Voice[]>;

export type EffectName = keyof typeof EFFECTS;
