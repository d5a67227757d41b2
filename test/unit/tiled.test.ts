import { describe, expect, test } from 'vitest';
import { BIOME_NAMES } from '../../src/content/biomes.ts';
import { GROUNDS } from '../../src/content/ground.ts';
import { opposite, SIDE_BY_NAME } from '../../src/core/sides.ts';
import { loadArt } from '../../src/disk/load-art.ts';
import { biomeTileset, roomArtOf } from '../../src/formats/paint-room.ts';
import { toTiledMap } from '../../src/formats/tiled.ts';
import { generateFloor } from '../../src/generator/floor.ts';

const art = loadArt();
const detailsOf = ({ properties }) => Object.fromEntries(properties.map(({ name, value }) => [name, value]));

describe.each(BIOME_NAMES)('a floor of the %s', (biome) => {
  const floor = generateFloor({ seed: 'tiled "<&>"', depth: 9, biome });
  const { picture, ...geometry } = biomeTileset(roomArtOf(art), biome);
  const tileset = { ...geometry, image: 'tiles.png', width: picture.width, height: picture.height };
  const map = JSON.parse(toTiledMap(floor, tileset));
  const objectsOf = (layer: string) => map.layers.find(({ name }) => name === layer).objects;

  test('uses only tiles of its tileset', () => {
    for (const { data } of map.layers.filter(({ type }) => type === 'tilelayer')) {
      expect(data).toHaveLength(map.width * map.height);
      expect(data.filter((gid) => !(gid >= 0 && gid <= map.tilesets[0].tilecount))).toEqual([]);
    }
    expect(detailsOf(map)).toEqual({ seed: floor.seed, biome, depth: 9 });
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
    const { layers } = JSON.parse(toTiledMap(floor.rooms[0], tileset));
    const doors = layers.find(({ name }) => name === 'doors').objects;
    expect(doors.map(detailsOf)).toEqual(floor.rooms[0].doors.map(({ side }) => ({ room: 0, side })));
  });
});
