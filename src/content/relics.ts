import type { RelicEffect } from './relic-effects.ts';

export interface Relic {
  title: string;
  description: string;
  effects: readonly RelicEffect[];
}

const TABLE = {
  whetstone: {
    title: 'Whetstone',
    description: 'You deal a quarter more damage.',
    effects: [{ stat: 'damage', amount: 0.25 }],
  },
  quickPaws: {
    title: 'Quick Paws',
    description: 'You attack a quarter faster.',
    effects: [{ stat: 'haste', amount: 0.25 }],
  },
  trailBoots: {
    title: 'Trail Boots',
    description: 'You run a sixth faster.',
    effects: [{ stat: 'speed', amount: 1 / 6 }],
  },
  longHandle: {
    title: 'Long Handle',
    description: 'Your weapon reaches a third farther.',
    effects: [{ stat: 'reach', amount: 1 / 3 }],
  },
  oakHeart: {
    title: 'Oak Heart',
    description: 'One more heart, already full.',
    effects: [{ stat: 'health', amount: 2 }],
  },
  deepPockets: {
    title: 'Deep Pockets',
    description: 'Two more dig charges, already full.',
    effects: [{ stat: 'charges', amount: 2 }],
  },
  emberTip: {
    title: 'Ember Tip',
    description: 'Your hits set enemies alight.',
    effects: [{ on: 'hit', reaction: { does: 'afflict', status: 'burning', steps: 120 } }],
  },
  frostMoss: {
    title: 'Frost Moss',
    description: 'Your hits chill enemies, which slows their every move.',
    effects: [{ on: 'hit', reaction: { does: 'afflict', status: 'chilled', steps: 90 } }],
  },
  stormJar: {
    title: 'Storm Jar',
    description: 'Every third hit sends lightning through up to three more enemies.',
    effects: [{ on: 'hit', every: 3, reaction: { does: 'spark', damage: 8, jumps: 3, reach: 4 } }],
  },
  powderKeg: {
    title: 'Powder Keg',
    description: 'Enemies explode when they die. The blast spares you.',
    effects: [{ on: 'kill', reaction: { does: 'blast', damage: 10, radius: 1.8 } }],
  },
  wishbone: {
    title: 'Wishbone',
    description: 'Enemies burst into flying shards when they die.',
    effects: [{ on: 'kill', reaction: { does: 'shoot', shot: 'shard', damage: 6, count: 5, gap: 72 } }],
  },
  moonSliver: {
    title: 'Moon Sliver',
    description: 'Every third attack looses a wave that passes through enemies.',
    effects: [{ on: 'attack', every: 3, reaction: { does: 'shoot', shot: 'wave', damage: 8, count: 1, gap: 0 } }],
  },
  leechTooth: {
    title: 'Leech Tooth',
    description: 'Every thirtieth kill drops a heart. The summoned don’t count.',
    effects: [{ on: 'bounty', every: 30, reaction: { does: 'heart' } }],
  },
  cinderCloak: {
    title: 'Cinder Cloak',
    description: 'Your dodge leaves cinders that burn enemies.',
    effects: [
      { on: 'dodge', reaction: { does: 'strew', hazard: 'cinders', damage: 8, radius: 0.6, patches: 3, gap: 0.9 } },
    ],
  },
  hourglass: {
    title: 'Hourglass',
    description: 'Dodge through an attack to stun the enemies around you.',
    effects: [{ on: 'evade', reaction: { does: 'stun', steps: 90, radius: 4 } }],
  },
  thornMail: {
    title: 'Thorn Mail',
    description: 'When you are hurt, thorns fly out all round.',
    effects: [{ on: 'hurt', reaction: { does: 'shoot', shot: 'shard', damage: 12, count: 10, gap: 36 } }],
  },
  blastingCap: {
    title: 'Blasting Cap',
    description: 'Each eruption is a fiery explosion. It spares you.',
    effects: [{ on: 'surface', reaction: { does: 'blast', damage: 16, radius: 2.6 } }],
  },
  flintClaws: {
    title: 'Flint Claws',
    description: 'Each tile that you dig sprays shards ahead of you.',
    effects: [{ on: 'dig', reaction: { does: 'shoot', shot: 'shard', damage: 10, count: 3, gap: 14 } }],
  },
  truffleSnout: {
    title: 'Truffle Snout',
    description: 'Every third vein of ore that you dig turns up a heart.',
    effects: [{ on: 'mine', every: 3, reaction: { does: 'heart' } }],
  },
  snailShell: {
    title: 'Snail Shell',
    description: 'A shell takes the next hit for you. It grows back on each floor.',
    effects: [{ on: 'floor', reaction: { does: 'shell' } }],
  },
  mirrorPlate: {
    title: 'Mirror Plate',
    description: 'Your attacks send enemy shots back as your own.',
    effects: [{ stat: 'reflect', amount: 15 }],
  },
  ramHelm: {
    title: 'Ram Helm',
    description: 'Dodging into enemies strikes them, shield or no shield.',
    effects: [{ stat: 'ram', amount: 0.6 }],
  },
  lodestone: {
    title: 'Lodestone',
    description: 'Finds fly to you even in a fight, and enemies drop twice the coins.',
    effects: [
      { stat: 'magnet', amount: 1000 },
      { stat: 'fortune', amount: 1 },
    ],
  },
  phoenixFeather: {
    title: 'Phoenix Feather',
    description: 'When you fall, it burns up and you rise with three hearts.',
    effects: [{ stat: 'revival', amount: 6 }],
  },
  velvetSlippers: {
    title: 'Velvet Slippers',
    description: 'Sleepers notice you only at arm’s length, and take triple damage.',
    effects: [
      { stat: 'notice', amount: -6.4 },
      { stat: 'noise', amount: -1 },
      { stat: 'ambush', amount: 2 },
    ],
  },
  sledgeHead: {
    title: 'Sledge Head',
    description: 'Enemies that you knock into a wall are hurt and stunned.',
    effects: [
      { stat: 'slam', amount: 6 },
      { stat: 'slamStun', amount: 40 },
    ],
  },
  rubberSap: {
    title: 'Rubber Sap',
    description: 'Every other attack throws a shard, and all that you throw bounces off walls and flies farther.',
    effects: [
      { stat: 'bounces', amount: 3 },
      { stat: 'carry', amount: 0.5 },
      { on: 'attack', every: 2, reaction: { does: 'shoot', shot: 'shard', damage: 4, count: 1, gap: 0 } },
    ],
  },
  nutcracker: {
    title: 'Nutcracker',
    description: 'Stunned or chilled enemies take half as much damage again.',
    effects: [{ stat: 'shatter', amount: 0.5 }],
  },
  ironSoles: {
    title: 'Iron Soles',
    description: 'Traps, lava, fire and spores on the ground cannot hurt you.',
    effects: [{ stat: 'tenderness', amount: -1 }],
  },
  dowsingRod: {
    title: 'Dowsing Rod',
    description: 'You know each room’s tunnels and ore as you enter, and ore pays double.',
    effects: [
      { stat: 'ore', amount: 6 },
      { on: 'arrive', reaction: { does: 'reveal' } },
    ],
  },
} satisfies Record<string, Relic>;

export type RelicId = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicId, Relic>> = TABLE;
export const RELIC_IDS = Object.keys(RELICS) as RelicId[];
