// What the generator promises, checked from layout JSON alone, with none of the generator's code.
import type { FloorJson, RoomJson } from '../../src/index.ts';

const WAYS = [
  { bit: 1, back: 8, dx: 0, dy: -1 },
  { bit: 2, back: 4, dx: -1, dy: 0 },
  { bit: 4, back: 2, dx: 1, dy: 0 },
  { bit: 8, back: 1, dx: 0, dy: 1 },
];

/** A room as one string, framed in spaces so that no step needs a bounds check. */
export class Chart {
  readonly stride: number;
  readonly text: string;
  readonly steps: number[];

  constructor(rows: string[]) {
    this.stride = rows[0].length + 2;
    const frame = ' '.repeat(this.stride);
    this.text = `${frame} ${rows.join('  ')} ${frame}`;
    this.steps = WAYS.map(({ dx, dy }) => dy * this.stride + dx);
  }

  isOpen = (at: number) => this.text[at] === '.' || this.text[at] === '+' || this.text[at] === '>';
  place = ({ x, y }: { x: number; y: number }) => (y + 1) * this.stride + x + 1;

  find(glyphs: string) {
    const found = [];
    for (let at = 0; at < this.text.length; at++) if (glyphs.includes(this.text[at])) found.push(at);
    return found;
  }

  /** Steps from the nearest start to each place reached. */
  walk(starts: number[], { may = this.isOpen, most = Infinity } = {}) {
    const walked = new Map(starts.map((at) => [at, 0]));
    walked.forEach((far, at) => {
      if (far === most) return;
      for (const step of this.steps) if (may(at + step) && !walked.has(at + step)) walked.set(at + step, far + 1);
    });
    return walked;
  }

  /** Whether an open square of this side has its top left corner here. */
  fits(at: number, side: number) {
    for (let y = 0; y < side; y++)
      for (let x = 0; x < side; x++) if (!this.isOpen(at + y * this.stride + x)) return false;
    return true;
  }
}

const broken = (promises: Record<string, boolean>) => Object.keys(promises).filter((promise) => !promises[promise]);

function edges({ rows }: RoomJson) {
  const column = (x: number) => rows.map((row) => row.at(x)).join('');
  return [rows[0], column(0), column(-1), rows[rows.length - 1]];
}

const DEADLY = /[:=]/;

/** The room as a walker sees it, with deadly ground and props as wall. */
function footingOf({ rows, ground, props }: RoomJson): Chart {
  const safe = rows.map((row, y) => [...row].map((glyph, x) => (DEADLY.test(ground[y][x]) ? '#' : glyph)));
  for (const { x, y } of props) safe[y][x] = '#';
  return new Chart(safe.map((row) => row.join('')));
}

/** The pairs of door tiles that a route two tiles wide joins, as text that can be compared. */
function widelyJoined(chart: Chart): string {
  const doors = chart.find('+');
  const isWide = (at: number) => chart.fits(at, 2);
  const squaresOver = (at: number) => [at, at - 1, at - chart.stride, at - chart.stride - 1].filter(isWide);
  const groups = doors.map(() => -1);
  doors.forEach((door, n) => {
    if (groups[n] >= 0) return;
    const reached = chart.walk(squaresOver(door), { may: isWide });
    doors.forEach((other, m) => {
      if (squaresOver(other).some((at) => reached.has(at))) groups[m] = n;
    });
  });
  return groups.join();
}

function groundFaults(room: RoomJson, chart: Chart): string[] {
  const footing = footingOf(room);
  const soil = new Chart(room.ground);
  const safe = footing.find('.+>');
  const around = (at: number) =>
    [-chart.stride, 0, chart.stride].flatMap((row) => [at + row - 1, at + row, at + row + 1]);
  const fronts = chart.find('C').flatMap((at) => chart.steps.map((step) => at + step).filter(chart.isOpen));
  const spots = [...room.traps, ...room.pedestals, ...(room.landing ? [room.landing] : [])].map(chart.place);
  const props = room.props.map(chart.place);
  const pockets = room.pockets.map(chart.place);
  const laden = [...pockets, ...[...room.ore, ...room.torches].map(chart.place)];
  const doors = chart.find('+');
  const byDoors = chart.walk(doors, { may: (at) => chart.text[at] !== ' ', most: 5 });
  return broken({
    'ground lies on floor': soil.find('~:=,-_').every((at) => chart.text[at] === '.'),
    'all safe floor can be reached on foot': footing.walk(safe.slice(0, 1)).size === safe.length,
    'ground and props leave each route two tiles wide': widelyJoined(footing) === widelyJoined(chart),
    'nothing deadly or solid is by a place where one must stand': [...doors, ...spots, ...fronts]
      .flatMap(around)
      .every((at) => footing.text[at] === chart.text[at]),
    'squads stand on safe floor': room.enemies.every((post) => footing.isOpen(chart.place(post))),
    'lava is beside no water, ice, growth or prop': soil
      .find('=')
      .flatMap(around)
      .every((at) => !'~-,'.includes(soil.text[at]) && !props.includes(at)),
    'each prop has a tile of plain floor':
      new Set(props).size === props.length && props.every((at) => chart.text[at] === '.' && soil.text[at] === '.'),
    'a pocket is alone in an inner wall that faces safe floor': pockets.every(
      (at) =>
        chart.text[at] === '#' &&
        laden.indexOf(at) === laden.lastIndexOf(at) &&
        chart.steps.every((step) => chart.text[at + step] !== ' ') &&
        chart.steps.some((step) => footing.isOpen(at + step)),
    ),
    'no lava pocket is by a door': room.pockets.every((at) => at.kind !== 'lava' || !byDoors.has(chart.place(at))),
    'quiet rooms and lairs have no deadly ground':
      !['start', 'treasure', 'shop', 'boss'].includes(room.kind) || !DEADLY.test(room.ground.join('')),
  });
}

