import type Phaser from 'phaser';
import { hash } from '../../art/auto-tile-set.ts';
import { GROUND_LOOKS } from '../../art/ground-looks.ts';
import { TILE_SIZE } from '../../art/pixel-art-atlas.ts';
import { biomeSprites } from '../../art/sprite-names.ts';
import { CREATURES } from '../../content/creatures.ts';
import { GROUNDS } from '../../content/ground.ts';
import type { Point, Rect, Size } from '../../core/grid.ts';
import type { RoomState } from '../../rules/state.ts';
import { HeldPicture } from '../scenery/held-picture.ts';
import { LiveGround } from '../scenery/live-ground.ts';
import type { Viewport } from '../viewport.ts';
import { Depth } from './depths.ts';
import type { Frame } from './frame.ts';
import { TileView } from './tile-view.ts';

/** How far past the view the ground is kept up, in tiles. Its light reaches about as far. */
const SPARE_TILES = 2;
/** How much faster growth sways, and rings spread, round someone who is walking. */
const STIR = 2;

function tilesInView(viewport: Viewport, room: Size): Rect {
  const x = Math.max(0, Math.floor(viewport.x / TILE_SIZE));
  const y = Math.max(0, Math.floor(viewport.y / TILE_SIZE));
  const right = Math.min(room.width, Math.ceil((viewport.x + viewport.width) / TILE_SIZE));
  const bottom = Math.min(room.height, Math.ceil((viewport.y + viewport.height) / TILE_SIZE));
  return { x, y, width: right - x, height: bottom - y };
}

/** The light that the ground gives, and the flames that stand on it. */
function paintGlow({ stage, room }: Frame, area: Rect): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    for (let x = area.x; x < area.x + area.width; x++) {
      const look = GROUND_LOOKS[room.ground[y * room.width + x]];
      if (!look?.lamp) continue;
      const { light, reach, strength, throughFog } = look.lamp;
      const lamp = { x: x + 0.5, y: y + 0.5, light, reach, strength, throughFog };
      stage.light.shine(lamp);
      if (!look.sprite) continue;
      const alpha = Math.min(1, stage.light.seenAt(lamp));
      // Each stands a little out of line, so that a blaze shows no grid.
      const roll = hash(x, y, 0);
      const [shift, lift] = [(roll % 5) - 2, ((roll >>> 4) % 5) - 2];
      const age = stage.time + (roll >>> 24) / 100;
      stage.painter.paint(look.sprite, lamp, { depth: Depth.hazards + y / 1000, age, alpha, shift, lift });
    }
  }
}

/** Rings round whoever wades, and growth over the feet of whoever stands in it. */
function paintFeet({ stage, room, placeOf }: Frame, actor: Point & { pose: string }, depth: number): void {
  if (actor.pose === 'dig' || actor.pose === 'hidden') return;
  const ground = room.ground[Math.floor(actor.y) * room.width + Math.floor(actor.x)];
  const { ripples } = GROUND_LOOKS[ground] ?? {};
  const alpha = stage.visibilityAt(actor);
  const isWalking = actor.pose === 'walk';
  if (ripples) {
    const age = stage.time * (isWalking ? STIR : 1);
    stage.painter.paint('fx/ripple', placeOf(actor), { depth: Depth.hazards, age, alpha, tint: ripples, lift: -1 });
  } else if (GROUNDS[ground].hides) {
    const age = isWalking ? stage.time : 0;
    stage.painter.paint(biomeSprites(stage.decor.biome).tuft, placeOf(actor), { depth, age, alpha, lift: -2 });
  }
}

/** The ground has a tilemap of its own, so it can move and spread. It is drawn only in the frames in which it does. */
export class GroundView {
  readonly #tiles: TileView;
  readonly #picture: HeldPicture;
  #shown: { room: RoomState; live: LiveGround } | null = null;

  constructor(scene: Phaser.Scene) {
    this.#tiles = new TileView(scene, { layers: 2 });
    this.#picture = new HeldPicture(scene, { name: 'ground', depth: Depth.ground, margin: SPARE_TILES * TILE_SIZE });
  }

  /** Call after the lantern is lit, for the ground's own light to take over from it. */
  draw(frame: Frame): void {
    const { stage, run, room } = frame;
    const picture = this.#picture;
    if (this.#shown?.room !== room) {
      this.#tiles.clear(room);
      picture.isStale = true;
      this.#shown = { room, live: new LiveGround(room, run.biome, this.#tiles) };
    }
    picture.follow(stage.viewport);
    const { texture, viewport } = picture;
    const area = tilesInView(viewport, room);
    if (this.#shown.live.show(area, stage.isCalm ? 0 : stage.time) || picture.isStale) {
      texture.camera.setScroll(viewport.x, viewport.y);
      texture.clear().draw(this.#tiles.layers).render();
      picture.isStale = false;
    }
    paintGlow(frame, area);
    paintFeet(frame, run.hero, Depth.heroThrough + 0.5);
    for (const enemy of room.enemies)
      if (!CREATURES[enemy.kind].flies) paintFeet(frame, enemy, Depth.actors + enemy.y + 0.2);
  }
}
