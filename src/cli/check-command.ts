import { statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import { counted } from '../core/counted.ts';
import { quote } from '../core/input-error.ts';
import { parseJson } from '../core/json-file.ts';
import { loadDrawing, loadPieces, pieceFrom, sketchFrom } from '../disk/load-pieces.ts';
import { checkFloor, checkRoom } from '../formats/check-layout.ts';
import { floorFromJson } from '../formats/read-layout.ts';
import { splitLines } from '../generator/sketches/drawing.ts';
import { PIECE_KEYS } from '../generator/sketches/piece.ts';
import { isHeading } from '../generator/sketches/sketch.ts';
import { reasonOf } from './failures.ts';
import { examples } from './options.ts';

const MOST_FAULTS_SHOWN = 20;

/** What a file turned out to be, and what is wrong with it. */
interface Verdict {
  what: string;
  faults: string[];
}

const sizeOf = (rows: readonly string[]): string => `${rows[0].length}x${rows.length}`;

function faultsOfLayout(json: unknown): string[] {
  if ('rooms' in Object(json)) return checkFloor(floorFromJson(json));
  return checkRoom(Object(json)).map(({ message }) => message);
}

/** As `--count` writes them, one a line. */
function checkLayoutLines(text: string): Verdict {
  const lines = splitLines('the file', text);
  const faults = lines.flatMap((line) => {
    try {
      return faultsOfLayout(JSON.parse(line.text)).map((fault) => `line ${line.number}: ${fault}`);
    } catch (error) {
      return `line ${line.number}: ${error instanceof SyntaxError ? 'is not valid JSON' : reasonOf(error)}`;
    }
  });
  return { what: counted(lines.length, 'layout'), faults };
}

function checkFile(path: string): Verdict {
  if (statSync(path).isDirectory()) return { what: counted(loadPieces(path, '').length, 'piece'), faults: [] };
  const text = loadDrawing(path);
  if (/^\s*\{.*\}\s*\n\s*\{/.test(text)) return checkLayoutLines(text);
  const json = /^\s*\{/.test(text) ? Object(parseJson(text)) : null;
  if (json && !('layers' in json || 'type' in json)) return { what: '1 layout', faults: faultsOfLayout(json) };
  const hasKeys = json
    ? [json.properties].flat().some((property) => PIECE_KEYS.includes(property?.name))
    : splitLines('the file', text).slice(0, 1).some(isHeading);
  if (!hasKeys && basename(dirname(resolve(path))) !== 'pieces')
    return { what: `a sketch of ${sizeOf(sketchFrom(text))}`, faults: [] };
  const { name, rows } = pieceFrom(text, path);
  return { what: `the piece ${quote(name)}, of ${sizeOf(rows)}`, faults: [] };
}

function runCheck(paths: string[]): void {
  for (const path of paths) {
    let verdict: Verdict;
    try {
      verdict = checkFile(path);
    } catch (error) {
      verdict = { what: '', faults: [reasonOf(error)] };
    }
    const { what, faults } = verdict;
    if (faults.length === 0) process.stdout.write(`${path}: ${what}, with no fault\n`);
    else process.exitCode = 1;
    const unshown = faults.splice(MOST_FAULTS_SHOWN).length;
    if (unshown > 0) faults.push(`and ${counted(unshown, 'more fault')}`);
    for (const fault of faults) process.stderr.write(`error: ${path}: ${fault}\n`);
  }
}

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('check sketches, pieces and layout JSON')
    .argument('<file...>', 'a sketch or a piece, as text or a .tmj; a folder of pieces; or layout JSON')
    .addHelpText('after', examples('room --format sketch --out room.txt', 'check room.txt'))
    .action(runCheck);
}
