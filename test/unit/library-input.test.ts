import { expect, test } from 'vitest';
import {
  floorToJson,
  generateFloor,
  generateRoom,
  InputError,
  measureRoom,
  readTuningFile,
  roomToJson,
  toAscii,
} from '../../src/index.ts';

const [room, floor] = [generateRoom({ seed: 'ember' }), generateFloor({ seed: 'ember' })];

const GIVEN = {
  'a room': room,
  'a floor': floor,
  "a room's JSON": roomToJson(room),
  "a floor's JSON": floorToJson(floor),
  'an object': {},
  'a list': floor.rooms,
  '"a room"': 'a room',
  null: null,
  undefined: undefined,
};

test.each([
  ['toAscii', toAscii, ['a room', 'a floor']],
  ['measureRoom', measureRoom, ['a room']],
  ['roomToJson', roomToJson, ['a room']],
  ['floorToJson', floorToJson, ['a floor']],
])('%s says what it was given in place of its layout', (_, take, takes) => {
  for (const [name, value] of Object.entries(GIVEN).filter(([name]) => !takes.includes(name))) {
    expect(() => take(value)).toThrow(InputError);
    expect(() => take(value)).toThrow(`returns, not ${name}`);
  }
});

test('the case of a choice matters no more in a tuning file or an option than on the command line', () => {
  const file = { params: { fill: 'Cave' }, biomes: { crypt: { fill: 'HALLS' } } };
  expect(readTuningFile(Buffer.from(JSON.stringify(file)))).toEqual({
    params: { fill: 'cave' },
    biomes: { crypt: { fill: 'halls' } },
  });
  expect(generateRoom({ seed: 'ember', style: 'Geomorph', biome: 'Crypt', params: { fill: 'Cave' } })).toEqual(
    generateRoom({ seed: 'ember', style: 'geomorph', biome: 'crypt', params: { fill: 'cave' } }),
  );
});
