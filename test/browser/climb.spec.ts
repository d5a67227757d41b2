import { opposite, SIDE_BY_NAME } from '../../src/core/sides.ts';
import { STILL } from '../../src/core/vector.ts';
import { Climber, gentleFloor, routeThrough } from './support/climber.ts';
import { expect, test } from './support/test.ts';

test.use({ viewport: { width: 480, height: 320 } });

test('the keyboard goes through a door and back, kills, opens a chest and reaches floor 2', async ({ page }) => {
  const floor = gentleFloor();
  const route = routeThrough(floor);
  const backFrom = ({ door, room }) =>
    floor.rooms[room].doors.find(({ side }) => side === opposite(SIDE_BY_NAME[door.side]).name);
  const climber = new Climber(page);

  await climber.begin(floor.seed);
  const first = climber.state;
  expect(first).toMatchObject({ seed: floor.seed, depth: 1, room: floor.start, enemies: [], kills: 0 });

  await test.step('through a door and back', async () => {
    await climber.leaveBy(route[0].door);
    expect(climber.state.room).toBe(route[0].room);
    await climber.leaveBy(backFrom(route[0]));
    expect(climber.state).toMatchObject({ room: floor.start, rows: first.rows });
  });

  await test.step('a fight for the stairs', async () => {
    for (const { door } of route) await climber.leaveBy(door);
    const { kills, enemies, room, sealed } = climber.state;
    expect({ room, sealed }).toEqual({ room: floor.exit, sealed: true });
    await climber.goTo(
      (state) => state.enemies,
      (state) => !state.sealed,
    );
    expect(climber.state.enemies).toEqual([]);
    expect(climber.state.kills).toBeGreaterThanOrEqual(kills + enemies.length);
  });

  await test.step('a chest', async () => {
    await climber.goTo(
      (state) => state.chests,
      (state) => state.chests.some(({ open }) => open),
    );
  });

  await test.step('the stairs', async () => {
    await climber.goTo(
      () => [floor.rooms[floor.exit].landing],
      ({ depth, rows, player }) => depth === 2 || rows[Math.floor(player.y)][Math.floor(player.x)] === '>',
    );
    // With a prize left in the room, the stairs wait to be asked.
    await climber.hands.walk(STILL);
    await page.keyboard.press('KeyE');
    await climber.frame();
    expect(await climber.frame()).toMatchObject({ screen: 'playing', depth: 2, enemies: [] });
    await expect(page.getByText('Floor 2').first()).toBeVisible();
  });
});
