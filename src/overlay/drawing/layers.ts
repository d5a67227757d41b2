import { Ground } from '../../content/ground.ts';
import { REWARDS } from '../../content/rewards.ts';
import { isWalkable, type Point, pointAt, type Rect, Tile } from '../../core/grid.ts';
import { centreOf, middleOf } from '../../core/vector.ts';
import { doorLetters } from '../../formats/link.ts';
import { GROUND_COLOURS, GROUND_LEGEND, POCKET_COLOURS, PROP_COLOURS, PROP_LEGEND } from '../../formats/plan.ts';
import { walkingSteps } from '../../generator/figures.ts';
import type { PlacedPiece, Room } from '../../generator/layout.ts';
import { isAlcove } from '../../generator/population/alcoves.ts';
import type { Step } from '../../generator/record.ts';
import { fieldTo, routeFrom } from '../../rules/space/paths.ts';
import { indexAt } from '../../rules/space/terrain.ts';
import { type Run, roomOf } from '../../rules/state.ts';
import { rollCall } from '../narration.ts';
import type { Preview } from '../preview.ts';
import { tilesIn } from '../sketching/strokes.ts';
import { Ink, MOLE_LEGEND, MOLES, toCss, toCssLegend } from './colours.ts';
import { box, faintly, line, ring, tint, write } from './marks.ts';
import type { Pen } from './sheet.ts';

/** Something drawn over the room in the game. The pen counts in tiles. */
export interface Layer {
  name: string;
  legend: Readonly<Record<string, string>>;
  /** It colours the whole floor, and so is painted under the others. */
  isWash?: true;
  paint(pen: Pen, preview: Preview, run: Run): void;
}

const DISTANCE_COLOURS = ['#3b4cc0', '#2f9bd6', '#35c9a0', '#b5dd4a', '#ffc53d', '#f2703a'];
const STEPS_PER_COLOUR = 6;

const whole = ({ width, height }: Room): Rect => ({ x: 0, y: 0, width, height });

export function lastAttempt(steps: readonly Step[]): Step[] {
  return steps.slice(steps.findLastIndex(({ type }) => type === 'begin'));
}

/** A shortest walk, as the middles of its tiles. */
function walkBetween(room: Room, from: Point, to: Point): Point[] {
  const steps = walkingSteps(room, [to]);
  const walk = [from.y * room.width + from.x];
  for (let at = walk[0]; steps[at] > 0; walk.push(at)) {
    const ways = [at - room.width, at + room.width, at - 1, at + 1];
    const isBeside = (next: number): boolean => Math.abs((next % room.width) - (at % room.width)) <= 1;
    at = ways.filter((next) => steps[next] === steps[at] - 1 && isBeside(next))[0];
  }
  return walk.map((index) => centreOf(pointAt(room, index)));
}

export function outlineTile(pen: Pen, tile: Rect & { mask: number }): void {
  box(pen, tile, Ink.plum);
  const text = `${tile.mask} ${doorLetters(tile.mask)}`.trim();
  write(pen, text, middleOf(tile));
}

export const PIECE_LEGEND = { piece: Ink.green };

export function outlinePieces(pen: Pen, pieces: readonly PlacedPiece[]): void {
  for (const piece of pieces) {
    box(pen, piece, Ink.green);
    write(pen, piece.name, { x: middleOf(piece).x, y: piece.y + 0.5 });
  }
}

export const MERGE_LEGEND = { merge: Ink.chalk, loop: Ink.water };

export function paintMerges(pen: Pen, steps: readonly Step[]): void {
  steps.forEach((step, index) => {
    if (step.type !== 'dig') return;
    if (step.reason === 'loop') box(pen, step, Ink.water);
    if (step.reason === 'merge') box(pen, step, Ink.chalk);
    const next = steps[index + 1];
    if (next?.type === 'merge') write(pen, `${next.mole}+${next.other}`, middleOf(step));
  });
}

