export { BIOME_NAMES, type BiomeName } from './content/biomes.ts';
export type { BossKind, EnemyKind } from './content/creatures.ts';
export { Ground } from './content/ground.ts';
export type { PocketKind, PropKind } from './content/props.ts';
export type { RewardKind } from './content/rewards.ts';
export type { RoomKind } from './content/room-kinds.ts';
export { type Point, type Rect, type Size, Tile } from './core/grid.ts';
export { InputError } from './core/input-error.ts';
export type { SideName } from './core/sides.ts';
export { type AsciiOptions, toAscii } from './formats/ascii.ts';
export { checkRoom, type Fault } from './formats/check-layout.ts';
export { type FloorJson, type FloorRoomJson, floorToJson, type RoomJson, roomToJson } from './formats/layout-json.ts';
export { floorFromJson, roomFromJson } from './formats/read-layout.ts';
export { toSketch } from './formats/sketch.ts';
export { type TiledMap, type TiledOptions, toTiled } from './formats/tiled.ts';
export { readTiledPiece, readTiledSketch } from './formats/tiled-reader.ts';
export { readTuningFile } from './formats/tuning-file.ts';
export { FIGURES, type FigureName, type Figures, measureRoom } from './generator/figures.ts';
export { type FloorOptions, generateFloor } from './generator/floor.ts';
export type { Fill, FillName } from './generator/geomorphs/fills/fills.ts';
export { BUILT_IN_FILLS, type FillOption } from './generator/geomorphs/fills/mix.ts';
export { Cell, type GeomorphTile } from './generator/geomorphs/tile.ts';
export { geomorphTile, type TileJson, type TileOptions } from './generator/geomorphs/tile-set.ts';
export type { Door, Floor, FloorRoom, PlacedPiece, Pocket, Prop, Room, RoomStyle, Spawn } from './generator/layout.ts';
export { generateMap, type MapOptions } from './generator/map.ts';
export { LIMITS } from './generator/options.ts';
export {
  type ChoiceParam,
  DEFAULT_PARAMS,
  type NumberParam,
  PARAMS,
  type ParamName,
  type Params,
} from './generator/params/declaration.ts';
export { PRESETS, type PresetName, type Tuning } from './generator/params/presets.ts';
export { BIOME_PRESETS } from './generator/params/tuning.ts';
export type { SpawnEntry } from './generator/population/spawns.ts';
export type { Recorder, Step } from './generator/record.ts';
export { type Region, type RegionKind, regionsOf } from './generator/regions.ts';
export { generateRoom, type RoomOptions } from './generator/room.ts';
export { SketchError } from './generator/sketches/drawing.ts';
export { LETTERS, type Letter } from './generator/sketches/letters.ts';
export { type Piece, pieceToText, readPiece } from './generator/sketches/piece.ts';
export { readSketch } from './generator/sketches/sketch.ts';
