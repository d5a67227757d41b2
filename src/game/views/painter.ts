import atlas from 'virtual:atlas';
import Phaser from 'phaser';
import type { AtlasSprite } from '../../art/pixel-art-atlas.ts';
import type { Point } from '../../core/grid.ts';
import { toPixel, type Viewport } from '../viewport.ts';
import { Depth } from './depths.ts';
import { Pool } from './pool.ts';
import { GLOW, SPRITES } from './textures.ts';

export interface Style {
  depth: number;
  /** Seconds into the animation. */
  age?: number;
  /** A frame to show whatever the age. It wraps round. */
  frame?: number;
  /** Pixels to the right of the position, and above it. */
  shift?: number;
  lift?: number;
  /** Mirrors left and right, about the anchor. */
  mirrored?: boolean;
  /** Radians, clockwise. */
  rotation?: number;
  scale?: number;
  alpha?: number;
  /** Draws the outline filled with white, or with the tint. */
  silhouette?: boolean;
  /** Ignored on Canvas, so it must never be the only sign of anything. */
  tint?: number;
}

export interface Glow {
  colour: number;
  /** In tiles. */
  radius: number;
  alpha: number;
  lift?: number;
}

interface Sheet {
  art: AtlasSprite;
  /** The pixels from its anchor to its farthest corner, and one more for rounding. */
  reach: number;
  frames: Phaser.Textures.Frame[];
  silhouettes: Phaser.Textures.Frame[];
}

const WHITE = 0xffffff;

export function hasSprite(name: string): boolean {
  return name in atlas.sprites;
}

function missing(name: string): never {
  throw new Error(`The sprite ${name} is missing from assets/art.`);
}

/** How many seconds a sprite's frames last. */
export function durationOf(name: string): number {
  const { frames, fps } = atlas.sprites[name] ?? missing(name);
  return frames.length / fps;
}

function frameAt({ frames, fps, once }: AtlasSprite, age: number): number {
  const shown = Math.floor(Math.max(0, age) * fps);
  return once ? Math.min(shown, frames.length - 1) : shown % frames.length;
}

/**
 * Gives the views sprites from a pool, afresh for each frame. So the picture follows from the state alone,
 * and a room, floor or run that ends leaves nothing to clean up.
 */
export class Painter {
  readonly #sprites: Pool<Phaser.GameObjects.Sprite>;
  readonly #glows: Pool<Phaser.GameObjects.Image>;
  readonly #viewport: Viewport;
  readonly #sheets = new Map<string, Sheet>();

  /** The scene does not show what an `offstage` painter paints. That is left to whoever reads `painted`. */
  constructor({ add, textures }: Phaser.Scene, viewport: Viewport, { offstage = false } = {}) {
    this.#viewport = viewport;
    // An inactive sprite is drawn, but skips Phaser's own animation.
    this.#sprites = new Pool(() => {
      const sprite = add.sprite(0, 0, SPRITES).setActive(false);
      return offstage ? sprite.removeFromDisplayList() : sprite;
    });
    this.#glows = new Pool(() => add.image(0, 0, GLOW).setBlendMode(Phaser.BlendModes.ADD).setDepth(Depth.halos));
    for (const [name, art] of Object.entries(atlas.sprites)) {
      const framesOf = (stem: string): Phaser.Textures.Frame[] =>
        art.frames.map((_, index) => textures.getFrame(SPRITES, `${stem}/${index}`));
      const { anchor, width, height } = art;
      const reach = 1 + Math.hypot(Math.max(anchor.x, width - anchor.x), Math.max(anchor.y, height - anchor.y));
      this.#sheets.set(name, { art, reach, frames: framesOf(name), silhouettes: framesOf(`white/${name}`) });
    }
  }

  get painted(): Phaser.GameObjects.Sprite[] {
    return this.#sprites.lent;
  }

  clear(): void {
    this.#sprites.reclaim();
    this.#glows.reclaim();
  }

  /** Puts a sprite's anchor on a position in tiles, rounded to a whole pixel. */
  paint(name: string, at: Point, style: Style): void {
    const sheet = this.#sheets.get(name) ?? missing(name);
    const { art } = sheet;
    const { depth, age = 0, shift = 0, lift = 0, scale = 1, alpha = 1 } = style;
    if (alpha <= 0 || !this.#viewport.shows(at, sheet.reach * scale + Math.max(Math.abs(shift), Math.abs(lift))))
      return;
    const frames = style.silhouette ? sheet.silhouettes : sheet.frames;
    const sprite = this.#sprites.take();
    // `setTexture` would look both up by name, for hundreds of sprites a frame.
    sprite.frame = frames[(style.frame ?? frameAt(art, age)) % frames.length];
    sprite.setDisplayOrigin(art.anchor.x, art.anchor.y);
    sprite.setPosition(toPixel(at.x) + Math.round(shift), toPixel(at.y) - Math.round(lift));
    sprite.setScale(style.mirrored ? -scale : scale, scale);
    sprite.rotation = style.rotation ?? 0;
    sprite.alpha = alpha;
    sprite.tint = style.tint ?? WHITE;
    if (sprite.depth !== depth) sprite.depth = depth;
  }

  glow(at: Point, { colour, radius, alpha, lift = 0 }: Glow): void {
    if (!this.#viewport.shows(at, toPixel(radius) + lift)) return;
    const glow = this.#glows.take();
    glow.setPosition(toPixel(at.x), toPixel(at.y) - Math.round(lift));
    glow.setDisplaySize(2 * toPixel(radius), 2 * toPixel(radius));
    glow.setTint(colour).setAlpha(alpha);
  }
}
