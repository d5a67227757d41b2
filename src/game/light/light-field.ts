import { type Point, type Rect, Tile, type TileGrid } from '../../core/grid.ts';
import { Sight } from '../../rules/state.ts';
import { DARKNESS, flicker, type Light, type Mood } from './moods.ts';
import { castTorchlight, falloff } from './torchlight.ts';

export interface LitRoom extends TileGrid {
  /** A `Sight` for each tile. */
  sight: ArrayLike<number>;
  torches: readonly Point[];
}

/** A light that moves or passes. It shines only on what is in sight, which gives it the walls' shadows for nothing. */
export interface Lamp extends Point {
  light: Light;
  /** In tiles. */
  reach: number;
  strength: number;
}

/** How quickly a tile comes into sight, and fades from it, in steps of `Sight` a second. */
const BRIGHTENING = 10;
const DIMMING = 2.5;
/** The share of the light that falls on the top of a wall. A wall's face takes all of it. */
const WALL_TOP = 0.55;
/** The share of torchlight that shows on a tile that is only remembered. */
const REMEMBERED_TORCH = 0.55;
/** The light map's value for a light of 1. */
const NEUTRAL = 127.5;

/** The light on each tile of a room. */
export class LightField {
  #room: LitRoom = { width: 0, height: 0, tiles: [], sight: [], torches: [] };
  /** Each tile's `Sight`, eased. */
  #seen = new Float32Array(0);
  #torchlight: Float32Array = new Float32Array(0);
  #lamps: Lamp[] = [];

  enter(room: LitRoom): void {
    this.#seen = Float32Array.from(room.sight);
    this.reshape(room);
  }

  /** The same room, with some tiles changed. */
  reshape(room: LitRoom): void {
    this.#room = room;
    this.#torchlight = castTorchlight(room, room.torches);
  }

  /** Begins a frame: puts out the lamps, and eases each tile towards its sight. */
  advance(seconds: number): void {
    this.#lamps = [];
    const seen = this.#seen;
    const { sight } = this.#room;
    for (let index = 0; index < seen.length; index++) {
      seen[index] += Math.max(-DIMMING * seconds, Math.min(sight[index] - seen[index], BRIGHTENING * seconds));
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
    return this.#seen[Math.floor(y) * this.#room.width + Math.floor(x)] ?? Sight.Unseen;
  }

  /** Writes a pixel for each tile of `area`, which may reach past the room. */
  render(pixels: Uint8ClampedArray, area: Rect, { mood, time }: { mood: Mood; time: number }): void {
    const { width, height, tiles } = this.#room;
    const { memory, sight, torch } = mood;
    const flame = flicker(time);
    for (let y = area.y, out = 0; y < area.y + area.height; y++) {
      for (let x = area.x; x < area.x + area.width; x++, out += 4) {
        const index = y * width + x;
        const seen = x < 0 || y < 0 || x >= width || y >= height ? 0 : this.#seen[index];
        let [red, green, blue] = DARKNESS;
        if (seen > 0) {
          const known = Math.min(seen, Sight.Remembered);
          const isTop = tiles[index] === Tile.Wall && !(tiles[index + width] > Tile.Wall);
          const exposure = isTop ? WALL_TOP : 1;
          const visible = (seen - known) * exposure;
          const fire =
            this.#torchlight[index] * flame * (known * exposure * REMEMBERED_TORCH + visible * (1 - REMEMBERED_TORCH));
          red += (memory[0] - red) * known + sight[0] * visible + torch[0] * fire;
          green += (memory[1] - green) * known + sight[1] * visible + torch[1] * fire;
          blue += (memory[2] - blue) * known + sight[2] * visible + torch[2] * fire;
          // Lights are not simply added, or a lantern beside a torch would bleach the stone.
          let headroom = visible * (1 - 0.6 * fire);
          for (let lamp = 0; visible > 0 && lamp < this.#lamps.length; lamp++) {
            const { x: lampX, y: lampY, light, reach, strength } = this.#lamps[lamp];
            const share = strength * falloff(((x + 0.5 - lampX) ** 2 + (y + 0.5 - lampY) ** 2) / (reach * reach));
            red += light[0] * share * headroom;
            green += light[1] * share * headroom;
            blue += light[2] * share * headroom;
            headroom *= 1 - 0.6 * share;
          }
        }
        pixels[out] = red * NEUTRAL;
        pixels[out + 1] = green * NEUTRAL;
        pixels[out + 2] = blue * NEUTRAL;
        pixels[out + 3] = 255;
      }
    }
  }
}
