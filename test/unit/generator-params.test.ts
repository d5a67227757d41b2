import { describe, expect, test } from 'vitest';
import { isWalkable, tileAt } from '../../src/core/grid.ts';
import { paramsFor } from '../../src/generator/params/tuning.ts';
import {
  type Floor,
  Ground,
  generateFloor,
  generateRoom,
  InputError,
  PARAMS,
  type ParamName,
  type Params,
  type Room,
} from '../../src/index.ts';
import { figure, manyRooms, mean } from '../support/rooms.ts';

/** Corners of rock for each walkable tile. */
function corners(room: Room) {
  let count = 0;
  for (let y = 0; y < room.height; y++) {
    for (let x = 0; x < room.width; x++) {
      const open = [0, 1, 2, 3].filter((n) => isWalkable(tileAt(room, x + (n & 1), y + (n >> 1))));
      count += open.length % 2;
    }
  }
  return count / figure('tiles')(room);
}

function nearestPair({ enemies }: Room) {
  return Math.min(
    ...enemies.flatMap((a, n) => enemies.slice(n + 1).map((b) => Math.abs(a.x - b.x) + Math.abs(a.y - b.y))),
  );
}

const inRooms =
  (measure: (room: Room) => number, fixed: Partial<Params> = {}, style: Room['style'] = 'tunnels') =>
  (params: Partial<Params>) =>
    mean(manyRooms(60, { style, params: { ...fixed, ...params } }).map(measure));
const onFloor = (measure: (floor: Floor) => number) => (params: Partial<Params>) =>
  measure(generateFloor({ seed: 'params', depth: 13, params }));

const tilesOf = (laid: number) => inRooms(({ ground }) => ground.filter((tile) => tile === laid).length);
const propsOf = (wanted: string) => inRooms(({ props }) => props.filter(({ kind }) => kind === wanted).length);

function tilesLaid(params: Partial<Params>) {
  let count = 0;
  generateRoom({ seed: 'params', style: 'geomorph', params, record: ({ type }) => (count += Number(type === 'tile')) });
  return count;
}

function spreadOfShare(params: Partial<Params>) {
  const shares = manyRooms(60, { params }).map(figure('share'));
  return mean(shares.map((share) => Math.abs(share - mean(shares))));
}

/** For each parameter, a figure that its help says it raises or lowers. */
const EFFECTS: Record<Exclude<ParamName, 'fill'>, ['raises' | 'lowers', (params: Partial<Params>) => number]> = {
  corridorWidth: ['raises', inRooms(figure('largest'), { chambers: 0 })],
  wallMargin: ['lowers', inRooms(figure('share'), { dugShare: 0.6 })],
  straightness: ['lowers', inRooms(corners, { chambers: 0, roundness: 0 })],
  dugShare: ['raises', inRooms(figure('share'))],
  widestOpen: ['raises', inRooms(figure('largest'), { corridorWidth: 1 })],
  chambers: ['raises', inRooms(figure('chambers'))],
  loops: ['raises', inRooms(figure('loops'))],
  deadEnds: [
    'raises',
    inRooms((room) => room.props.length, { clutterRate: 0.01, chestRate: 0, enemyDensity: 0, loops: 0 }),
  ],
  roundness: ['raises', inRooms(corners)],
  roughness: ['raises', inRooms(corners)],
  tileSize: ['lowers', tilesLaid],
  fillDensity: ['lowers', inRooms(figure('share'), {}, 'geomorph')],
  enemyDensity: ['raises', inRooms(figure('enemies'))],
  enemySpacing: ['raises', inRooms(nearestPair)],
  water: ['raises', tilesOf(Ground.Water)],
  chasm: ['raises', tilesOf(Ground.Chasm)],
  lava: ['raises', tilesOf(Ground.Lava)],
  growth: ['raises', tilesOf(Ground.Growth)],
  ice: ['raises', tilesOf(Ground.Ice)],
  paving: ['raises', tilesOf(Ground.Paving)],
  squadBudget: ['raises', inRooms(figure('bodies'))],
  raidRate: ['raises', inRooms(({ raids }) => raids.length)],
  kegRate: ['raises', propsOf('keg')],
  pillarRate: ['raises', propsOf('pillar')],
  pocketRate: ['raises', inRooms(figure('pockets'))],
  clutterRate: ['raises', propsOf('sack')],
  chestRate: ['raises', inRooms(figure('chests'))],
  trapRate: ['raises', inRooms(({ traps }) => traps.length)],
  oreRate: ['raises', inRooms(({ ore }) => ore.length)],
  rooms: ['raises', onFloor(({ rooms }) => rooms.length)],
  extraRooms: ['raises', onFloor(({ rooms }) => rooms.length)],
  geomorphShare: ['lowers', onFloor(({ rooms }) => rooms.filter(({ style }) => style === 'tunnels').length)],
  variety: ['raises', spreadOfShare],
};

test.each(Object.entries(EFFECTS))('%s has the effect that its help describes', (name, [way, measure]) => {
  const { min, max } = PARAMS[name as keyof typeof EFFECTS];
  const [low, high] = (way === 'raises' ? [min, max] : [max, min]).map((value) => measure({ [name]: value }));
  expect(high).toBeGreaterThan(low * 1.15);
});

test('later tuning wins: the preset, then params, then the biome entry', () => {
  expect(paramsFor('forge').corridorWidth).toBe(3);
  const tuning = { params: { corridorWidth: 1 }, biomes: { crypt: { corridorWidth: 3 } } };
  expect(paramsFor('forge', tuning).corridorWidth).toBe(1);
  expect(paramsFor('crypt', tuning).corridorWidth).toBe(3);
});

describe('bad options are refused by name', () => {
  test.each([
    [{ width: 8 }, 'width must be a whole number from 9 to 512, not 8'],
    [{ height: 513 }, 'height must be'],
    [{ width: 20.5 }, 'width must be a whole number'],
    [{ mask: 0 }, 'mask must be'],
    [{ depth: Number.NaN }, 'depth must be'],
    [{ depth: 1_000_001 }, 'depth must be'],
    [{ style: 'cave' }, 'style must be one of tunnels, geomorph'],
    [{ seed: '  ' }, 'seed must be 1 to 64 characters'],
    [{ seed: 'x'.repeat(65) }, 'seed must be 1 to 64 characters'],
    [{ seed: 7 }, 'seed must be text'],
    [{ widht: 20 }, 'has no key "widht"'],
    [{ params: { loop: 1 } }, 'params has no key "loop"'],
    [{ biomes: { forge: { loop: 1 } } }, 'biomes.forge has no key "loop"'],
    [{ record: true }, 'record must be a function, not true'],
    [{ params: { loops: '1' } }, 'params.loops must be a number from 0 to 1'],
    [{ params: { corridorWidth: 3, widestOpen: 2 } }, 'widestOpen must be at least corridorWidth'],
  ])('%j', (options, message) => {
    const generate = () => generateRoom({ seed: 'bad', ...options } as never);
    expect(generate).toThrow(InputError);
    expect(generate).toThrow(message);
  });
});
