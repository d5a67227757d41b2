import { flood, regions, UNREACHED } from '../../core/flood.ts';
import { type Point, type Size, Tile } from '../../core/grid.ts';
import { opposite, SIDE_BY_NAME, SIDES, type Side } from '../../core/sides.ts';
import type { Door, PlacedPiece } from '../layout.ts';
import { doorAt, type Rock } from '../rock.ts';
import { type Face, slid, stretch } from '../tunnels/face.ts';
import { codeOf, FREE, HOLDS, Hold, LETTER_AT, OPEN, WALL } from './letters.ts';

const CHEST = codeOf('C');

/** The top left tile of the open square before a door or an entrance, where a mole sets out. */
export interface Porch extends Point {
  heading: Side;
}

/** A room's sketch that is known to be good. */
export interface Sketch {
  rows: readonly string[];
  /** Those that it draws. With none, the mask gives them. */
  doors: readonly Door[];
  stencil: Stencil;
}

/** The runs of `letter` along one side of some rows. */
export function runsAlong(rows: readonly string[], side: Side, letter: '+' | '?'): Door[] {
  const size = { width: rows[0].length, height: rows.length };
  const end = side.dx + side.dy < 0 ? 0 : -1;
  const edge = side.dx === 0 ? (rows.at(end) as string) : rows.map((row) => row.at(end)).join('');
  return Array.from(edge.matchAll(new RegExp(`[${letter}]+`, 'g')), ({ index, 0: run }) =>
    doorAt(size, side, { offset: index, span: run.length }),
  );
}

export const doorsIn = (rows: readonly string[]): Door[] => SIDES.flatMap((side) => runsAlong(rows, side, '+'));

/** The tiles just beyond a door, for one who walks through it towards `heading`. */
export function beyond({ x, y, width, height }: Door, heading: Side): Face {
  return { x: x + heading.dx, y: y + heading.dy, heading, span: heading.dx === 0 ? width : height };
}

export const insideOf = (door: Door): Face => beyond(door, opposite(SIDE_BY_NAME[door.side]));

/** All that is fixed in a room before it is carved: its sketch, its doors and its pieces, as a letter for each tile. */
export class Stencil implements Size {
  readonly width: number;
  readonly height: number;
  /** Character codes. The border is solid. */
  readonly marks: Uint8Array;
  readonly doors: Door[] = [];
  readonly porches: Porch[] = [];
  readonly pieces: PlacedPiece[] = [];

  constructor({ width, height }: Size, marks?: Uint8Array) {
    this.width = width;
    this.height = height;
    this.marks = marks?.slice() ?? new Uint8Array(width * height).fill(WALL);
    for (let y = 1; !marks && y < height - 1; y++) this.marks.fill(FREE, y * width + 1, (y + 1) * width - 1);
  }

  /** Writes rows in, with their top left at `corner`. `?` leaves what is there. */
  draw(rows: readonly string[], corner: Point = { x: 0, y: 0 }): void {
    rows.forEach((row, y) => {
      const start = (corner.y + y) * this.width + corner.x;
      for (let x = 0; x < row.length; x++) if (row[x] !== '?') this.marks[start + x] = row.charCodeAt(x);
    });
  }

  holdAt(index: number): number {
    return HOLDS[this.marks[index]];
  }

  /** How many tiles are left to the generator. */
  get undecided(): number {
    let count = 0;
    for (const mark of this.marks) count += +(mark === FREE);
    return count;
  }

  /** 1 for each tile whose hold is from `least` to `most`. */
  where(least: number, most = least): Uint8Array {
    const { marks } = this;
    const found = new Uint8Array(marks.length);
    for (let i = 0; i < marks.length; i++) found[i] = +(HOLDS[marks[i]] >= least && HOLDS[marks[i]] <= most);
    return found;
  }

  /** The indexes of `depth` strips from a face on, as far as they lie in the room. */
  tilesOf(face: Face, depth = 1): number[] {
    const { x, y, width, height } = stretch(face, depth);
    const tiles: number[] = [];
    for (let row = Math.max(y, 0); row < Math.min(y + height, this.height); row++) {
      for (let column = Math.max(x, 0); column < Math.min(x + width, this.width); column++)
        tiles.push(row * this.width + column);
    }
    return tiles;
  }

  /** Decides a tile, unless it is decided. */
  fix(index: number, mark: number): void {
    if (this.marks[index] === FREE) this.marks[index] = mark;
  }

  /** Opens the tiles at a face, and a square of `span` before their middle. */
  addPorch(face: Face, span: number): void {
    const middle = slid(face, (span - face.span + 1) >> 1, span);
    const square = this.tilesOf(middle, span);
    for (const index of [...this.tilesOf(face), ...square]) this.fix(index, OPEN);
    if (square.length < span * span || square.some((index) => this.holdAt(index) !== Hold.Safe)) return;
    const { x, y } = stretch(middle, span);
    this.porches.push({ x, y, heading: face.heading });
  }