/** The promises that hold at any setting, as far as the room breaks them. */
export function roomFaults(room: RoomJson): string[] {
  const chart = new Chart(room.rows);
  const open = chart.find('.+>');
  const spawns = room.enemies.map(chart.place);
  const standing = [...spawns, ...[...room.traps, ...room.pedestals].map(chart.place)];
  const faults = broken({
    'each side in the mask has one door, and is otherwise wall': edges(room).every((edge, n) =>
      (room.mask & WAYS[n].bit ? /^#+\++#+$/ : /^#+$/).test(edge),
    ),
    'doors lie on the border': chart.find('+').length === edges(room).join('').replaceAll('#', '').length,
    'every walkable tile can be reached': chart.walk(open.slice(0, 1)).size === open.length,
    'a chest is open on exactly one side': chart
      .find('C')
      .every((at) => chart.steps.filter((step) => chart.isOpen(at + step)).length === 1),
    'enemies, traps and pedestals stand on plain floor': standing.every((at) => chart.text[at] === '.'),
    'no two enemies share a tile': new Set(spawns).size === spawns.length,
    'torches and ore are in walls': [...room.torches, ...room.ore].every((at) => chart.text[chart.place(at)] === '#'),
    'the landing is walkable': room.landing === null || chart.isOpen(chart.place(room.landing)),
  });
  return [...faults, ...groundFaults(room, chart)];
}

/** The further promises of the shipped tuning. */
export function shippedRoomFaults(room: RoomJson): string[] {
  const chart = new Chart(room.rows);
  const open = chart.find('.+>');
  const doors = chart.find('+');
  const spawns = room.enemies.map(chart.place);
  const isNear = (starts: number[], most: number, others: number[]) => {
    const walked = chart.walk(starts, { most });
    return others.some((at) => walked.has(at));
  };
  const squaresOver = (at: number) => [at, at - 1, at - chart.stride, at - chart.stride - 1];
  const isWide = (at: number) => chart.fits(at, 2);
  const wide = chart.walk(squaresOver(doors[0]).filter(isWide), { may: isWide });
  const isOrdinary = !['treasure', 'shop', 'boss'].includes(room.kind);
  return [
    ...roomFaults(room),
    ...broken({
      'a route two tiles wide joins the doors': doors.every((door) => squaresOver(door).some((at) => wide.has(at))),
      'at least 15% is walkable': open.length >= 0.15 * room.rows.length * room.rows[0].length,
      'tunnels hold no open square wider than 7':
        room.style !== 'tunnels' || !isOrdinary || !open.some((at) => chart.fits(at, 8)),
      'enemies are 6 steps from a door': !isNear(doors, 5, spawns),
      'squads are 6 steps apart': spawns.every((at, n) => !isNear([at], 5, spawns.slice(n + 1))),
    }),
  ];
}

/** How many doors lie between the start and each room that can be reached. */
function doorsFromStart({ rooms, start }: FloorJson) {
  const passed = new Map([[start, 0]]);
  passed.forEach((count, index) => {
    const { cell, mask } = rooms[index];
    for (const { bit, back, dx, dy } of WAYS) {
      if (!(mask & bit)) continue;
      const next = rooms.findIndex((room) => room.cell.x === cell.x + dx && room.cell.y === cell.y + dy);
      if (next < 0 || !(rooms[next].mask & back)) throw new Error(`A door of room ${index} has no door behind it.`);
      if (!passed.has(next)) passed.set(next, count + 1);
    }
  });
  return passed;
}

export function floorFaults(floor: FloorJson, faultsOfRoom = roomFaults): string[] {
  const { rooms, start, exit } = floor;
  const passed = doorsFromStart(floor);
  return [
    ...rooms.flatMap((room, index) => faultsOfRoom(room).map((fault) => `room ${index}: ${fault}`)),
    ...broken({
      'every room can be reached': passed.size === rooms.length,
      'the exit is the farthest room': exit !== start && passed.get(exit) === Math.max(...passed.values()),
      'the exit alone has stairs': rooms.every(({ rows }, index) => rows.join('').includes('>') === (index === exit)),
      'the start is safe':
        rooms[start].enemies.length + rooms[start].traps.length === 0 &&
        rooms[start].props.every(({ kind }) => kind !== 'keg'),
    }),
  ];
}

/** The depth of the deepest dead end that holds nothing. A dead end is what a cut across a passage parts from the doors. */
export function deepestEmptyDeadEnd(room: RoomJson): number {
  const chart = new Chart(room.rows);
  const finds = [
    ...chart.find('+'),
    ...[...room.enemies, ...room.props, ...(room.landing ? [room.landing] : [])].map(chart.place),
    ...[...chart.find('C'), ...room.ore.map(chart.place)].flatMap((at) => chart.steps.map((step) => at + step)),
  ];
  const isFind = new Set(finds);
  let deepest = 0;
  for (const first of chart.find('.')) {
    for (const along of [1, chart.stride]) {
      const cut: number[] = [];
      for (let at = first; chart.isOpen(at); at += along) cut.push(at);
      if (chart.isOpen(first - along) || cut.length > 3 || cut.some((at) => isFind.has(at))) continue;
      const may = (at: number) => chart.isOpen(at) && !cut.includes(at);
      const served = chart.walk(finds.filter(may), { may });
      const beyond = chart.walk(cut, { may: (at) => may(at) && !served.has(at) });
      deepest = Math.max(deepest, ...beyond.values());
    }
  }
  return deepest;
}
