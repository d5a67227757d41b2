import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { BIOME_NAMES, type BiomeName } from '../content/biomes.ts';
import type { Size } from '../core/grid.ts';
import { LONGEST_SEED } from '../core/seed.ts';
import { numberIn, oneOf, type Parser, parseAssignment, parseDoors, parsePath, parseSize } from '../formats/values.ts';
import { ROOM_STYLES, type RoomStyle } from '../generator/layout.ts';
import { LIMITS } from '../generator/options.ts';
import type { NumberRange } from '../generator/params/checks.ts';
import type { Params } from '../generator/params/declaration.ts';
import { PRESETS, type PresetName } from '../generator/params/presets.ts';
import { DEFAULT_ROOM } from '../generator/room.ts';
import { COUNT_RANGE } from '../generator/seed-series.ts';
import { failure } from './failures.ts';

const DEFAULT_SEED = 'molespire';

export interface TuningFlags {
  preset?: PresetName;
  params?: string;
  set?: Partial<Params>;
}

export interface SettingFlags extends TuningFlags {
  seed: string;
  depth: number;
  biome?: BiomeName;
  pieces?: string;
}

export interface ShapeFlags {
  style: RoomStyle;
  size: Size;
  doors?: number;
  sketch?: string;
}

export const LOOKS = ['art', 'plan', 'moles'] as const;
export type LookName = (typeof LOOKS)[number];

export interface PictureFlags {
  count?: number;
  look?: LookName;
}

export function option<T>(flags: string, help: string, parse: Parser<T>): Option {
  return new Option(flags, help).argParser((text) => parse(flags.split(' ')[0], text));
}

export function numberOption(flags: string, help: string, range: NumberRange): Option {
  return option(flags, `${help}, ${range.min} to ${range.max}`, numberIn(range));
}

export function choiceOption(flags: string, help: string, choices: readonly string[]): Option {
  return option(flags, `${help}: ${choices.join(', ')}`, oneOf(choices));
}

export const countOption = (): Option => numberOption('--count <k>', 'use the seeds SEED-1 to SEED-K', COUNT_RANGE);

/** A command's formats, each with the endings of `--out` that choose it. The first is the default. */
export type Formats<Name extends string> = Readonly<Record<Name, readonly string[]>>;

export interface OutputFlags<Name extends string> {
  format?: Name;
  out?: string;
}

export function outputOptions(formats: Formats<string>): Option[] {
  const names = Object.keys(formats);
  return [
    choiceOption('--format <name>', `by default ${names[0]}, or what --out ends in`, names),
    option('--out <file>', 'write here instead of to standard output', parsePath),
  ];
}

/** Whoever names a file so expects more than plain text. Any other ending, such as .txt or .map, gets the default. */
const NOT_PLAIN_TEXT =
  /^\.(png|jpe?g|gif|webp|avif|bmp|tiff?|svg|pdf|tm[jx]|ts[jx]|xml|html?|jsonl?|ndjson|ya?ml|[ct]sv|xlsx?|zip|gz)$/;

/** `--format`, or else what the ending of `--out` asks for. */
export function formatOf<Name extends string>({ format, out = '' }: OutputFlags<Name>, formats: Formats<Name>): Name {
  const names = Object.keys(formats) as Name[];
  const ending = extname(out).toLowerCase();
  const chosen = format ?? names.find((name) => formats[name].includes(ending));
  if (chosen || !NOT_PLAIN_TEXT.test(ending)) return chosen ?? names[0];
  const endings = ['.txt', ...names.flatMap((name) => formats[name])].join(', ');
  throw failure('--out', out, `this command writes no ${ending}; end it in one of ${endings}, or give --format`);
}

export function tuningOptions(): Option[] {
  return [
    choiceOption('--preset <name>', 'start from a built-in tuning', Object.keys(PRESETS)),
    option('--params <file>', 'read a tuning file, which wins over the preset', parsePath),
    new Option('--set <name=value>', 'set one parameter, which wins over both; may be repeated').argParser(
      (text, earlier: Partial<Params> | undefined) => ({ ...earlier, ...parseAssignment('--set', text) }),
    ),
  ].map((each) => each.helpGroup('Tuning:'));
}

export function settingOptions(): Option[] {
  return [
    new Option('--seed <text>', `up to ${LONGEST_SEED} characters`).default(DEFAULT_SEED),
    numberOption('--depth <n>', "the floor's number", LIMITS.depth).default(1),
    choiceOption('--biome <name>', "override the depth's biome", BIOME_NAMES),
    option('--pieces <folder>', 'also place the pieces in this folder', parsePath),
    ...tuningOptions(),
  ];
}

export function shapeOptions(defaultDoors: string): Option[] {
  const { style, width, height } = DEFAULT_ROOM;
  const { min, max } = LIMITS.side;
  return [
    choiceOption('--style <name>', 'how the room is carved', ROOM_STYLES).default(style),
    option('--size <WxH>', `in tiles, each side ${min} to ${max}`, parseSize).default(
      { width, height },
      `${width}x${height}`,
    ),
    option('--doors <sides>', `any of N, W, E and S (default: ${defaultDoors})`, parseDoors),
    option('--sketch <file>', 'complete this sketch, which gives the size', parsePath),
  ];
}

export function withOptions(command: Command, options: readonly Option[]): Command {
  for (const each of options) command.addOption(each);
  return command;
}

export function examples(...commands: string[]): string {
  return `\nExamples:\n${commands.map((command) => `  molespire ${command}`.trimEnd()).join('\n')}`;
}
