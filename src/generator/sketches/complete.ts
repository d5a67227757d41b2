import type { Size } from '../../core/grid.ts';
import { type Carved, type Carver, leastShare, MOST_TURNS } from '../carve.ts';
import type { Recorder } from '../record.ts';
import { type Carving, Rock } from '../rock.ts';
import { fillPockets, survey } from '../survey.ts';
import { chooseDoors } from './doors.ts';
import { joinUp } from './join.ts';
import { digRound } from './moles.ts';
import { NO_PIECES, type PieceDraw, placePieces, placeTiles } from './placing.ts';
import { insideOf, type Sketch, Stencil } from './stencil.ts';

/** In the first attempts the moles have to meet by themselves, as their tunnels look best. The last is taken as it is. */
const PROUD_ATTEMPTS = 6;
const ATTEMPTS = 10;
/** A larger room is carved once. */
const LARGEST_TO_RETRY = 20_000;
/** Less undecided rock than this may as well stay rock. */
const WORTH_DIGGING = 60;
const MOLE_IDS = 4;

/** What is authored in one room. */
export interface Authored extends PieceDraw {
  sketch: Sketch | undefined;
}

function blankSketch(size: Size): Sketch {
  return { rows: new Array(size.height).fill('?'.repeat(size.width)), doors: [], stencil: new Stencil(size) };
}

/** A layout tells four moles apart, so those of further networks share their ids. */
const shownId = (id: number): number => id && ((id - 1) % MOLE_IDS) + 1;

function withShownIds(record: Recorder): Recorder {
  return (step) => {
    if (step.type === 'merge') record({ ...step, mole: shownId(step.mole), other: shownId(step.other) });
    else record('mole' in step ? { ...step, mole: shownId(step.mole) } : step);
  };
}

/** Fixes the doors and the pieces on a copy of the sketch. `laid` is the room's mosaic, if it has one. */
function lay(sketch: Sketch, { pieces, tiles }: PieceDraw, carving: Carving, laid: Rock | null): Stencil {
  const stencil = new Stencil(sketch.stencil, sketch.stencil.marks);
  stencil.doors.push(...chooseDoors(sketch, carving, laid?.doors));
  for (const door of stencil.doors) stencil.addPorch(insideOf(door), carving.params.corridorWidth);
  placePieces(stencil, pieces, carving);
  if (laid && tiles.length > 0) placeTiles(stencil, tiles, laid.mosaic, carving);
  if (stencil.pieces.length === 0 || stencil.settle() < 0) return stencil;
  // Tiles have no way round them, and so together with a sketch they can shut something in.
  return lay(sketch, tiles.length > 0 ? { pieces, tiles: [] } : NO_PIECES, carving, laid);
}

/** Carves a room round what is authored in it. Every fixed tile is kept, and all floor is joined. */
export function complete(carver: Carver, size: Size, authored: Authored, given: Carving): Carved {
  const carving = { ...given, record: given.record && withShownIds(given.record) };
  const { params, random, record, scratch } = carving;
  const sketch = authored.sketch ?? blankSketch(size);
  for (let attempts = 1; ; attempts++) {
    const laid = carver.style === 'geomorph' ? carver.methods[0].carve(size, carving) : null;
    const rock = laid ?? new Rock(size, record);
    const stencil = lay(sketch, authored, carving, laid);
    stencil.impose(rock);
    const { undecided } = stencil;
    const space = undecided + (laid ? 0 : rock.open);
    const isLast =
      attempts === ATTEMPTS ||
      undecided < WORTH_DIGGING ||
      rock.tiles.length > LARGEST_TO_RETRY ||
      carving.turns > MOST_TURNS;
    if (!laid) {
      const isDogged = attempts > PROUD_ATTEMPTS;
      // Between what is drawn there may be no space for thick walls.
      if (attempts > PROUD_ATTEMPTS / 2) carving.params = { ...params, wallMargin: 1 };
      if (!digRound(rock, stencil, carving, isDogged) && !isLast && !isDogged) {
        record?.({ type: 'failed', reason: 'the doors were not all joined' });
        continue;
      }
      // Rounding and roughening the walls takes no heed of what is fixed.
      stencil.impose(rock);
      rock.diggers.set(rock.diggers.map(shownId));
    }
    joinUp(rock, stencil, { span: params.corridorWidth, random });
    const found = survey(rock, scratch);
    fillPockets(rock, found);
    if (isLast || found.count >= leastShare(carver, params, attempts) * space)
      return { rock, survey: found, attempts, stencil };
    record?.({ type: 'failed', reason: 'too little was dug' });
  }
}
