import { pocketSprite, propSprite } from '../../art/sprite-names.ts';
import { Ground } from '../../content/ground.ts';
import { POCKET_KINDS, type PropKind } from '../../content/props.ts';
import { type Point, pointAt } from '../../core/grid.ts';
import { centreOf, distance } from '../../core/vector.ts';
import { isInView } from '../../rules/space/sight.ts';
import { isFighting, type RoomState, type Run, roomOf } from '../../rules/state.ts';

/** Something that is explained once, when it is first met. */
interface Encounter {
  icon: string;
  text: string;
  isMet(run: Run): boolean;
}

/** In tiles: near enough to be plain to see on any screen. */
const NEAR = 4.5;

function isNear(tilesOf: (room: RoomState) => readonly Point[]): Encounter['isMet'] {
  return (run) =>
    tilesOf(roomOf(run)).some((tile) => distance(centreOf(tile), run.hero) < NEAR && isInView(roomOf(run), tile));
}

function prop(kind: PropKind, text: string): Encounter {
  return { icon: propSprite(kind), text, isMet: isNear(({ props }) => props.filter((other) => other.kind === kind)) };
}

/** The most urgent first. */
export const ENCOUNTERS: Readonly<Record<string, Encounter>> = {
  raid: {
    icon: 'enemy/raider/hidden',
    text: 'A raid! More will follow down its tunnel.',
    isMet: (run) => roomOf(run).raids.length > 0,
  },
  fight: {
    icon: 'ui/charge-full',
    text: 'Hold Dig to pass under blows. Let go to erupt.',
    isMet: (run) => isFighting(roomOf(run)),
  },
  keg: prop('keg', 'Hit a keg at enemies. It blows up where it lands.'),
  pillar: prop('pillar', 'Hit a pillar, and it falls away from you.'),
  chasm: {
    icon: 'ui/dodge',
    text: 'Throw enemies into a chasm. A dodge crosses one tile.',
    isMet: isNear((room) =>
      room.ground.flatMap((ground, tile) => (ground === Ground.Chasm ? [pointAt(room, tile)] : [])),
    ),
  },
  pocket: {
    icon: pocketSprite(POCKET_KINDS[0]),
    text: 'A leaking wall spills out on the side that you dig.',
    isMet: isNear(({ pockets }) => pockets),
  },
};

/** The name of the first thing in sight that is not among those `known`. */
export function firstMet(run: Run, known: readonly string[]): string | undefined {
  return Object.keys(ENCOUNTERS).find((name) => !known.includes(name) && ENCOUNTERS[name].isMet(run));
}
