import type { Command } from 'commander';
import { BIOME_NAMES, type BiomeName } from '../content/biomes.ts';
import { writeTuningFile } from '../formats/tuning-file.ts';
import { PARAM_GROUPS, PARAM_NAMES, PARAMS, type Params } from '../generator/params/declaration.ts';
import { checkTuning, paramsFor } from '../generator/params/tuning.ts';
import {
  choiceOption,
  examples,
  formatOf,
  type OutputFlags,
  outputOptions,
  type TuningFlags,
  tuningOptions,
  withOptions,
} from './options.ts';
import { openOutput } from './output.ts';
import { table } from './table.ts';
import { tuningFrom } from './tuning.ts';

const FORMATS = { table: [], json: [], tuning: ['.json'] } as const;

interface ParamsFlags extends TuningFlags, OutputFlags<keyof typeof FORMATS> {
  biome: BiomeName;
}

function paramsTable(values: Params, biome: BiomeName): string {
  const rows = PARAM_GROUPS.flatMap((group) => [
    ['', '', '', '', ''],
    [group, 'range', 'default', biome, ''],
    ...PARAM_NAMES.filter((name) => PARAMS[name].group === group).map((name) => {
      const param = PARAMS[name];
      const range = 'choices' in param ? 'a name' : `${param.min} to ${param.max}${param.step === 1 ? ', whole' : ''}`;
      const help = 'choices' in param ? `${param.help} One of ${param.choices.join(', ')}.` : param.help;
      return [`  ${name}`, range, String(param.default), String(values[name]), help];
    }),
  ]);
  return table(rows.slice(1));
}

async function describeParams(flags: ParamsFlags): Promise<string> {
  const tuning = await tuningFrom(flags);
  const format = formatOf(flags, FORMATS);
  if (format === 'tuning') return writeTuningFile(checkTuning(tuning));
  const values = paramsFor(flags.biome, tuning);
  if (format === 'table') return paramsTable(values, flags.biome);
  const described = PARAM_NAMES.map((name) => [name, { ...PARAMS[name], value: values[name] }]);
  return `${JSON.stringify(Object.fromEntries(described))}\n`;
}

export function addParamsCommand(program: Command): void {
  withOptions(program.command('params'), [
    choiceOption('--biome <name>', 'whose values to show', BIOME_NAMES).default(BIOME_NAMES[0]),
    ...outputOptions(FORMATS),
    ...tuningOptions(),
  ])
    .description("list the generator's parameters, or save a tuning file")
    .addHelpText(
      'after',
      examples('params --biome crypt', 'params --preset classic --set loops=0.3 --format tuning --out mine.json'),
    )
    .action(async (flags: ParamsFlags) => openOutput(flags.out).write([await describeParams(flags)]));
}
