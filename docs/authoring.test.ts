import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { miau } from '../src/cli/testing/miau.ts';
import { scratch } from '../src/cli/testing/scratch.ts';
import { LIMITS } from '../src/engine/limits.ts';
import * as pack from '../src/pack/limits.ts';
import { MAX_MOVES } from '../src/pack/moves.ts';
import { RESERVED_WORDS } from '../src/pack/reserved-words.ts';
import { megabytes } from '../src/text/index.ts';
import * as sandbox from '../src/sandbox/limits.ts';
import { MAX_BACKUP_BYTES } from '../src/save/backup.ts';
import { MAX_LINK_BYTES, MAX_LINK_LENGTH } from '../src/save/link-envelope.ts';

const read = (page) => readFileSync(new URL(page, import.meta.url), 'utf8').replaceAll('\r', '');
const blocks = (language) =>
  Array.from(
    read('authoring.md').matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, 'g')),
    (found) => found[1],
  );

test.each([
  ['js', 'pack.cjs', 3],
  ['json', 'pack.json', 1],
])("the guide's %s packs pass, with solutions that win", async (language, name, amount) => {
  expect(blocks(language)).toHaveLength(amount);
  for (const source of blocks(language)) {
    const result = await miau('check', scratch({ [name]: source })(name));
    expect(result).toEqual({
      status: 0,
      err: '',
      out: expect.stringMatching(/(\d) proofs?, \1 of \1 stored/),
    });
  }
});

test('the page on maps has a pack that passes', async () => {
  const [, source] = /```js\n([^]*?)```/.exec(read('maps.md'));
  expect(await miau('check', scratch({ 'moor.cjs': source })('moor.cjs'))).toEqual({
    status: 0,
    err: '',
    out: expect.stringContaining('3 proofs and 1 map, 3 of 3'),
  });
});

test('the guide shows the problem that its mistake gives', async () => {
  const file = scratch({ 'pond.cjs': blocks('js')[0].replace('PUSH', 'PUHS') })('pond.cjs');
  expect((await miau('check', file)).err.replace(file, 'pond.cjs')).toBe(blocks('text')[0]);
});

test('the table of limits has the figures of the code', () => {
  const figure = (amount) => amount.toLocaleString('en');
  const table = /## Limits[^]*?\n## /.exec(read('packs.md'))[0];
  const figures = [
    `${megabytes(pack.MAX_PACK_BYTES)} each`,
    `${megabytes(sandbox.MAX_OUTPUT_BYTES)} each`,
    `${figure(pack.MAX_ENTRIES)} each`,
    `by ${pack.MAX_BOARD_SIDE} cells, and ${figure(pack.MAX_BOARD_PIECES)} pieces`,
    `${pack.MAX_NOUN_LENGTH} characters`,
    `${pack.MAX_OWN_WORDS}, with ${figure(pack.MAX_DEFINITIONS_LENGTH)} characters`,
    `${pack.MAX_MEANING_LENGTH} characters of meaning, ${pack.MAX_BOARD_SIDE} words in a rule, and ${LIMITS.definition} rules`,
    `${figure(MAX_MOVES)} in a solution, and ${figure(pack.MAX_PACK_MOVES)} in a pack`,
    `${megabytes(sandbox.MAX_MEMORY_BYTES)} of memory, ${sandbox.MAX_STACK_BYTES / 1024} KiB of stack`,
    `| ${pack.MAX_REPLAY_MILLISECONDS / 1000} second`,
    `| ${pack.MAX_PROBLEMS}, errors`,
    `${figure(MAX_LINK_LENGTH)} characters, and ${megabytes(MAX_LINK_BYTES)} after`,
    `| ${megabytes(MAX_BACKUP_BYTES)}`,
  ];
  expect(figures.filter((text) => !table.includes(text))).toEqual([]);
});

test('the list of reserved words is that of the code', () => {
  expect(/### Reserved words([^]*?)\.\n/.exec(read('packs.md'))[1].match(/[A-Z]{2,}/g)).toEqual(
    RESERVED_WORDS,
  );
});
