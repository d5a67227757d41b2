import type { Light } from '../../art/biome-looks.ts';
import { gateSprite, PROP_SPRITES, trapSprite } from '../../art/sprite-names.ts';
import { ROOM_KINDS } from '../../content/room-kinds.ts';
import type { Point } from '../../core/grid.ts';
import { Tile, tileAt } from '../../core/grid.ts';
import { centreOf } from '../../core/vector.ts';
import type { Goods, Offer } from '../../rules/entities.ts';
import { Sight } from '../../rules/state.ts';
import { paintBreakables } from './breakables.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import { paintNumber } from './figure-marks.ts';
import type { Frame } from './frame.ts';
import { durationOf, type Style } from './painter.ts';
import type { Stage } from './stage.ts';

const DAYLIGHT: Light = [2, 1.9, 1.4];
const GLINT_EVERY = 2.2;
const BOSS_FALL_SECONDS = 1.8;
/** Pedestals rise one after another, this many seconds apart, and then their goods spring up. */
const RISING_GAP = 0.1;
const SPRING_SECONDS = 0.3;

/** Props on tiles never seen are left out, so that the dark gives nothing away. */
function paintProp(stage: Stage, name: string, tile: Point, style: Partial<Style> = {}): void {
  const alpha = Math.min(1, stage.light.seenAt(tile));
  if (alpha > 0)
    stage.painter.paint(name, centreOf(tile), { depth: Depth.props + tile.y, age: stage.time, alpha, ...style });
}

/** A sparkle now and then, over the light, on something worth going to. */
function paintGlint(stage: Stage, tile: Point): void {
  const age = (stage.time + tile.x * 0.37 + tile.y * 0.61) % GLINT_EVERY;
  if (age < durationOf('fx/glint')) paintProp(stage, 'fx/glint', tile, { depth: Depth.glows, age, shift: 3, lift: 2 });
}

function paintChests({ stage, room, ageOf }: Frame): void {
  for (const chest of room.chests) {
    const age = ageOf(chest, chest.open);
    const { chestClosed, chestOpening, chestOpen } = PROP_SPRITES;
    const name = !chest.open ? chestClosed : age < durationOf(chestOpening) ? chestOpening : chestOpen;
    paintProp(stage, name, chest, { age, depth: chest.open ? Depth.floor : Depth.hazards });
    if (!chest.open) paintGlint(stage, chest);
  }
}

function paintTraps({ stage, room, ageOf }: Frame): void {
  for (const trap of room.traps) {
    // Once it stirs, it is part of the fight.
    const depth = trap.state !== 'idle' && stage.visibilityAt(trap) > 0 ? Depth.glows : Depth.floor;
    paintProp(stage, trapSprite(trap.kind, trap.state), trap, { depth, age: ageOf(trap, trap.state) });
  }
}

function paintGates({ stage, room, ageOf }: Frame): void {
  const since = ageOf(room.doors, room.sealed);
  for (const { side, x, y, width, height } of room.doors) {
    const name = gateSprite(side);
    // A gate opens by playing its frames backwards.
    const age = room.sealed ? since : durationOf(name) - since;
    if (age < 0) continue;
    for (let n = 0; n < width * height; n++)
      paintProp(stage, name, { x: x + (n % width), y: y + Math.floor(n / width) }, { age });
  }
}

function paintLanding({ stage, room }: Frame): void {
  const { landing } = room;
  if (!landing) return;
  const isStairs = tileAt(room, landing.x, landing.y) === Tile.Stairs;
  if (!isStairs || room.sealed) {
    paintProp(stage, isStairs ? PROP_SPRITES.stairsShut : PROP_SPRITES.landing, landing, {
      depth: Depth.floor,
    });
    return;
  }
  // Open stairs shine through the dark, so nobody has to search a cleared room for them.
  const at = centreOf(landing);
  stage.painter.paint(PROP_SPRITES.stairs, at, { depth: Depth.glows + 1, age: stage.time });
  stage.light.shine({ ...at, light: DAYLIGHT, reach: 4, strength: 1 });
  stage.painter.glow(at, {
    colour: Colour.gold,
    radius: 2,
    alpha: 0.4 + 0.08 * Math.sin(3 * stage.time),
  });
}

export function goodsSprite(goods: Goods): string {
  return goods.type === 'heart' ? 'pickup/heart' : `icon/${goods.id}`;
}

function paintOffer({ stage, run }: Frame, offer: Offer, age: number): void {
  const { painter, time } = stage;
  const at = centreOf(offer);
  const alpha = stage.light.seenAt(at) / Sight.Visible;
  const spring = age < SPRING_SECONDS ? 10 * Math.sin((Math.PI * age) / SPRING_SECONDS) : 0;
  const lift = 14 + 1.5 * Math.sin(2.5 * time + offer.x) + spring;
  painter.paint(goodsSprite(offer.goods), at, {
    depth: Depth.actors + at.y,
    age: time,
    lift,
    alpha,
    silhouette: age < 0.1,
  });
  painter.glow(at, { colour: Colour.gold, radius: 1.4, alpha: 0.35 * alpha, lift: 12 });
  stage.light.shine({ ...at, light: DAYLIGHT, reach: 3, strength: 0.5 });
  if (offer.price === 0) return;
  const tag = { depth: Depth.glows + 1, lift: -14, alpha };
  const tint = offer.price > run.hero.coins ? Colour.chalk : Colour.gold;
  painter.paint(PROP_SPRITES.priceTag, at, tag);
  paintNumber(painter, { value: offer.price, at }, { ...tag, depth: tag.depth + 1, shift: 4, tint });
}

function paintWares(frame: Frame): void {
  const { stage, room, ageOf } = frame;
  const { pedestals } = room;
  const { place, stock } = ROOM_KINDS[room.kind];
  // An arena stays clear until the fight is won.
  const areUp = pedestals.length > 0 && !room.sealed;
  const since = ageOf(room, areUp) - (place.at === 'exit' && place.onBossFloor ? BOSS_FALL_SECONDS : 0);
  if (!areUp) return;
  for (const [index, pedestal] of pedestals.entries()) {
    const age = since - (index + 1) * RISING_GAP;
    const stood = age - durationOf('prop/pedestal-rising');
    const name = stood < 0 ? 'prop/pedestal-rising' : PROP_SPRITES.pedestal;
    if (age >= 0) paintProp(stage, name, pedestal, { depth: Depth.hazards, age });
    const offer = room.offers.find(({ x, y }) => x === pedestal.x && y === pedestal.y);
    if (offer && stood >= 0) paintOffer(frame, offer, stood);
  }
  if (!stock?.keeper) return;
  const [first, last] = [pedestals[0], pedestals[pedestals.length - 1]];
  const stall = { x: (first.x + last.x) / 2, y: first.y - 2 };
  paintProp(stage, stock.keeper, stall, { depth: Depth.actors + stall.y + 0.5 });
}

/** Everything that stands on a tile. */
export function paintProps(frame: Frame): void {
  const { stage, room } = frame;
  for (const tile of room.ore) {
    paintProp(stage, PROP_SPRITES.ore, tile, { depth: Depth.hazards });
    paintGlint(stage, tile);
  }
  paintBreakables(frame);
  paintChests(frame);
  paintTraps(frame);
  paintGates(frame);
  paintLanding(frame);
  paintWares(frame);
}
