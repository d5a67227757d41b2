import type { Attack } from '../../content/creatures.ts';
import { STILL, towards } from '../../core/vector.ts';
import type { Enemy } from '../entities.ts';
import { face } from '../gaits/stride.ts';
import { moveOf } from '../moves/moves.ts';
import { newId } from '../state.ts';
import { emit, type World } from '../world.ts';
import { clearMarks, setMode } from './modes.ts';
import { seesHero } from './senses.ts';

/** Whatever it is doing, an attacker is in plain view for the last 400 ms. */
const PLAIN_WARNING = 24;
/** An aim that follows the hero takes longer, and holds still for the last 200 ms. */
const TRACKING = { longer: 14, lock: 12 };

/** An elite follows the hero with every attack that has a direction. */
function tracks(enemy: Enemy, attack: Attack): boolean {
  return moveOf(attack).aimed === true && (attack.tracks === true || enemy.elite !== null);
}

export function windUp(world: World, enemy: Enemy, attack: Attack): void {
  const { run, hero } = world;
  const move = moveOf(attack);
  const duration = attack.windup + (tracks(enemy, attack) ? TRACKING.longer : 0);
  setMode(enemy, 'windup', duration);
  enemy.facing = towards(enemy, hero);
  enemy.push = { ...STILL };
  enemy.glide = { ...STILL };
  enemy.struck = [];
  enemy.detour = [];
  const look = attack.deep ? 'quake' : move.look;
  for (const shape of move.mark(world, enemy, attack)) {
    run.telegraphs.push({ id: newId(run), look, shape, age: 0, duration, owner: enemy.id, impact: null });
  }
  emit(world, enemy, { type: 'windup', id: enemy.id, kind: enemy.kind, move: attack.move });
}

/** One step of a wind-up. The last lets the attack go. */
export function holdWindup(world: World, enemy: Enemy, attack: Attack): void {
  const move = moveOf(attack);
  const marks = world.run.telegraphs.filter(({ owner }) => owner === enemy.id);
  for (const mark of marks) mark.age++;
  if (enemy.timer >= TRACKING.lock && tracks(enemy, attack) && seesHero(world, enemy, Infinity)) {
    face(enemy, towards(enemy, world.hero));
    const shapes = move.mark(world, enemy, attack);
    for (const [index, mark] of marks.entries()) mark.shape = shapes[index];
  }
  if (enemy.timer <= PLAIN_WARNING) enemy.pose = 'windup';
  if (enemy.timer > 0) return;
  const shapes = marks.map(({ shape }) => shape);
  const { id, kind } = enemy;
  clearMarks(world, enemy);
  emit(world, enemy, { type: 'strike', id, kind, move: attack.move, shape: move.sweeps ? shapes[0] : null });
  setMode(enemy, 'attack', move.release(world, enemy, { attack, shapes }));
}
