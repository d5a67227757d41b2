/** Each has the sprite `shot/<look>`. The last three are the hero's. */
export const SHOT_LOOKS = [
  'stone',
  'spore',
  'bomb',
  'bolt',
  'feather',
  'ember',
  'rock',
  'shard',
  'wave',
  'disc',
] as const;
export type ShotLook = (typeof SHOT_LOOKS)[number];

/** Each has the sprite `hazard/<look>`. Cinders are the hero's own fire, which never hurts the hero. */
export const HAZARD_LOOKS = ['spores', 'fire', 'cinders'] as const;
export type HazardLook = (typeof HAZARD_LOOKS)[number];

/** What a blast throws up. */
export type BlastLook = 'fire' | 'spores' | 'rubble';

/** What a marked area warns of: a blow, a shot's line, something landing, or something appearing. */
export type TelegraphLook = 'strike' | 'aim' | 'blast' | 'summon';
