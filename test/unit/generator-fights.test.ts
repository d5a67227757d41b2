import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ENEMIES } from '../../src/content/enemies.ts';
import { GROUNDS } from '../../src/content/ground.ts';
import { GLYPHS, isBorder, type Point, pointAt, Tile, tileAt } from '../../src/core/grid.ts';
import { createRandom } from '../../src/core/random.ts';
import { SIDES } from '../../src/core/sides.ts';
import { composeSquad } from '../../src/generator/population/squads.ts';
import { planRaid } from '../../src/generator/tunnels/raid.ts';
import { BIOME_NAMES, generateFloor, generateRoom, type Room } from '../../src/index.ts';
import { anyRoomOptions } from '../support/any-settings.ts';
import { mean } from '../support/rooms.ts';

const roomsAt = (depth: number) =>
  Array.from({ length: 30 }, (_, n) => generateFloor({ seed: `fight-${n}`, depth }).rooms).flat();
const fightsAt = (depth: number) => roomsAt(depth).filter(({ reward }) => reward);
const tilesWhere = (room: Room, holds: (index: number) => unknown) =>
  [...room.tiles.keys()].filter(holds).map((i) => pointAt(room, i));
const floorOf = (room: Room) => tilesWhere(room, (i) => room.tiles[i] === Tile.Floor);
const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);
const shareOf = <T>(items: T[], holds: (item: T) => boolean) => mean(items.map((item) => Number(holds(item))));
const costOf = (squad: string[]) => squad.reduce((sum, kind) => sum + ENEMIES[kind].squad.cost, 0);

describe.each([2, 5, 8, 11])('the fights of floor %i', (depth) => {
  const rooms = fightsAt(depth);
  const posts = rooms.flatMap((room) => room.enemies.map((post) => ({ room, post })));

  test('have 2 or 3 squads, mostly of 3 to 7', () => {
    expect(posts.length / rooms.length).toBeGreaterThan(2);
    expect(posts.length / rooms.length).toBeLessThan(3.3);
    expect(shareOf(posts, ({ post }) => post.followers.length >= 2 && post.followers.length <= 6)).toBeGreaterThan(0.8);
  });

  test('stand by deadly ground, with a keg or a pillar in reach', () => {
    const isByEdge = ({ room, post }) =>
      tilesWhere(room, (i) => GROUNDS[room.ground[i]].deadly).some((tile) => distance(tile, post) <= 3);
    const hasWeapon = ({ room, post }) =>
      room.props.some((prop) => ['keg', 'pillar'].includes(prop.kind) && distance(prop, post) <= 4);
    expect(shareOf(posts, isByEdge)).toBeGreaterThan(0.7);
    expect(shareOf(posts, hasWeapon)).toBeGreaterThan(0.8);
  });

  test('leave most of the floor fit to burrow in', () => {
    const hard = rooms.map(
      (room) => tilesWhere(room, (i) => GROUNDS[room.ground[i]].hard).length / floorOf(room).length,
    );
    expect(mean(hard)).toBeLessThan(0.25);
  });

  test('are raided three times in five, and twice only higher up', () => {
    expect(Math.abs(shareOf(rooms, ({ raids }) => raids.length > 0) - 0.6)).toBeLessThan(0.12);
    expect(Math.max(...rooms.map(({ raids }) => raids.length))).toBe(depth > 5 ? 2 : 1);
  });
});

test('a lair has kegs and pillars, and a treasury urns', () => {
  const rooms = [3, 6, 9, 12].flatMap(roomsAt);
  const kindsIn = (wanted: string) =>
    new Set(
      rooms
        .filter(({ kind }) => kind === wanted)
        .map(({ props }) => [...new Set(props.map(({ kind }) => kind))].sort().join()),
    );
  expect([kindsIn('boss'), kindsIn('treasure')]).toEqual([new Set(['keg,pillar']), new Set(['urn'])]);
});

test.each(BIOME_NAMES)("a squad of the %s is of the biome's own, and spends most of its budget", (biome) => {
  const random = createRandom('squads', biome);
  for (const budget of [4, 5, 7, 10]) {
    const squads = Array.from({ length: 100 }, () => composeSquad(biome, budget, random));
    expect(squads.flat().filter((kind) => !ENEMIES[kind].squad.biomes[biome])).toEqual([]);
    expect(Math.max(...squads.map(costOf))).toBeLessThanOrEqual(budget);
    expect(mean(squads.map(costOf))).toBeGreaterThan(0.8 * budget);
  }
});

test('squads grow with depth, up to the summit', () => {
  const cost = (depth: number) =>
    mean(
      Array.from({ length: 40 }, (_, n) => generateRoom({ seed: `cost-${n}`, depth, biome: 'crypt' }).enemies)
        .flat()
        .map(({ kind, followers }) => costOf([kind, ...followers])),
    );
  expect(cost(15)).toBeGreaterThan(1.7 * cost(1));
  expect(cost(1000)).toBeCloseTo(cost(15), 0);
});

describe("a raider's tunnel", () => {
  const raid = (room: Room, mouths = floorOf(room)) =>
    planRaid(room, {
      mouths,
      keptOut: [...room.pockets, ...room.ore, ...room.torches],
      random: createRandom(room.seed, 'raid'),
    });

  test('runs one tile wide through inner rock, and meets the open at its end alone', () => {
    const property = fc.property(anyRoomOptions, (options) => {
      const room = generateRoom(options);
      const mouths = floorOf(room).filter((_, n) => n % 3 === 0);
      const tunnel = raid(room, mouths);
      if (tunnel.length === 0) return;
      expect(tunnel.length >= 4 && tunnel.length <= 12).toBe(true);
      expect(mouths.some((mouth) => distance(mouth, tunnel.at(-1)) === 1)).toBe(true);
      tunnel.forEach((tile, n) => {
        const touched = tunnel.flatMap((other, m) => (distance(other, tile) <= 1 ? [m - n] : []));
        const open = SIDES.map(({ dx, dy }) => tileAt(room, tile.x + dx, tile.y + dy)).filter(
          (each) => each !== Tile.Wall,
        );
        expect(touched).toEqual([-1, 0, 1].filter((step) => tunnel[n + step]));
        expect(open).toEqual(n === tunnel.length - 1 ? [Tile.Floor] : []);
        expect(tileAt(room, tile.x, tile.y) === Tile.Wall && !isBorder(room, tile.x, tile.y)).toBe(true);
        expect([...room.pockets, ...room.ore, ...room.torches].some((kept) => distance(kept, tile) === 0)).toBe(false);
      });
    });
    fc.assert(property, { seed: 5, numRuns: 200 });
  });

  test.each([2, 5, 8, 11])('is found in nearly every fight of floor %i', (depth) => {
    expect(shareOf(fightsAt(depth), (room) => raid(room).length > 0)).toBeGreaterThan(0.9);
  });

  test('takes the first mouth that has rock enough behind it', () => {
    const rows = ['##########', '#..#######', '#..#######', '#..#######', '##########'];
    const room = { width: 10, height: 5, tiles: Uint8Array.from(rows.join(''), (glyph) => GLYPHS.indexOf(glyph)) };
    const plan = (mouths: Point[]) => planRaid(room, { mouths, keptOut: [], random: createRandom('mouths', '') });
    const thin = { x: 1, y: 2 };
    expect(plan([thin])).toEqual([]);
    expect(plan([thin, { x: 2, y: 3 }, { x: 2, y: 1 }]).at(-1)).toEqual({ x: 3, y: 3 });
  });
});
