import { BIOMES } from '../content/biomes.ts';
import { isStart } from '../content/room-kinds.ts';
import { type Point, toRows } from '../core/grid.ts';
import type { Room } from '../generator/layout.ts';
import { requireLayout } from '../generator/layout-guards.ts';
import { arrange, isFloor, type Layout } from './arrangement.ts';

export const ASCII_LEGEND = '# wall   . floor   + door   C chest   > stairs   e enemy   B boss   @ start';

function drawRoom(room: Room): string[] {
  const rows = toRows(room);
  const mark = ({ x, y }: Point, glyph: string): void => {
    rows[y] = rows[y].slice(0, x) + glyph + rows[y].slice(x + 1);
  };
  for (const enemy of room.enemies) mark(enemy, enemy.kind === BIOMES[room.biome].boss ? 'B' : 'e');
  if (isStart(room) && room.landing) mark(room.landing, '@');
  return rows;
}

/** One character a tile, with a line break after each row. A floor's rooms lie by cell, each under a caption. */
export function toAscii(layout: Layout): string {
  requireLayout('layout', layout, 'room', 'floor');
  if (!isFloor(layout)) return `${drawRoom(layout).join('\n')}\n`;
  const { height, placed, captions } = arrange(layout);
  const rows = placed.flatMap(({ room, x, y }) => drawRoom(room).map((text, row) => ({ text, x, y: y + row })));
  const lines = new Array<string>(height).fill('');
  for (const { text, x, y } of [...captions, ...rows].sort((a, b) => a.x - b.x)) lines[y] = lines[y].padEnd(x) + text;
  return `${lines.join('\n').replace(/^\n+/, '')}\n`;
}
