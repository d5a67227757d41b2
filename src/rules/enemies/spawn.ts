import { CREATURES, type CreatureKind } from '../../content/creatures.ts';
import { ELITES, type EliteTrait } from '../../content/elites.ts';
import type { Point } from '../../core/grid.ts';
import { STILL } from '../../core/vector.ts';
import { healthScale } from '../difficulty.ts';
import type { Enemy, Post } from '../entities.ts';
import { nearestFit } from '../space/terrain.ts';
import { newId, type RoomState, type Run } from '../state.ts';

interface Spawning {
  kind: CreatureKind;
  at: Point;
  elite?: EliteTrait | null;
  summoner?: number | null;
  post?: Post | null;
}

/** Adds a sleeping enemy to a room, as near to the given place as its body fits. */
export function spawnEnemy(
  run: Run,
  room: RoomState,
  { kind, at, elite = null, summoner = null, post = null }: Spawning,
): Enemy {
  const { health, radius } = CREATURES[kind];
  const hp = Math.round(health * healthScale(run.depth) * (elite ? ELITES[elite].health : 1));
  const { x, y } = nearestFit(room, { x: at.x, y: at.y, radius });
  const enemy: Enemy = {
    id: newId(run),
    x,
    y,
    radius,
    kind,
    elite,
    hp,
    maxHp: hp,
    facing: { x: 0, y: 1 },
    push: { ...STILL },
    glide: { ...STILL },
    pose: 'idle',
    mode: 'asleep',
    timer: 0,
    attack: -1,
    guarding: false,
    phase: 0,
    statuses: [],
    mercy: 0,
    poise: 0,
    struck: [],
    detour: [],
    summoner,
    post: post && { ...post },
    relief: false,
  };
  room.enemies.push(enemy);
  return enemy;
}
