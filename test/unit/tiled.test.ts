import { describe, expect, test } from 'vitest';
import { blankPicture, paintPicture, pixelAt, stamp } from '../../src/art/picture.ts';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { GROUNDS } from '../../src/content/ground.ts';
import { opposite, SIDE_BY_NAME } from '../../src/core/sides.ts';
import { loadArt } from '../../src/disk/load-art.ts';
import { createRoomPainter, roomArtOf } from '../../src/formats/paint-room.ts';
import { toTiled } from '../../src/formats/tiled.ts';
import { tiledFilesOf } from '../../src/formats/tiled-files.ts';
import { generateFloor } from '../../src/generator/floor.ts';
import { generateRoom } from '../../src/generator/room.ts';

const art = roomArtOf(loadArt());
const detailsOf = ({ properties }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

describe.each(BIOME_NAMES)('a floor of the %s', (biome) => {
  const floor = generateFloor({ seed: 'tiled "<&>"', depth: 9, biome });
  const { map: text, picture } = tiledFilesOf(art, floor, 'tiles.png');
  const map = JSON.parse(text);
  const objectsOf = (layer: string) => map.layers.find(({ name }) => name === layer).objects;

  test('uses only tiles of its tileset', () => {
    for (const { data } of map.layers.filter(({ type }) => type === 'tilelayer')) {
      expect(data).toHaveLength(map.width * map.height);
      expect(data.filter((gid) => !(gid >= 0 && gid <= map.tilesets[0].tilecount))).toEqual([]);
    }
    expect(detailsOf(map)).toEqual({ seed: floor.seed, biome, depth: 9 });
  });

  test('draws each room as the game does, with nothing of the sketch showing', () => {
    const tileOf = (gid: number) => {
      const {
        firstgid,
        columns,
        margin,
        spacing,
        tilewidth: side,
      } = map.tilesets.findLast((set) => set.firstgid <= gid);
      const [left, top] = [(gid - firstgid) % columns, Math.floor((gid - firstgid) / columns)].map(
        (lane) => margin + lane * (side + spacing),
      );
      return paintPicture({ width: side, height: side }, (x, y) => pixelAt(picture, left + x, top + y));
    };
    for (const room of [floor.rooms[0], floor.rooms[2], floor.rooms[floor.exit]]) {
      const drawn = blankPicture({ width: room.width * 16, height: room.height * 16 }, art.ink);
      for (const { data = [], objects = [] } of toTiled(room).layers) {
        for (const [i, gid] of data.entries())
          if (gid) stamp(drawn, tileOf(gid), { x: (i % room.width) * 16, y: Math.floor(i / room.width) * 16 });
        for (const { gid, x, y, height } of objects) if (gid) stamp(drawn, tileOf(gid), { x, y: y - height });
      }
      const { pixels } = createRoomPainter(art)(room);
      expect(drawn.pixels.filter((pixel, i) => pixel !== pixels[i]).length).toBe(0);
    }
  });

  test('gives each wall the properties and the terrain that its neighbours call for', () => {
    const [{ tiles, wangsets }] = map.tilesets;
    const room = floor.rooms[2];
    const isWall = (x: number, y: number) => x < 0 || x >= room.width || !room.tiles[y * room.width + x];
    const clockwise = [
      [0, -1],
      [1, -1],
      [1, 0],
      [1, 1],
      [0, 1],
      [-1, 1],
      [-1, 0],
      [-1, -1],
    ];
    const walls = [
      ...toTiled(room)
        .layers.find(({ name }) => name === 'walls')
        .data.entries(),
    ].filter(([, gid]) => gid);
    expect(walls.length).toBeGreaterThan(30);
    for (const [index, gid] of walls) {
      const [x, y] = [index % room.width, Math.floor(index / room.width)];
      const wanted = clockwise.map(([dx, dy]) =>
        Number(isWall(x + dx, y) && isWall(x, y + dy) && isWall(x + dx, y + dy)),
      );
      const { wangid = new Array(8).fill(0) } = wangsets[0].wangtiles.find(({ tileid }) => tileid === gid - 1) ?? {};
      expect(wangid).toEqual(wanted);
      expect(detailsOf(tiles.find(({ id }) => id === gid - 1))).toEqual({ sketch: '#', collides: true });
    }
  });

  test('numbers its objects without gap or repeat', () => {
    const ids = map.layers.flatMap(({ objects = [] }) => objects.map(({ id }) => id)).sort((a, b) => a - b);
    expect(ids).toEqual(Array.from({ length: map.nextobjectid - 1 }, (_, n) => n + 1));
  });

  test('has every squad, chest, prop, pocket and tile of ground where its room has it', () => {
    for (const [index, room] of floor.rooms.entries()) {
      const origin = objectsOf('rooms')[index];
      const found = (layer: string, type?: string) =>
        objectsOf(layer)
          .filter((object) => detailsOf(object).room === index && (!type || object.type === type))
          .map((object) => ({ ...object, x: (object.x - origin.x) / 16, y: (object.y - origin.y) / 16 }));
      const placed = ({ x, y, name }) => ({ x, y, kind: name || undefined });
      const squadOf = (object) => ({ ...placed(object), followers: detailsOf(object).followers.match(/\w+/g) ?? [] });
      expect(found('enemies').map(squadOf)).toEqual(room.enemies);
      expect(found('chests').map(placed)).toEqual(room.chests);
      expect(found('props', 'prop').map(placed)).toEqual(room.props);
      expect(found('props', 'pocket').map(placed)).toEqual(room.pockets);
      const { raids, reward } = detailsOf(origin);
      expect([raids.match(/\w+/g) ?? [], reward || null]).toEqual([room.raids.flat(), room.reward]);

      const ground = new Uint8Array(room.ground.length);
      for (const { type, x, y, width } of found('areas')) {
        const start = y * room.width + x;
        ground.fill(
          GROUNDS.findIndex(({ name }) => name === type),
          start,
          start + width / 16,
        );
      }
      expect(ground).toEqual(room.ground);
    }
  });

  test('joins each door to the facing door of the next cell, and back', () => {
    const doors = objectsOf('doors');
    expect(doors).toHaveLength(floor.rooms.flatMap((room) => room.doors).length);
    for (const door of doors) {
      const here = detailsOf(door);
      const target = doors.find(({ id }) => id === here.target);
      const there = detailsOf(target);
      const side = SIDE_BY_NAME[here.side];
      const { x, y } = floor.rooms[here.room].cell;
      expect(floor.rooms[there.room].cell).toEqual({ x: x + side.dx, y: y + side.dy });
      expect([here.leadsTo, there.leadsTo, there.side]).toEqual([target.name, door.name, opposite(side).name]);
    }
  });

  test('leaves the doors of a room on its own unlinked', () => {
    const { layers } = toTiled(floor.rooms[0]);
    const doors = layers.find(({ name }) => name === 'doors').objects;
    expect(doors.map(detailsOf)).toEqual(floor.rooms[0].doors.map(({ side }) => ({ room: 0, side })));
  });
});

test("an enemy from the caller's own table has its rectangle and no sprite", () => {
  const room = generateRoom({ seed: 'ember', spawns: [{ kind: 'dragon', weight: 1 }] });
  const count = (map, layer: string) => map.layers.find(({ name }) => name === layer).objects.length;
  expect(count(toTiled(room), 'enemies')).toBeGreaterThan(0);
  expect(count(toTiled(room), 'sprites')).toBe(count(toTiled({ ...room, enemies: [] }), 'sprites'));
});
