import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PARAMS } from '../../src/index.ts';
import { markdownTable } from '../support/markdown.ts';

const PAGE = '../../docs/generator.md';

// After changing a declaration, write the table anew with `npx vitest run parameter-table --update`.
test("the manual's table of parameters is the declaration's", async () => {
  const rows = Object.entries(PARAMS).map(([name, param]) => {
    const range =
      'choices' in param
        ? param.choices.join(', ')
        : `${param.min} to ${param.max}${param.step === 1 ? ', whole' : ''}`;
    return [`\`${name}\``, range, String(param.default), param.help];
  });
  const page = readFileSync(new URL(PAGE, import.meta.url), 'utf8');
  const table = /^\| Parameter (.+\n)+/m;
  expect(page).toMatch(table);
  await expect(
    page.replace(table, markdownTable(['Parameter', 'Range', 'Default', 'Effect'], rows)),
  ).toMatchFileSnapshot(PAGE);
});
