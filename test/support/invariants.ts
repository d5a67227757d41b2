import { isBorder } from '../../src/core/grid.ts';
import { lengthOf } from '../../src/core/vector.ts';
import { fits } from '../../src/rules/space/terrain.ts';
import { type Run, roomOf } from '../../src/rules/state.ts';

/** What is wrong with the present room, in words. It is quick enough to ask after every step. */
export function faultsIn(run: Run): string[] {
  const { hero } = run;
  const room = roomOf(run);
  const faults = [];
  for (const body of [hero, ...room.enemies, ...room.pickups]) {
    if (!fits(room, body, body.pose === 'dig' ? 0 : body.radius) || !Number.isFinite(body.x + body.y))
      faults.push(`${body.kind ?? 'the hero'} is in a wall`);
  }
  for (const { kind = 'the hero', hp, maxHp, facing } of [hero, ...room.enemies]) {
    if (!Number.isInteger(hp) || hp < 0 || hp > maxHp) faults.push(`${kind} has ${hp} health`);
    if (!(Math.abs(lengthOf(facing) - 1) < 1e-6)) faults.push(`${kind} faces nowhere`);
  }
  for (const { owner } of run.telegraphs) {
    const marker = room.enemies.find(({ id }) => id === owner);
    if (owner !== null && marker?.mode !== 'windup') faults.push('a mark has outlived its wind-up');
  }
  if (hero.coins < 0 || hero.charges < 0 || hero.charges > hero.maxCharges) faults.push('the purse is out of range');
  if (room.sealed && room.enemies.length === 0) faults.push('an empty room is sealed');
  if (room.rubble.some(({ x, y }) => isBorder(room, x, y))) faults.push('the border is breached');
  if (run.shots.length + run.hazards.length + run.telegraphs.length > 400) faults.push('the air is too full to read');
  return faults;
}
