import { isBoss } from '../../content/creatures.ts';
import { distance, scaled, towards } from '../../core/vector.ts';
import type { Enemy, Hero } from '../entities.ts';
import type { Body } from '../shapes.ts';
import { warily } from '../space/footing.ts';
import { shift } from '../space/movement.ts';
import type { RoomState } from '../state.ts';
import type { World } from '../world.ts';

/** The most that one overlap moves a body in a step. */
const FIRMNESS = 0.12;

function overlap(a: Body, b: Body): boolean {
  const reach = a.radius + b.radius;
  return Math.abs(a.x - b.x) < reach && Math.abs(a.y - b.y) < reach && distance(a, b) < reach;
}

function giveWay(room: RoomState, body: Hero | Enemy, to: Body): void {
  const depth = body.radius + to.radius - distance(body, to);
  warily(room, body, () => shift(room, body, scaled(towards(to, body), Math.min(depth * 0.6, FIRMNESS))));
}

function standsFirm(enemy: Enemy): boolean {
  return enemy.mode === 'windup' || enemy.mode === 'attack' || isBoss(enemy.kind);
}

/** Eases bodies apart. Touching never hurts, and a dodge or a dig passes through. */
export function spreadCrowd({ room, hero }: World): void {
  const { enemies } = room;
  const heroIsSolid = hero.pose !== 'dodge' && hero.pose !== 'dig';
  for (let index = 0; index < enemies.length; index++) {
    const enemy = enemies[index];
    if (enemy.pose === 'hidden') continue;
    if (heroIsSolid && enemy.mode !== 'attack' && overlap(enemy, hero)) {
      if (!standsFirm(enemy)) giveWay(room, enemy, hero);
      giveWay(room, hero, enemy);
    }
    for (let before = 0; before < index; before++) {
      const other = enemies[before];
      if (!overlap(enemy, other) || other.pose === 'hidden') continue;
      if (!standsFirm(enemy)) giveWay(room, enemy, other);
      if (!standsFirm(other)) giveWay(room, other, enemy);
    }
  }
}
