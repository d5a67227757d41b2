export const WEAPON_IDS = ['shovel', 'pike', 'disc'] as const;
export type WeaponId = (typeof WEAPON_IDS)[number];

export interface Weapon {
  title: string;
  description: string;
  style: 'sweep' | 'thrust' | 'throw';
  damage: number;
  /** In tiles. */
  reach: number;
  /** Steps from one attack to the next. */
  cooldown: number;
  /** How many tiles a hit throws an ordinary enemy. */
  knockback: number;
}

export const WEAPONS: Readonly<Record<WeaponId, Weapon>> = {
  shovel: {
    title: 'Shovel',
    description: 'A wide sweep that throws enemies back and swats shots away.',
    style: 'sweep',
    damage: 10,
    reach: 1.7,
    cooldown: 20,
    knockback: 1.1,
  },
  pike: {
    title: 'Pike',
    description: 'A long thrust through everything in line. Made for corridors.',
    style: 'thrust',
    damage: 14,
    reach: 3,
    cooldown: 26,
    knockback: 0.6,
  },
  disc: {
    title: 'Disc',
    description: 'Thrown. It bounces off walls and cuts again on its way back.',
    style: 'throw',
    damage: 7,
    reach: 5,
    cooldown: 24,
    knockback: 0.4,
  },
};
