import atlas from 'virtual:atlas';
import { CREATURES, isBoss } from '../../content/creatures.ts';
import type { EliteTrait } from '../../content/elites.ts';
import { HEROES } from '../../content/heroes.ts';
import { distance } from '../../core/vector.ts';
import type { Enemy } from '../../rules/entities.ts';
import type { GameEvent } from '../../rules/events.ts';
import { isConcealed } from '../../rules/space/footing.ts';
import { Colour } from './colours.ts';
import { Depth } from './depths.ts';
import { type Figure, paintOutline, paintShadow, paintStatuses, tintOf } from './figure-marks.ts';
import type { Frame } from './frame.ts';
import { facingName } from './hero-view.ts';
import { hasSprite, type Painter } from './painter.ts';

const FLASH_SECONDS = 0.09;
/** An enemy that is awake and this near, in tiles, is heard: it shows faintly even round a corner. */
const EARSHOT = 7;
const HEARD_ALPHA = 0.4;
const CONCEALED_ALPHA = 0.55;
/** The health bar has a frame for each of these lengths. */
const BAR_PIXELS = 12;

const ELITE_COLOURS: Readonly<Record<EliteTrait, number>> = {
  swift: Colour.ice,
  stout: Colour.gold,
  volatile: Colour.ember,
  mending: Colour.moss,
};

/** Where a pose has no art, `idle` stands in. */
export function enemySprite(kind: string, pose: string): string {
  const name = `enemy/${kind}/${pose}`;
  return hasSprite(name) ? name : `enemy/${kind}/idle`;
}

/** How far its head is above the ground, in pixels. */
export function heightOf(kind: string): number {
  return atlas.sprites[`enemy/${kind}/idle`]?.anchor.y ?? 14;
}

function alphaOf({ stage, run, room }: Frame, enemy: Enemy): number {
  // A burrower's mound and a boss must never take the hero by surprise.
  if (enemy.mode !== 'asleep' && (enemy.pose === 'hidden' || isBoss(enemy.kind))) return 1;
  const heard = enemy.mode === 'asleep' ? 0 : HEARD_ALPHA * Math.min(1, EARSHOT - distance(enemy, run.hero));
  return Math.min(Math.max(stage.visibilityAt(enemy), heard), isConcealed(room, enemy) ? CONCEALED_ALPHA : 1);
}

/** Whether letting go of Dig now would hit it. */
function isOverMound({ run: { hero } }: Frame, enemy: Enemy): boolean {
  return hero.pose === 'dig' && distance(hero, enemy) < HEROES[hero.kind].eruption.radius + enemy.radius;
}

function paintShield(painter: Painter, { kind, facing }: Enemy, { at, style }: Figure): void {
  const side = facingName(facing);
  painter.paint(`enemy/${kind}/shield-${side}`, at, { ...style, depth: style.depth + 0.001 });
}

function paintMarks({ stage }: Frame, enemy: Enemy, { at, style }: Figure): void {
  const { painter, time } = stage;
  const mark = { depth: Depth.marks, age: time + enemy.id / 7, alpha: style.alpha, lift: heightOf(enemy.kind) + 2 };
  if (enemy.hp < enemy.maxHp && !isBoss(enemy.kind))
    painter.paint('fx/health', at, { ...mark, frame: Math.ceil((BAR_PIXELS * enemy.hp) / enemy.maxHp) });
  if (enemy.mode === 'asleep') painter.paint('fx/sleep', at, { ...mark, shift: 6 });
  if (enemy.mode === 'stunned') painter.paint('fx/stun', at, mark);
  if (enemy.elite) painter.paint(`fx/elite-${enemy.elite}`, at, { ...mark, lift: mark.lift + 7 });
  paintStatuses(painter, enemy, { at, style: { ...mark, depth: style.depth } });
}

export class EnemyView {
  readonly #hitAt = new Map<number, number>();

  hear(event: GameEvent, time: number): void {
    if (event.type === 'hit') this.#hitAt.set(event.id, time);
  }

  draw(frame: Frame): void {
    for (const [id, time] of this.#hitAt) if (frame.stage.time - time > FLASH_SECONDS) this.#hitAt.delete(id);
    for (const enemy of frame.room.enemies) this.#drawEnemy(frame, enemy);
  }

  #drawEnemy(frame: Frame, enemy: Enemy): void {
    const { painter } = frame.stage;
    const { kind, pose } = enemy;
    const age = frame.ageOf(enemy, pose);
    const alpha = alphaOf(frame, enemy);
    if (alpha <= 0) return;
    const at = frame.placeOf(enemy);
    const name = enemySprite(kind, pose);
    const isHit = this.#hitAt.has(enemy.id);
    const style = {
      depth: Depth.actors + at.y,
      age: enemy.mode === 'asleep' && !CREATURES[kind].flies ? age / 3 : age,
      alpha: pose === 'hidden' && !name.endsWith(pose) ? 0.25 : alpha,
      mirrored: enemy.facing.x < 0,
      // It trembles as it winds up, whatever its frames do.
      shift: enemy.mode === 'windup' ? Math.sin(55 * frame.stage.time) : 0,
      silhouette: isHit && !isBoss(kind),
      tint: tintOf(enemy),
    };
    const figure = { name, at, style };
    painter.paint(name, at, style);
    // A boss is large and hit often. All white, it would strobe and hide its wind-ups.
    if (isHit && isBoss(kind))
      painter.paint(name, at, { ...style, depth: style.depth + 0.001, silhouette: true, alpha: 0.45 });
    if (pose === 'hidden') return;
    paintShadow(painter, at, { large: isBoss(kind), alpha });
    if (alpha === 1 && isOverMound(frame, enemy)) paintOutline(painter, figure, Colour.water);
    else if (enemy.elite && alpha === 1) paintOutline(painter, figure, ELITE_COLOURS[enemy.elite]);
    if (enemy.phase > 0) painter.glow(at, { colour: Colour.red, radius: 3, alpha: 0.7, lift: 8 });
    if (enemy.guarding) paintShield(painter, enemy, figure);
    paintMarks(frame, enemy, figure);
  }
}
