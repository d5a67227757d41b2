import { type BiomeName, biomeAt } from '../content/biomes.ts';
import type { Setup } from '../formats/link.ts';
import { generateFloor } from '../generator/floor.ts';
import type { Floor, Room } from '../generator/layout.ts';
import type { CommonOptions } from '../generator/options.ts';
import type { Params } from '../generator/params/declaration.ts';
import { paramsFor } from '../generator/params/tuning.ts';
import type { Recorder, Step } from '../generator/record.ts';
import { generateRoom } from '../generator/room.ts';

/** What a setup gives, and how the generator came to it. */
export interface Preview {
  setup: Setup;
  params: Readonly<Params>;
  /** A single room is a floor of one, whose doors lead nowhere. */
  floor: Floor;
  index: number;
  room: Room;
  steps: Step[];
  /** What making the room took, with the recording of its steps. */
  milliseconds: number;
}

export function biomeOf({ biome, depth }: Setup): BiomeName {
  return biome ?? biomeAt(depth);
}

export function optionsOf(setup: Setup): CommonOptions {
  return { seed: setup.seed, depth: setup.depth, biome: biomeOf(setup), ...setup.tuning };
}

/** The room of `setup.shape`, exactly as `molespire room` makes it. */
export function singleRoom(setup: Setup, record?: Recorder): Room {
  return generateRoom({ ...optionsOf(setup), ...setup.shape, sketch: setup.sketch, record });
}

function floorOfOne(room: Room, depth: number): Floor {
  const rooms = [{ ...room, cell: { x: 0, y: 0 } }];
  return { seed: room.seed, depth, biome: room.biome, start: 0, exit: 0, rooms };
}

/** A floor with too few rooms for `setup.room` gives its last. */
export function makePreview(setup: Setup): Preview {
  const records: { steps: Step[]; began: number }[] = [];
  const begin = (): unknown => records.push({ steps: [], began: performance.now() });
  const record: Recorder = (step) => (step.type === 'room' ? begin() : records[records.length - 1].steps.push(step));
  if (setup.room === null) begin();
  const single = setup.room === null ? singleRoom(setup, record) : null;
  const floor = single ? floorOfOne(single, setup.depth) : generateFloor({ ...optionsOf(setup), record });
  begin();

  const index = Math.min(setup.room ?? 0, floor.rooms.length - 1);
  return {
    setup: { ...setup, seed: floor.seed, room: single ? null : index },
    params: paramsFor(floor.biome, setup.tuning),
    floor,
    index,
    room: single ?? floor.rooms[index],
    steps: records[index].steps,
    milliseconds: records[index + 1].began - records[index].began,
  };
}

/** For a single room, this is the floor that the same seed and tuning give. */
export function wholeFloor({ setup, floor }: Preview): Floor {
  return setup.room === null ? generateFloor(optionsOf(setup)) : floor;
}
