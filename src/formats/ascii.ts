import { BIOMES } from '../content/biomes.ts';
import { GROUND_GLYPHS, Ground } from '../content/ground.ts';
import type { PocketKind, PropKind } from '../content/props.ts';
import { isStart } from '../content/room-kinds.ts';
import { GLYPHS, type Point, toRows } from '../core/grid.ts';
import type { AnyRoom } from '../generator/layout.ts';
import { requireLayout } from '../generator/layout-guards.ts';
import { arrange, isFloor, type Layout } from './arrangement.ts';

const PROP_GLYPHS: Readonly<Record<PropKind, string>> = { pillar: 'I', keg: 'K', barrel: 'b', urn: 'u', sack: 's' };
const POCKET_GLYPHS: Readonly<Record<PocketKind, string>> = { water: 'W', lava: 'L', gas: 'G' };

const legendOf = (glyphs: Record<string, string>, noun = ''): string =>
  Object.entries(glyphs)
    .map(([name, glyph]) => `${glyph} ${name}${noun}`)
    .join('   ');

export const ASCII_LEGEND = '# wall   . floor   + door   C chest   > stairs   e enemy   B boss   @ start';

export const DETAILS_LEGEND = [
  '~ water   : chasm   = lava   , growth   - ice   _ paving',
  legendOf(PROP_GLYPHS),
  legendOf(POCKET_GLYPHS, ' pocket'),
];

export interface AsciiOptions {
  /** Also draws ground, props and pockets, and lists squads, raids and rewards below. */
  details?: boolean;
}

function drawRoom(room: AnyRoom, details: boolean): string[] {
  const tiles = details
    ? room.tiles.map((tile, i) => (room.ground[i] === Ground.Plain ? tile : GLYPHS.length + room.ground[i]))
    : room.tiles;
  const rows = toRows({ width: room.width, height: room.height, tiles }, GLYPHS + GROUND_GLYPHS);
  const mark = ({ x, y }: Point, glyph: string): void => {
    rows[y] = rows[y].slice(0, x) + glyph + rows[y].slice(x + 1);
  };
  if (details) {
    for (const prop of room.props) mark(prop, PROP_GLYPHS[prop.kind]);
    for (const pocket of room.pockets) mark(pocket, POCKET_GLYPHS[pocket.kind]);
  }
  for (const enemy of room.enemies) mark(enemy, enemy.kind === BIOMES[room.biome].boss ? 'B' : 'e');
  if (isStart(room) && room.landing) mark(room.landing, '@');
  return rows;
}

function draw(layout: Layout, details: boolean): string {
  if (!isFloor(layout)) return drawRoom(layout, details).join('\n');
  const { height, placed, captions } = arrange(layout);
  const rows = placed.flatMap(({ room, x, y }) =>
    drawRoom(room, details).map((text, row) => ({ text, x, y: y + row })),
  );
  const lines = new Array<string>(height).fill('');
  for (const { text, x, y } of [...captions, ...rows].sort((a, b) => a.x - b.x)) lines[y] = lines[y].padEnd(x) + text;
  return lines.join('\n').replace(/^\n+/, '');
}

function listFight({ enemies, raids, reward }: AnyRoom): string[] {
  return [
    ...enemies.map(({ x, y, kind, followers }) => `squad at ${x},${y}: ${[kind, ...followers].join(' ')}`),
    ...raids.map((wave) => `raid: ${wave.join(' ')}`),
    ...(reward ? [`reward: ${reward}`] : []),
  ];
}

/** One character a tile, with a line break after each row. A floor's rooms lie by cell, each under a caption. */
export function toAscii(layout: Layout, { details = false }: AsciiOptions = {}): string {
  requireLayout('layout', layout, 'room', 'floor');
  if (!details) return `${draw(layout, false)}\n`;
  const fights = isFloor(layout)
    ? layout.rooms.flatMap((room, index) => listFight(room).map((line) => `room ${index} ${line}`))
    : listFight(layout);
  return `${[draw(layout, true), '', ...DETAILS_LEGEND, ...fights].join('\n')}\n`;
}
