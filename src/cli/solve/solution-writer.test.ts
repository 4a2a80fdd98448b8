import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseMoves } from '../../pack/moves.ts';
import { readPackFile } from '../pack-file.ts';
import { Terminal } from '../terminal.ts';
import { miau } from '../testing/miau.ts';
import { scratch, walkPack } from '../testing/scratch.ts';
import { nothingFound } from './finding.ts';
import { SolutionWriter } from './solution-writer.ts';

const BOARD = `['MIAU IS YOU', 'FLAG IS WIN', 'miau . flag']`;

/** Stores these moves as if they had been found for every proof. */
async function write(name, source, moves, meanwhile = (_file) => {}) {
  const path = scratch({ [name]: source });
  const { reading } = await readPackFile(path(name));
  let notes = '';
  const terminal = new Terminal({ out() {}, err: (text) => (notes += text) });
  const writer = await SolutionWriter.open(path(name), reading, reading.pack.proofs, terminal);
  meanwhile(path(name));
  const writing = await writer.write(
    reading.pack.proofs.map(({ id }) => ({ ...nothingFound(id), solution: parseMoves(moves) })),
  );
  expect(readdirSync(path())).toEqual([name]);
  return { ...writing, notes, text: readFileSync(path(name), 'utf8') };
}

test('changes nothing but the solutions, and names the proofs that code computes', async () => {
  const source = (added, replaced) =>
    [
      `\uFEFFconst made = (id) => ({ id, title: 'T', board: ${BOARD} });`,
      `module.exports = { id: 'a', title: 'A', proofs: [`,
      `\t{`,
      `\t\tid: 'new', title: 'T',`,
      `\t\tboard: ${BOARD}, // Flat.`,
      ...added,
      `\t},`,
      `\t{ id: 'old', title: 'T', solution: "${replaced}" /* Slow. */, board: ${BOARD} },`,
      `\tmade('made'),`,
      `] };`,
    ].join('\r\n');
  expect(await write('a.cjs', source([], 'w r r'), 'RR')).toMatchObject({
    text: source([`\t\tsolution: 'RR',`], 'RR'),
    outcomes: ['stored', 'stored', 'unwritable'],
    lines: ['new: stored RR', 'old: stored RR in place of WRR', expect.stringMatching('2 solutions stored')],
    notes: expect.stringMatching(/^made: cannot store a solution/),
    error: expect.stringMatching('the win of made could not be stored'),
  });
});

test('replaces a solution that fails or is longer, and no other', async () => {
  const source = walkPack('a', 'R2', 'R W R', 'W2 R2', 'L', undefined);
  expect(await write('a.json', source, 'WRR')).toMatchObject({
    text: walkPack('a', 'R2', 'R W R', 'WRR', 'WRR', 'WRR'),
    outcomes: ['kept', 'kept', 'stored', 'stored', 'stored'],
  });
});

test('never stores a win that dodges a need', async () => {
  const board = ['MIAU IS YOU . .', 'FLAG IS WIN . .', '. ROCK IS PUSH .', 'miau . . . flag'];
  const proof = { id: 'p', title: 'P', board, needs: { break: 'ROCK IS PUSH' } };
  const proofs = [
    { ...proof, solution: 'RUDR3' },
    { ...proof, id: 'q' },
  ];
  const text = JSON.stringify({ id: 'a', title: 'A', proofs });
  const writing = await write('a.json', text, 'R4');
  expect(writing).toMatchObject({ text, outcomes: ['unfit', 'unfit'] });
  expect(writing.lines[0]).toBe('p: not stored, since the win misses the need to break ROCK IS PUSH');
});

test.each(['{}', ''])('leaves a file that became %j during the search', async (text) => {
  expect(
    await write('a.json', walkPack('a', undefined), 'RR', (file) => writeFileSync(file, text)),
  ).toMatchObject({
    text,
    outcomes: ['unwritable'],
    error: expect.stringMatching('changed during the search'),
  });
});

test('leaves a file whose code would make more of the change', async () => {
  const text = `module.exports = { id: 'a', title: 'A', proofs: [{ id: 'p', title: 'T', board: ${BOARD} }] };
    Object.prototype.toJSON = function () { return this.solution ? { ...this, title: 'Solved' } : this; };`;
  expect(await write('a.cjs', text, 'RR')).toMatchObject({
    text,
    error: expect.stringMatching('another pack'),
  });
});

test('refuses a Keke level set before any search', async () => {
  const file = scratch({
    'a.json': JSON.stringify({ levels: [{ id: 1, ascii: '_____\n_B12_\n_b.._\n_____' }] }),
  })('a.json');
  expect(await miau('solve', file, '--write')).toEqual({
    status: 2,
    out: '',
    err: expect.stringMatching('Keke'),
  });
});
