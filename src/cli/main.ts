#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, type Option } from 'commander';
import { InputError, quote } from '../core/input-error.ts';
import { checkChoice } from '../generator/params/checks.ts';
import { addBotCommand } from './bot-command.ts';
import { addCheckCommand } from './check-command.ts';
import { isClosedPipe } from './failures.ts';
import { addFloorCommand, addRoomCommand } from './layout-commands.ts';
import { addMapCommand } from './map-command.ts';
import { examples, numberOption } from './options.ts';
import { addParamsCommand } from './params-command.ts';
import { addStatsCommand } from './stats-command.ts';
import { addTilesCommand } from './tiles-command.ts';

/** Saves belong to an address, so the port stays the same from one day to the next. */
const DEFAULT_PORT = 6653;

const { version, description } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

const program = new Command('molespire')
  .description(`${description}.\nWith no command, serves the game on this machine and prints its address.`)
  .version(version)
  .configureOutput({ outputError: (text, write) => write(`${text.trim().replace(/\s*\n\s*/g, ' ')}\n`) })
  .enablePositionalOptions();

for (const add of [
  addRoomCommand,
  addFloorCommand,
  addMapCommand,
  addTilesCommand,
  addStatsCommand,
  addCheckCommand,
  addParamsCommand,
  addBotCommand,
])
  add(program);

const portOption = (): Option =>
  numberOption('--port <n>', 'where to serve', { min: 0, max: 65535, step: 1 }).default(DEFAULT_PORT);

async function serveGame({ port }: { port: number }): Promise<void> {
  const { serve } = await import('./serve.ts');
  await serve(port);
}

const serveCommand = program
  .command('serve')
  .description('serve the game, as with no command')
  .addOption(portOption())
  .action(serveGame);

function commandNamed(name: string): Command {
  const names = program.commands.map((each) => each.name());
  return program.commands[names.indexOf(checkChoice('the command', name, names))];
}

// The built-in one answers a misspelt name with the whole help, and never says what was wrong.
program
  .command('help [command]')
  .description('display help for a command')
  .action((name?: string) => (name === undefined ? program : commandNamed(name)).help());

program
  .addOption(portOption())
  .hook('preSubcommand', (_, command) => {
    if (program.getOptionValueSource('port') !== 'cli') return;
    if (command !== serveCommand) throw new InputError('--port', `is for serving the game, not for ${command.name()}`);
    command.setOptionValue('port', program.opts().port);
  })
  .addHelpText('after', examples('', 'room --seed ember', 'floor --depth 3 --out floor.png', 'room --help'))
  // A misspelt command and its options arrive here as arguments, to be refused by name.
  .allowExcessArguments()
  .passThroughOptions()
  .action((flags: { port: number }) => {
    const [typed] = program.args;
    if (typed !== undefined)
      throw new InputError('the command', `must be written ${commandNamed(typed).name()}, not ${quote(typed)}`);
    return serveGame(flags);
  });

function fail(error: unknown): void {
  if (isClosedPipe(error)) process.exit(0);
  // The generator knows the seed by its own name; every other option is checked under its flag.
  const dashes = error instanceof InputError && error.key === 'seed' ? '--' : '';
  program.error(`error: ${dashes}${(error as Error).message}`);
}

process.stdout.on('error', fail);
// Progress that nobody reads any more is no reason to stop the work.
process.stderr.on('error', () => {});
await program.parseAsync().catch(fail);