export const LAYERS: readonly Layer[] = [
  {
    name: 'Mole ids',
    isWash: true,
    legend: MOLE_LEGEND,
    paint: (pen, { room }) =>
      faintly(pen, 0.33, () => tint(pen, whole(room), (i) => room.diggers[i] > 0 && MOLES[room.diggers[i]])),
  },
  { name: 'Merges', legend: MERGE_LEGEND, paint: (pen, { steps }) => paintMerges(pen, lastAttempt(steps)) },
  {
    name: 'Routes',
    legend: { 'shortest walk from door to door': Ink.green },
    paint(pen, { room }): void {
      for (const [index, from] of room.doors.entries()) {
        for (const to of room.doors.slice(index + 1)) line(pen, walkBetween(room, from, to), Ink.green);
      }
    },
  },
  {
    name: 'Distance',
    isWash: true,
    legend: Object.fromEntries(
      DISTANCE_COLOURS.map((colour, band) => [
        `${band * STEPS_PER_COLOUR}+${band ? '' : ' steps from a door'}`,
        colour,
      ]),
    ),
    paint(pen, { room }): void {
      const steps = walkingSteps(room, room.doors.flatMap(tilesIn));
      const band = (i: number): number =>
        Math.min(Math.floor(steps[i] / STEPS_PER_COLOUR), DISTANCE_COLOURS.length - 1);
      faintly(pen, 0.6, () => tint(pen, whole(room), (i) => isWalkable(room.tiles[i]) && DISTANCE_COLOURS[band(i)]));
    },
  },
  {
    name: 'Masks',
    legend: { 'geomorph tile, with its mask': Ink.plum },
    paint(pen, { steps }): void {
      for (const step of lastAttempt(steps)) if (step.type === 'tile' && step.stage === 'fill') outlineTile(pen, step);
    },
  },
  { name: 'Pieces', legend: PIECE_LEGEND, paint: (pen, { room }) => outlinePieces(pen, room.pieces) },
  {
    name: 'Ground',
    isWash: true,
    legend: toCssLegend(GROUND_LEGEND),
    paint: (pen, { room }) =>
      faintly(pen, 0.8, () =>
        tint(pen, whole(room), (i) => room.ground[i] !== Ground.Plain && toCss(GROUND_COLOURS[room.ground[i]])),
      ),
  },
  {
    name: 'Props and pockets',
    legend: toCssLegend({ ...PROP_LEGEND, ...POCKET_COLOURS }),
    paint(pen, { room }): void {
      for (const prop of room.props) ring(pen, { ...centreOf(prop), radius: 0.6 }, toCss(PROP_COLOURS[prop.kind]));
      for (const { x, y, kind } of room.pockets) box(pen, { x, y, width: 1, height: 1 }, toCss(POCKET_COLOURS[kind]));
    },
  },
  {
    name: 'Squads',
    legend: { 'post, with its squad': Ink.red, 'raids and reward': Ink.gold },
    paint(pen, { room }): void {
      for (const { x, y, kind, followers } of room.enemies) {
        box(pen, { x, y, width: 1, height: 1 }, Ink.red);
        write(pen, rollCall([kind, ...followers]), { x: x + 0.5, y: y + 1.7 });
      }
      const notes = room.raids.map((wave) => `Raid: ${rollCall(wave)}`);
      if (room.reward) notes.push(`Reward: ${REWARDS[room.reward].title}`);
      write(pen, notes.join('. '), { x: room.width / 2, y: room.height - 0.5, colour: Ink.gold });
    },
  },
  {
    name: 'Enemy spacing',
    legend: { 'no second squad is placed within': Ink.amber },
    paint(pen, { room, params }): void {
      const reach = params.enemySpacing - 0.5;
      for (const { x, y } of room.enemies.map(centreOf)) {
        const corners = [0, 1, 0, -1, 0].map((dx, n) => ({ x: x + dx * reach, y: y + [-1, 0, 1, 0, -1][n] * reach }));
        line(pen, corners, Ink.amber);
      }
    },
  },
  {
    name: 'Chest candidates',
    legend: { 'wall that would take a chest': `${Ink.gold}66`, chosen: Ink.gold },
    paint(pen, { room }): void {
      tint(pen, whole(room), (i) => room.tiles[i] === Tile.Wall && isAlcove(room, i) && `${Ink.gold}66`);
      for (const chest of room.chests) box(pen, { ...chest, width: 1, height: 1 }, Ink.gold);
    },
  },
  {
    name: 'Hit boxes',
    legend: { hero: Ink.green, enemy: Ink.red, shot: Ink.chalk, hazard: Ink.plum },
    paint(pen, _, run): void {
      ring(pen, run.hero, Ink.green);
      for (const enemy of roomOf(run).enemies) ring(pen, enemy, Ink.red);
      for (const shot of run.shots) ring(pen, shot, Ink.chalk);
      for (const { shape } of run.hazards) ring(pen, shape, Ink.plum);
    },
  },
  {
    name: 'Enemy paths',
    legend: { 'way to the hero, awake': Ink.red, asleep: Ink.quiet },
    paint(pen, _, run): void {
      const room = roomOf(run);
      for (const enemy of room.enemies) {
        const direct = routeFrom(room, fieldTo(room, run.hero), indexAt(room, enemy));
        const route = enemy.detour.length > 0 ? enemy.detour.toReversed() : direct;
        const points = route.map((index) => centreOf(pointAt(room, index)));
        line(pen, [enemy, ...points], enemy.mode === 'asleep' ? Ink.quiet : Ink.red);
      }
    },
  },
];
