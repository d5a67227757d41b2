import { CREATURES, type CreatureKind } from '../content/creatures.ts';
import { GROUNDS } from '../content/ground.ts';
import { POCKETS, PROPS } from '../content/props.ts';
import { REWARDS } from '../content/rewards.ts';
import type { GroundShape } from '../generator/ground/shapes.ts';
import type { DigReason, Step, TileStage } from '../generator/record.ts';
import { Ink, MOLES } from './drawing/colours.ts';

/** How one step of the record is shown. */
export interface Telling {
  text: string;
  colour: string;
  /** How long playback stays on it, where a plain step is 1. More marks an event that can be skipped to. */
  dwell: number;
}

const DEEDS: Readonly<Record<DigReason, string>> = {
  door: 'sets out from its door',
  tunnel: 'digs a run of tunnel',
  chamber: 'hollows out a chamber',
  merge: 'breaks through to another network',
  loop: 'opens a loop, as the walk round was long',
  shaping: 'shapes its walls',
  'last resort': 'digs straight to the centre, as a last resort',
  join: 'A way is dug to floor that was left apart.',
};

const STAGES: Readonly<Record<TileStage, Omit<Telling, 'dwell'>>> = {
  border: { text: 'the border template walls its closed sides', colour: Ink.plum },
  path: { text: 'the path template joins its open sides', colour: Ink.gold },
  fill: { text: 'the fill decides the other cells', colour: Ink.quiet },
};

const SHAPES: Readonly<Record<GroundShape, string>> = {
  ledge: 'along one side of a chamber',
  gorge: 'across a chamber, with a way over',
  crack: 'in a crack that a dodge crosses',
  pit: 'in the middle of a chamber',
  pool: 'in a pool',
  sheet: 'in a sheet',
  verge: 'along a damp wall',
  court: 'over the middle of a chamber',
  apron: 'over one end of a chamber',
};

/** Such as "Beetle, Rat ×2". */
export function rollCall(kinds: readonly CreatureKind[]): string {
  const count = (kind: CreatureKind): number => kinds.filter((other) => other === kind).length;
  return [...new Set(kinds)]
    .map((kind) => CREATURES[kind].title + (count(kind) > 1 ? ` ×${count(kind)}` : ''))
    .join(', ');
}

/** Tells a step. `attempt` counts from 1, and `isMosaic` says that the room is laid from tiles and has no moles. */
function tell(step: Step, { attempt, isMosaic }: { attempt: number; isMosaic: boolean }): Telling {
  const told = (text: string, colour: string, dwell = 1): Telling => ({ text, colour, dwell });
  switch (step.type) {
    case 'room':
    case 'begin':
      return told(`Attempt ${attempt} starts from solid rock.`, Ink.grid, 8);
    case 'failed':
      return told(`Attempt ${attempt} has failed: ${step.reason}.`, Ink.red, 30);
    case 'sketch':
      if (step.pieces.length > 0)
        return told(
          `A piece is in its place, and stays as drawn: ${step.pieces.map(({ name }) => name).join(', ')}.`,
          Ink.gold,
          14,
        );
      return told('All that is drawn is put in, and stays as it is.', Ink.gold, 14);
    case 'dig':
      if (step.reason === 'join') return told(DEEDS.join, Ink.green);
      if (isMosaic) return told('Assembly: an open outer edge narrows to a door.', Ink.green, 8);
      return told(`Mole ${step.mole} ${DEEDS[step.reason]}.`, MOLES[step.mole], step.reason === 'loop' ? 8 : 1);
    case 'refill':
      return told(isMosaic ? 'Assembly: floor that was cut off is filled in.' : 'A dead end is filled in.', Ink.grid);
    case 'backtrack':
      return told(`Mole ${step.mole} has no way on, and backtracks.`, `${MOLES[step.mole].slice(0, 7)}55`, 0.5);
    case 'merge':
      return told(`Mole ${step.mole} meets mole ${step.other}: their networks merge.`, Ink.chalk, 14);
    case 'tile':
      return told(`Tile with mask ${step.mask}: ${STAGES[step.stage].text}.`, STAGES[step.stage].colour, 7);
    case 'ground':
      return told(`Ground is laid: ${GROUNDS[step.ground].name}, ${SHAPES[step.shape]}.`, Ink.water, 10);
    case 'enemy':
      return told(`A squad is posted: ${rollCall([step.kind, ...step.followers])}.`, Ink.red, 8);
    case 'raid':
      return told(`A wave will dig in during the fight: ${rollCall(step.wave)}.`, Ink.red, 8);
    case 'prop':
      return told(`A prop is set where it bars no way: ${PROPS[step.kind].title}.`, Ink.quiet, 3);
    case 'pocket':
      return told(`A wall near a squad holds something: ${POCKETS[step.kind].title}.`, Ink.plum, 5);
    case 'reward':
      return told(`Clearing the room will give ${REWARDS[step.reward].title.toLowerCase()}.`, Ink.gold, 8);
    case 'chest':
      return told('A chest is cut into the wall.', Ink.gold, 5);
    case 'stairs':
      return told('The stairs are placed.', Ink.water, 5);
  }
}

export function narrate(steps: readonly Step[]): Telling[] {
  const isMosaic = steps.some(({ type }) => type === 'tile');
  let attempt = 0;
  return steps.map((step) => {
    if (step.type === 'begin') attempt++;
    return tell(step, { attempt, isMosaic });
  });
}