  /**
   * Decides what follows from the drawing: rock that nobody could reach is wall, a chest gets an alcove, and things
   * get floor round them. Returns the index of a tile that cannot be joined to the rest, or -1.
   */
  settle(): number {
    const stray = this.wallOffStrays();
    if (stray >= 0) return stray;
    const drawn = this.marks.slice();
    const chests = this.indexesOf((mark) => mark === CHEST);
    const shut = chests.find((chest) => !this.openFront(chest));
    if (shut !== undefined) return shut;
    if (chests.length > 0) {
      for (const chest of chests) for (const next of this.beside(chest)) this.fix(next, WALL);
      if (this.wallOffStrays() < 0 && this.clearRoundThings() < 0) return -1;
      // An alcove would bar the only way to something.
      this.marks.set(drawn);
      for (const chest of chests) this.openFront(chest);
    }
    return this.clearRoundThings();
  }

  /** Makes the rock agree with all that is fixed. */
  impose(rock: Rock): void {
    const { marks } = this;
    const { tiles, diggers, ground } = rock;
    rock.doors.splice(0, rock.doors.length, ...this.doors.map((door) => ({ ...door })));
    let open = 0;
    for (let i = 0; i < marks.length; i++) {
      const hold = HOLDS[marks[i]];
      if (hold === Hold.Solid) {
        tiles[i] = Tile.Wall;
        diggers[i] = 0;
      } else if (hold !== Hold.Free) {
        tiles[i] = Tile.Floor;
        ground[i] = LETTER_AT[marks[i]].ground ?? 0;
      }
      open += +(tiles[i] !== Tile.Wall);
    }
    for (const { x, y, width, height } of this.doors) {
      for (let row = y; row < y + height; row++)
        tiles.fill(Tile.Door, row * this.width + x, row * this.width + x + width);
      open += width * height;
    }
    rock.open = open;
    rock.record?.({ type: 'sketch', tiles: tiles.slice(), ground: ground.slice(), pieces: [...this.pieces] });
  }

  private indexesOf(holds: (mark: number) => boolean): number[] {
    const found: number[] = [];
    for (let i = 0; i < this.marks.length; i++) if (holds(this.marks[i])) found.push(i);
    return found;
  }

  /** South comes first, as the player sees that side of a chest. */
  private beside(index: number): number[] {
    return [index + this.width, index - 1, index + 1, index - this.width];
  }

  private openFront(chest: number): boolean {
    const sides = this.beside(chest);
    const front = sides.find((i) => this.holdAt(i) === Hold.Safe) ?? sides.find((i) => this.holdAt(i) === Hold.Free);
    if (front !== undefined) this.fix(front, OPEN);
    return front !== undefined;
  }

  /** The room is the largest space that has floor in it. Returns floor that lies in another, or -1. */
  private wallOffStrays(): number {
    const spaces = regions(this.width, this.where(Hold.Free, Hold.Safe), { diagonally: false })
      .map((tiles) => ({ tiles, floor: tiles.find((i) => this.holdAt(i) === Hold.Safe) ?? -1 }))
      .sort((a, b) => Number(b.floor >= 0) - Number(a.floor >= 0) || b.tiles.length - a.tiles.length);
    for (const { tiles, floor } of spaces.slice(1)) {
      if (floor >= 0) return floor;
      for (const index of tiles) this.marks[index] = WALL;
    }
    return -1;
  }

  /** Returns deadly ground or a prop that no floor touches even so, or -1. */
  private clearRoundThings(): number {
    const { width } = this;
    const needsSpace = (mark: number): boolean =>
      HOLDS[mark] === Hold.Peril || (HOLDS[mark] === Hold.Safe && LETTER_AT[mark].thing !== undefined);
    const things = this.indexesOf(needsSpace);
    for (const at of things) {
      for (const next of this.beside(at)) this.fix(next, OPEN);
      // A corner that lies behind two walls is no part of the ring.
      for (const row of [at - width, at + width]) {
        for (const dx of [-1, 1]) {
          if (this.holdAt(row) === Hold.Safe || this.holdAt(at + dx) === Hold.Safe) this.fix(row + dx, OPEN);
        }
      }
    }
    const perils = things.filter((i) => this.holdAt(i) === Hold.Peril);
    if (perils.length === 0) return -1;
    const shores = perils.filter((at) => this.beside(at).some((i) => this.holdAt(i) === Hold.Safe));
    const steps = flood(width, this.where(Hold.Peril), shores);
    return perils.find((i) => steps[i] === UNREACHED) ?? -1;
  }
}
