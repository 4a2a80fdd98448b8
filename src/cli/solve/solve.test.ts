import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { parseMoves } from '../../pack/moves.ts';
import { solutionFailure } from '../../pack/solution.ts';
import { packOf } from '../../pack/testing/pack-of.ts';
import { runCli } from '../program.ts';
import { miau } from '../testing/miau.ts';
import { scratch } from '../testing/scratch.ts';

const walk = { id: 'walk', board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau . flag'], solution: 'L' };
const stuck = { id: 'stuck', board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau . rock'] };
const spell = {
  id: 'spell',
  board: ['MIAU IS YOU . .', 'FLAG IS . WIN miau', '. . flag . .'],
  needs: { make: 'flag is win' },
};

/** A field of loose words and rocks, with far too many positions to visit and the flag in its far corner. */
function field(id, lastRule) {
  const rows = Array.from({ length: 40 }, (_, y) =>
    Array.from({ length: 40 }, (_, x) =>
      x % 3 === 1 && y % 3 === 2 ? ['rock', 'ROCK', 'IS', 'MOVE', 'MIAU'][(x + y) % 5] : '.',
    ),
  );
  rows[0].splice(0, 12, ...`MIAU IS YOU FLAG IS WIN ROCK IS PUSH ${lastRule}`.split(' '));
  rows[3][0] = 'miau';
  rows[39][39] = 'flag';
  return { id, board: rows.map((row) => row.join(' ')) };
}
const roomy = field('roomy', '. . .');
const endless = field('endless', 'FLAG IS DEFEAT');

function fileOf(...proofs) {
  const pack = { id: 'a', title: 'A', proofs: proofs.map((proof) => ({ title: 'T', ...proof })) };
  return scratch({ 'a.json': JSON.stringify(pack) })('a.json');
}

test('prints results in the order of the pack, whichever finishes first', async () => {
  const { status, out, err } = await miau('solve', fileOf(endless, walk), '--time', '1', '--jobs', '2');
  expect(out).toMatch(
    /^endless: time ran out, after [\d,]+ states?\nwalk: solved in 2 moves.*: RR\n( .*\n)+$/,
  );
  expect(err).toMatch(/^(\d of 2 proofs solved.* states? a second\n){2,}$/);
  expect(err).toMatch(/1 of 2 proofs solved, 1 not solved; .*\n$/);
  expect(status).toBe(3);
});

test('gives JSON, and faults a pack with an unsolvable proof', async () => {
  const { status, out } = await miau('solve', fileOf(walk, stuck), '--shortest', '--jobs', '1', '--json');
  const rest = { states: expect.any(Number), seconds: expect.any(Number), suggestedNeeds: [] };
  const win = {
    solution: 'RR',
    sentences: { changes: [], uses: ['MIAU IS YOU', 'FLAG IS WIN'], sifted: true },
  };
  const never = expect.arrayContaining([
    expect.objectContaining({ kind: 'goal-absent', rule: 'FLAG IS WIN' }),
  ]);
  expect(JSON.parse(out).proofs).toEqual([
    {
      id: 'walk',
      result: 'solved',
      ...win,
      idea: 0,
      shortest: true,
      ideas: [{ stored: false, ...win }],
      ...rest,
    },
    { id: 'stuck', result: 'unsolvable', solution: null, shortest: false, ideas: [], never, ...rest },
  ]);
  expect(status).toBe(1);
});

test('says when memory runs out', async () => {
  const { status, out } = await miau('solve', fileOf(endless), '--memory', '1', '--time', '50', '--json');
  expect(JSON.parse(out).proofs).toMatchObject([{ result: 'out-of-memory', solution: null }]);
  expect(status).toBe(3);
});

test('passes one proof whose need cannot be dodged', async () => {
  expect(
    await miau('solve', fileOf(stuck, spell), '--proof', 'spell', '--shortcuts', '--shortest'),
  ).toMatchObject({
    status: 0,
    out: 'spell: solved in 3 moves, the shortest: LDL\n  idea: makes FLAG IS WIN\n    uses MIAU IS YOU\n  a win that does not make FLAG IS WIN: none exists\n',
  });
});

test('faults a pack with a shortcut, and gives its moves', async () => {
  const file = fileOf({ ...walk, solution: 'W10 RR', needs: { break: 'FLAG IS WIN' } });
  const { status, out } = await miau('solve', file, '--shortcuts', '--json');
  expect(JSON.parse(out).proofs[0].shortcuts).toMatchObject([
    { avoid: { break: 'FLAG IS WIN' }, result: 'found', solution: 'RR', idea: 0, sentences: { changes: [] } },
    { maxMoves: 6, result: 'found', solution: 'RR', idea: 0, sentences: { changes: [] } },
  ]);
  expect(status).toBe(1);
});

test('refuses an unknown proof and a bad pack', async () => {
  expect(await miau('solve', fileOf(walk), '--proof', 'run')).toMatchObject({ status: 2, out: '' });
  const { status, out } = await miau('solve', fileOf(), '--json');
  expect(JSON.parse(out).problems).toHaveLength(1);
  expect(status).toBe(1);
});

test('an interruption keeps the best win so far, and stores it', async () => {
  let out = '';
  const file = fileOf(roomy, walk);
  const args = ['solve', file, '--write', '--shortest', '--jobs', '1', '--time', '50', '--json'];
  const status = await runCli(args, {
    out: (text) => (out += text),
    err: (text) => text.includes('1 of 2 proofs solved (1 still open), 1 to go') && process.emit('SIGINT'),
    columns: () => 80,
  });
  const [first, second] = JSON.parse(out).proofs;
  expect(first).toMatchObject({ result: 'solved', shortest: false });
  expect(
    solutionFailure(packOf(roomy.board.join('\n')).proofs[0].level, parseMoves(first.solution)),
  ).toBeUndefined();
  expect(second).toMatchObject({ result: 'interrupted', solution: null, states: 0, write: 'no-win' });
  expect(parseMoves(JSON.parse(readFileSync(file, 'utf8')).proofs[0].solution).join('')).toBe(first.solution);
  expect(status).toBe(130);
});

test('Ctrl-C ends the process, after it prints every proof', async () => {
  const args = ['solve', fileOf(walk, endless, stuck), '--jobs', '1', '--time', '600'];
  const child = spawn(process.execPath, [
    '--import',
    'tsx',
    join(import.meta.dirname, '../main.ts'),
    ...args,
  ]);
  onTestFinished(() => void child.kill('SIGKILL'));
  const out = text(child.stdout);
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([130, null]);
  expect(await out).toMatch(
    /^walk: solved.*\n( .*\n)+endless: interrupted.*\nstuck: interrupted, after 0 states\n$/,
  );
});
