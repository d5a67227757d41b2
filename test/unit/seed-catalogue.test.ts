import { expect, test } from 'vitest';
import { BIOME_NAMES, generateFloor, generateRoom, PRESETS, toAscii } from '../../src/index.ts';

// The diff of the catalogue shows what a change did to the dungeon. Renew it with `npx vitest run catalogue --update`.
test('the seed catalogue is unchanged', async () => {
  const size = { width: 33, height: 19 };
  const sideBySide = (options: object) => {
    const [left, right] = (['tunnels', 'geomorph'] as const).map((style) =>
      toAscii(generateRoom({ seed: 'ember', style, ...size, ...options }), { details: true })
        .split('\n\n')[0]
        .split('\n'),
    );
    return left
      .map((row, y) => `${row}   ${right[y] ?? ''}`.trimEnd())
      .join('\n')
      .concat('\n');
  };
  const entries = [
    ...BIOME_NAMES.map((biome) => `Seed "ember", ${biome}: tunnels and geomorph\n${sideBySide({ biome })}`),
    `Seed "ember", classic: tunnels and geomorph\n${sideBySide(PRESETS.classic)}`,
    `Seed "0", floor 3\n${toAscii(generateFloor({ seed: '0', depth: 3 }), { details: true })}`,
  ];
  await expect(entries.join('\n')).toMatchFileSnapshot('../fixtures/seed-catalogue.txt');
});
