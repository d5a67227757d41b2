import type { Light, Mood } from '../../art/biome-looks.ts';
import { type Point, type Rect, Tile, type TileGrid, tileAt } from '../../core/grid.ts';
import { SIDES } from '../../core/sides.ts';
import { Sight } from '../../rules/state.ts';
import { clamp, PASSAGE } from '../scenery/passages.ts';
import { expose, exposureOf } from './exposure.ts';
import { type Flame, flicker, Torchlight } from './torchlight.ts';

export interface LitRoom extends TileGrid {
  /** A `Sight` for each tile. */
  sight: ArrayLike<number>;
}

/** A light that moves or passes. It shines only on what is in sight, which gives it the walls' shadows for nothing. */
export interface Lamp extends Flame {
  light: Light;
  /** The share of it that shows out of sight as well. */
  throughFog?: number;
}

/** How quickly a tile comes into sight, and fades from it, in steps of `Sight` a second. */
const BRIGHTENING = 10;
const DIMMING = 2.5;
/** The share of torchlight that shows on a tile that is only remembered. */
const REMEMBERED_TORCH = 0.5;
const BLACK: Light = [0.03, 0.03, 0.06];

/** Slow swells of light and dark, which hide that the rock's texture repeats. */
function mottle(x: number, y: number): number {
  return 1 + 0.28 * Math.sin(0.45 * x + 1.6 * Math.sin(0.37 * y)) * Math.sin(0.55 * y - 0.2 * x);
}

/** Moves one tile's light a share of the way to another light. */
export function blendLight(field: Float32Array, at: number, light: Light, share: number): void {
  field[at] += (light[0] - field[at]) * share;
  field[at + 1] += (light[1] - field[at + 1]) * share;
  field[at + 2] += (light[2] - field[at + 2]) * share;
}

/** The light on each tile of a room. */
export class LightField {
  #room: LitRoom = { width: 0, height: 0, tiles: [], sight: [] };
  /** Each tile's `Sight`, eased. */
  #seen = new Float32Array(0);
  #exposure: Float32Array = new Float32Array(0);
  #torchlight = new Torchlight(this.#room, []);
  #lamps: Lamp[] = [];

  enter(room: LitRoom): void {
    this.#seen = Float32Array.from(room.sight);
  }

  /** Call after `enter`, and when many of the room's tiles change. */
  reshape(room: LitRoom, flames: readonly Flame[]): void {
    this.#room = room;
    this.#exposure = exposureOf(room);
    this.#torchlight = new Torchlight(room, flames);
  }

  /** One wall has been dug away, and `flames` are left. */
  dig(tile: Point, flames: readonly Flame[]): void {
    expose(this.#exposure, this.#room, tile);
    this.#torchlight.dig(tile, flames);
  }

  /** Begins a frame: puts out the lamps, and eases each tile towards its sight. */
  advance(seconds: number): void {
    this.#lamps = [];
    const seen = this.#seen;
    const { sight } = this.#room;
    for (let index = 0; index < seen.length; index++) {
      const gap = sight[index] - seen[index];
      if (gap !== 0) seen[index] += Math.max(-DIMMING * seconds, Math.min(gap, BRIGHTENING * seconds));
    }
  }

  /** Lifts the fog for this frame. Call after `advance`. */
  reveal(): void {
    this.#seen.fill(Sight.Visible);
  }

  shine(lamp: Lamp): void {
    this.#lamps.push(lamp);
  }

  /** The eased `Sight` at a position: from 0 for unseen, through 1 for remembered, to 2 for visible. */
  seenAt({ x, y }: Point): number {
    const { width } = this.#room;
    return x < 0 || x >= width ? Sight.Unseen : (this.#seen[Math.floor(y) * width + Math.floor(x)] ?? Sight.Unseen);
  }

  /** Writes a `Light` for each tile of `area`, which may reach past the room. */
  render(field: Float32Array, area: Rect, { mood, time }: { mood: Mood; time: number }): void {
    const { width, height } = this.#room;
    const flame = flicker(time);
    field.fill(0);
    for (let y = area.y, at = 0; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++, at += 3) {
        const nearX = clamp(x, width);
        const nearY = clamp(y, height);
        const index = nearY * width + nearX;
        const beyond = Math.abs(x - nearX) + Math.abs(y - nearY);
        const exposure = this.#exposure[index];
        if (exposure === 0 || (beyond > 0 && (beyond > PASSAGE || !this.#isGateway(nearX, nearY)))) {
          blendLight(field, at, mood.bedrock, mottle(x, y));
          continue;
        }
        const known = Math.min(this.#seen[index], Sight.Remembered);
        const visible = this.#seen[index] - known;
        const fire = known * REMEMBERED_TORCH + visible * (1 - REMEMBERED_TORCH);
        blendLight(field, at, mood.unseen, 1);
        blendLight(field, at, mood.remembered, known);
        blendLight(field, at, mood.inSight, visible);
        blendLight(field, at, mood.torch, this.#torchlight.strengths[index] * flame * fire * exposure);
        if (beyond > 0) blendLight(field, at, BLACK, beyond / PASSAGE);
      }
    }
    for (const lamp of this.#lamps) this.#renderLamp(field, area, lamp);
  }

  /** Whether a tile on the border is a door or the wall beside one. A passage takes its light from there. */
  #isGateway(x: number, y: number): boolean {
    return (
      SIDES.some(({ dx, dy }) => tileAt(this.#room, x + dx, y + dy) === Tile.Door) ||
      tileAt(this.#room, x, y) === Tile.Door
    );
  }

  #renderLamp(field: Float32Array, area: Rect, lamp: Lamp): void {
    const { x: lampX, y: lampY, reach, light, strength, throughFog = 0 } = lamp;
    const { width, height } = this.#room;
    const right = Math.min(lampX + reach, area.x + area.width, width);
    const bottom = Math.min(lampY + reach, area.y + area.height, height);
    for (let y = Math.max(Math.floor(lampY - reach), area.y, 0); y < bottom; y++) {
      for (let x = Math.max(Math.floor(lampX - reach), area.x, 0); x < right; x++) {
        const index = y * width + x;
        const left = 1 - ((x + 0.5 - lampX) ** 2 + (y + 0.5 - lampY) ** 2) / (reach * reach);
        const visible = Math.max(throughFog, this.#seen[index] - Sight.Remembered);
        if (left <= 0 || visible <= 0) continue;
        const share = strength * left * left * visible * this.#exposure[index];
        blendLight(field, 3 * ((y - area.y) * area.width + x - area.x), light, share);
      }
    }
  }
}
