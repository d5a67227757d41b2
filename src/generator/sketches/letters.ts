import { GROUNDS, Ground } from '../../content/ground.ts';
import type { PocketKind, PropKind } from '../../content/props.ts';

/** What a letter asks of the carver. Floor that is a `Peril` can't be walked over in safety: it is deadly, or a prop stands on it. */
export const Hold = { Free: 0, Safe: 1, Peril: 2, Solid: 3 } as const;

/** What a letter of a sketch stands for. */
export interface Letter {
  name: string;
  hold: number;
  ground?: number;
  prop?: PropKind;
  pocket?: PocketKind;
  thing?: 'chest' | 'squad' | 'boss' | 'stairs' | 'arrival' | 'pedestal' | 'trap' | 'torch' | 'ore';
}

const { Free, Safe, Peril, Solid } = Hold;

const laid = (ground: number): Letter => ({
  name: GROUNDS[ground].name,
  hold: GROUNDS[ground].deadly ? Peril : Safe,
  ground,
});
const squadOn = (ground: number): Letter => ({
  ...laid(ground),
  name: `enemy on ${GROUNDS[ground].name}`,
  thing: 'squad',
});
const standing = (prop: PropKind): Letter => ({ name: prop, hold: Peril, prop });
const buried = (pocket: PocketKind): Letter => ({ name: `${pocket} pocket`, hold: Solid, pocket });

/** Every letter of a sketch. Rooms, pieces, Draw and Tiled all share them. */
export const LETTERS: Readonly<Record<string, Letter>> = {
  '?': { name: 'undecided', hold: Free },
  '#': { name: 'wall', hold: Solid },
  '.': { name: 'floor', hold: Safe },
  o: { name: 'floor to furnish', hold: Safe },
  // A door counts as solid, which keeps every flood within the border.
  '+': { name: 'door', hold: Solid },
  C: { name: 'chest', hold: Solid, thing: 'chest' },
  e: { name: 'enemy', hold: Safe, thing: 'squad' },
  '>': { name: 'stairs', hold: Safe, thing: 'stairs' },
  '~': laid(Ground.Water),
  ':': laid(Ground.Chasm),
  '=': laid(Ground.Lava),
  ',': laid(Ground.Growth),
  '-': laid(Ground.Ice),
  _: laid(Ground.Paving),
  w: squadOn(Ground.Water),
  g: squadOn(Ground.Growth),
  i: squadOn(Ground.Ice),
  p: squadOn(Ground.Paving),
  I: standing('pillar'),
  K: standing('keg'),
  b: standing('barrel'),
  u: standing('urn'),
  s: standing('sack'),
  W: buried('water'),
  L: buried('lava'),
  G: buried('gas'),
  $: { name: 'ore', hold: Solid, thing: 'ore' },
  T: { name: 'torch', hold: Solid, thing: 'torch' },
  '^': { name: 'trap', hold: Safe, thing: 'trap' },
  P: { name: 'pedestal', hold: Safe, thing: 'pedestal' },
  B: { name: 'boss', hold: Safe, thing: 'boss' },
  '@': { name: 'arrival', hold: Safe, thing: 'arrival' },
};

export const codeOf = (letter: string): number => letter.charCodeAt(0);

/** The same table by character code. */
export const LETTER_AT: readonly Letter[] = Array.from(
  { length: 128 },
  (_, code) => LETTERS[String.fromCharCode(code)],
);
export const HOLDS = Uint8Array.from(LETTER_AT, (letter) => letter?.hold ?? Solid);

export const FREE = codeOf('?');
export const WALL = codeOf('#');
export const OPEN = codeOf('o');
export const DOOR = codeOf('+');
