import type { Command } from 'commander';
import { ASCII_LEGEND, DETAILS_LEGEND } from '../formats/ascii.ts';
import { numberIn } from '../formats/values.ts';
import { generateFloor } from '../generator/floor.ts';
import { generateRoom } from '../generator/room.ts';
import { shapeFrom } from './authored.ts';
import { type ExportFlags, exportLayouts, exportOptions } from './export.ts';
import { examples, type SettingFlags, type ShapeFlags, settingOptions, shapeOptions, withOptions } from './options.ts';
import { settingFrom } from './tuning.ts';

export const LEGEND = `\nIn ASCII:\n  ${ASCII_LEGEND}\nWith --details:\n  ${DETAILS_LEGEND.join('\n  ')}`;

export function addRoomCommand(program: Command): void {
  withOptions(program.command('room'), [...settingOptions(), ...shapeOptions('NWES'), ...exportOptions()])
    .description('generate a room')
    .addHelpText('after', LEGEND)
    .addHelpText(
      'after',
      examples(
        'room --seed ember --size 31x19 --doors NS',
        'room --style geomorph --set fill=halls --format json',
        'room --format sketch --out room.txt',
        'room --sketch room.txt --out room.png',
        'room --count 24 --out sheet.png',
      ),
    )
    .action(async (flags: SettingFlags & ShapeFlags & ExportFlags, command: Command) => {
      const options = { ...shapeFrom(flags, command), ...(await settingFrom(flags)) };
      await exportLayouts(flags, (seed) => generateRoom({ seed, ...options }));
    });
}

export function addFloorCommand(program: Command): void {
  withOptions(program.command('floor'), [...settingOptions(), ...exportOptions()])
    .description('generate a floor, as the game does')
    .option('--room <index>', 'only this room of the floor, counted from 0')
    .addHelpText('after', LEGEND)
    .addHelpText(
      'after',
      examples(
        'floor --seed ember --depth 3',
        'floor --seed ember --room 2 --out room.png',
        'floor --format tiled --out floor.tmj',
      ),
    )
    .action(async (flags: SettingFlags & ExportFlags & { room?: string }) => {
      const options = await settingFrom(flags);
      await exportLayouts(flags, (seed) => {
        const floor = generateFloor({ seed, ...options });
        if (flags.room === undefined) return floor;
        return floor.rooms[numberIn({ min: 0, max: floor.rooms.length - 1, step: 1 })('--room', flags.room)];
      });
    });
}
