import { CREATURES, isBoss } from '../../content/creatures.ts';
import { ELITES } from '../../content/elites.ts';
import { drawFrom, roundByChance } from '../../core/random.ts';
import { lobAt } from '../combat/impacts.ts';
import { fromEnemy } from '../combat/sources.ts';
import type { Enemy } from '../entities.ts';
import { drop } from '../room/pickups.ts';
import { groundUnder } from '../space/footing.ts';
import { statOf } from '../stats.ts';
import { emit, keepOnly, type World } from '../world.ts';
import { clearMarks } from './modes.ts';
import { mourn } from './squads.ts';

const POINTS_PER_COIN = 24;
const MOST_COINS = 30;
const BOSS_HEARTS = 2;

function payOut(world: World, enemy: Enemy): void {
  const { run } = world;
  const worth = CREATURES[enemy.kind].worth * (enemy.elite ? 2 : 1);
  run.score += worth;
  world.moments.push({ trigger: 'bounty', at: enemy });
  const coins = roundByChance(drawFrom(run.random.loot), (worth * statOf(run.hero, 'fortune')) / POINTS_PER_COIN);
  drop(world, enemy, { kind: 'coin', count: Math.min(coins, MOST_COINS) });
  if (isBoss(enemy.kind)) drop(world, enemy, { kind: 'heart', count: BOSS_HEARTS });
}

function die(world: World, enemy: Enemy): void {
  const { run, room } = world;
  clearMarks(world, enemy);
  emit(world, enemy, { type: 'killed', id: enemy.id, kind: enemy.kind, facing: enemy.facing });
  world.moments.push({ trigger: 'kill', at: enemy });
  run.kills++;
  mourn(room, enemy);
  if (enemy.summoner === null && !enemy.relief) payOut(world, enemy);
  for (const other of room.enemies) if (other.summoner === enemy.id) other.hp = 0;
  const burst = (enemy.elite && ELITES[enemy.elite].burst) || CREATURES[enemy.kind].burst;
  if (burst && !groundUnder(room, enemy).swallows)
    lobAt(world, enemy, { ...burst, at: enemy, source: fromEnemy(run, enemy, burst) });
}

export function clearDead(world: World): void {
  const { enemies } = world.room;
  const dead = enemies.filter(({ hp }) => hp === 0);
  keepOnly(enemies, ({ hp }) => hp > 0);
  for (const enemy of dead) die(world, enemy);
}
