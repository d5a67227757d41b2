import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { LARGEST_TUNING_FILE, layerTuning, readTuningFile, writeTuningFile } from '../../src/formats/tuning-file.ts';
import { paramsFor } from '../../src/generator/params/tuning.ts';
import { tuningPlugin } from '../../src/tools/tuning-plugin.ts';

const TUNING = { params: { loops: 0.8, fill: 'cave' }, biomes: { crypt: { rooms: 4 } } } as const;
const CLEAN = writeTuningFile(TUNING);
const read = (text: string) => readTuningFile(Buffer.from(text));

test.each([
  ['as written', CLEAN],
  ['with a byte-order mark', `\uFEFF${CLEAN}`],
  ['with CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['without a version', JSON.stringify(TUNING)],
  ['at the size limit', CLEAN.padEnd(LARGEST_TUNING_FILE)],
])('a file reads the same %s', (_, text) => {
  expect(read(text)).toEqual(TUNING);
});

test('every key is optional', () => {
  expect(paramsFor('grotto', read('{}'))).toEqual(paramsFor('grotto'));
});

test.each([
  ['{"parms":{}}', /the file has no key "parms"/],
  ['{"params":{"lops":1}}', /params has no key "lops"/],
  ['{"params":{"__proto__":{}}}', /params has no key "__proto__"/],
  ['{"biomes":{"cript":{}}}', /biomes has no key "cript"/],
  ['{"biomes":{"forge":{"rooms":1}}}', /biomes.forge.rooms must be a whole number from 2 to 30, not 1/],
  ['{"params":{"loops":"0.5"}}', /params.loops must be a number from 0 to 1, not "0.5"/],
  ['{"params":null}', /params must be an object, not null/],
  ['{"version":2,"extra":1}', /version is 2, which needs a newer Molespire/],
  ['{"version":"1"}', /version must be 1, not "1"/],
  ['null', /the file must be an object/],
  [' \n', /the file is empty/],
  ['{\n"params": {\n"loops": 1,\n}\n}', /the file is not valid JSON: .* on line 4 .*no comma after the last entry/],
  ['// mine\n{}', /JSON allows no comments/],
  ['{\n"params": {\n"loops": x\n}\n}', /^the file is not valid JSON: [^\n]+$/],
  [CLEAN.padEnd(LARGEST_TUNING_FILE + 1), /the file must be at most 64 kB/],
])('refusal %# names its cause', (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test('UTF-16 is refused by name', () => {
  expect(() => readTuningFile(Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'))).toThrow(/must be saved as UTF-8/);
});

test('text in place of bytes is refused by name', () => {
  expect(() => readTuningFile('{}' as never)).toThrow('the file must be given as a Uint8Array, not "{}"');
});

test('a damaged file is either read or refused in one line', () => {
  const damage = fc.tuple(fc.nat(CLEAN.length), fc.nat(8), fc.oneof(fc.string(), fc.json()));
  const property = fc.property(damage, ([at, cut, patch]) => {
    try {
      read(CLEAN.slice(0, at) + patch + CLEAN.slice(at + cut));
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toContain('\n');
    }
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("an upper layer's key wins over a lower layer's entry for one biome", () => {
  const layered = layerTuning(TUNING, { params: { rooms: 9 }, biomes: { forge: { loops: 0 } } });
  expect(paramsFor('crypt', layered)).toMatchObject({ rooms: 9, loops: 0.8 });
  expect(paramsFor('forge', layered)).toMatchObject({ rooms: 9, loops: 0, fill: 'cave' });
});

async function buildWith(tuning: string) {
  const root = mkdtempSync(join(tmpdir(), 'molespire-tuning-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  mkdirSync(join(root, 'assets'));
  writeFileSync(join(root, 'assets/tuning.json'), tuning);
  writeFileSync(
    join(root, 'index.html'),
    '<script type="module">import t from "virtual:tuning"; console.log(t)</script>',
  );
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [tuningPlugin()],
    build: { write: false },
  });
  return output[0].code;
}

test('the build takes in assets/tuning.json', async () => {
  expect(await buildWith('\uFEFF{"params":{"loops":0.8125}}')).toMatch(/loops:0?\.8125/);
});

test.each([
  ['{"params":{"lops":1}}', /assets\/tuning.json: params has no key "lops"/],
  ['{"biomes":{"crypt":{"widestOpen":1}}}', /assets\/tuning.json: widestOpen .* in the crypt/],
])('the build fails by name on %s', async (tuning, message) => {
  await expect(buildWith(tuning)).rejects.toThrow(message);
});
