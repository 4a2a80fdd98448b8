import { describe, expect, test } from 'vitest';
import { miau } from './testing/miau.ts';
import { scratch, walkPack } from './testing/scratch.ts';

test.each([[[]], [['play']], [['new']], [['render']], [['export']], [['check']], [['run']], [['solve']]])(
  '%j has help',
  async (command) => {
    const { status, out } = await miau(...command, '--help');
    expect(status).toBe(0);
    expect(out).toContain(['Usage: miau', ...command].join(' '));
  },
);

test.each([
  [[], 'Usage: miau'],
  [['dance'], "unknown command 'dance'"],
  [['check'], "missing required argument 'pack'"],
  [['check', 'no-such.cjs', '--json'], 'cannot read no-such.cjs: there is no such file'],
  [['check', 'licenses'], 'cannot read licenses: it is a folder'],
  [['run', 'a.json'], '--proof'],
  [['run', 'a.json', '--proof', 'p0', '--moves', 'R999999999'], 'more than 100,000 moves'],
  [['solve', 'a.json', '--time', '0'], 'A time is a number of seconds'],
  [['solve', 'a.json', '--time', '5m'], 'A time is a number of seconds'],
  [['solve', 'a.json', '--jobs', '0'], 'The number of jobs is a whole number'],
  [['solve', 'a.json', '--memory', '1GB'], 'Memory in MB is a whole number'],
  [['play', '--port', '70000'], 'A port is a whole number'],
])('%j is a wrong call', async (args, message) => {
  expect(await miau(...args)).toEqual({ status: 2, out: '', err: expect.stringContaining(message) });
});

describe('check', () => {
  test('passes a pack whose stored solutions win', async () => {
    const file = scratch({ 'a.json': walkPack('a', 'R2', undefined) })('a.json');
    const out = `${file}: 2 proofs, 1 of 1 stored solutions win, 1 without one\n`;
    expect(await miau('check', file)).toEqual({ status: 0, out, err: '' });
  });

  test('fails a solution that does not win on its last move', async () => {
    const file = scratch({ 'a.json': walkPack('a', 'R2', 'R', 'R3', undefined) })('a.json');
    const { status, out } = await miau('check', file, '--json');
    const problem = { file, column: 16, severity: 'error', excerptOffset: 12 };
    expect(status).toBe(1);
    expect(JSON.parse(out)).toEqual({
      maps: [],
      proofs: [
        { id: 'p0', solution: 'wins', moves: 2 },
        { id: 'p1', solution: 'fails', moves: 1 },
        { id: 'p2', solution: 'fails', moves: 3 },
        { id: 'p3', solution: 'none', moves: 0 },
      ],
      problems: [
        {
          ...problem,
          line: 25,
          excerpt: '"solution": "R"',
          code: 'solution-falls-short',
          message: 'the solution of "p1" does not win after its 1 move',
        },
        {
          ...problem,
          line: 36,
          excerpt: '"solution": "R3"',
          code: 'solution-wins-early',
          message: 'the solution of "p2" wins early, on move 2 of 3',
        },
      ],
    });
  });

  test.each([
    [`[{ break: 'flag is win' },\n{ make: 'rock is win' }]`, [[3, 1, 'make ROCK IS WIN']]],
    [`{ make: 'flag is win' }`, [[2, 8, 'make FLAG IS WIN']]],
    [`{ break: 'flag is win' }`, []],
  ])('places each need of %s that the solution misses', async (needs, missed) => {
    const proof = JSON.stringify({
      id: 'p',
      title: 'P',
      board: ['MIAU IS YOU . .', '. . . . .', 'FLAG IS WIN . .', 'miau . . . .', 'MIAU IS . WIN .'],
      solution: 'UDR4DL',
    });
    const source = `module.exports = { id: 'a', title: 'A', proofs: [{ ${proof.slice(1, -1)},\nneeds: ${needs} }] }`;
    const { status, out } = await miau('check', scratch({ 'a.cjs': source })('a.cjs'), '--json');
    expect(status).toBe(missed.length);
    expect(JSON.parse(out)).toMatchObject({
      proofs: [{ solution: 'wins' }],
      problems: missed.map(([line, column, need]) => ({
        line,
        column,
        message: `the solution of "p" misses the need to ${need}`,
      })),
    });
  });

  test('shows a warning with its excerpt, and passes', async () => {
    const file = scratch({ 'a.json': walkPack('a', 'R2').replace('{', '{\n\t"palette": { "CAT": "🐕" },') })(
      'a.json',
    );
    const { status, err } = await miau('check', file);
    expect(status).toBe(0);
    expect(err.split('\n')).toEqual([
      expect.stringContaining(':2:22: warning: CAT will not mirror'),
      '  2 | "palette": { "CAT": "🐕" },',
      '    |                     ^',
      '',
    ]);
  });

  test('goes on after a bad pack, and names the pack of each proof', async () => {
    const path = scratch({
      'a.json': Buffer.from([0xff, 0xfe]),
      'b.cjs': `module.exports = ${walkPack('b', 'R2')}`,
    });
    const { status, out } = await miau('check', path('a.json'), path('b.cjs'), '--json');
    expect(status).toBe(1);
    expect(JSON.parse(out)).toMatchObject({
      proofs: [{ pack: 'b', id: 'p0', solution: 'wins' }],
      problems: [{ file: path('a.json'), message: 'the file is not UTF-8: save it in that encoding' }],
    });
  });

  test('expands the wildcards that a shell of Windows leaves', async () => {
    const path = scratch({
      '[b] (2).json': walkPack('c', 'R2'),
      '[b] (1).json': walkPack('b', 'R2'),
      'b.json': '',
    });
    const { out } = await miau('check', path('[b] (*).js?n'), '--json');
    expect(JSON.parse(out)).toMatchObject({ proofs: [{ pack: 'b' }, { pack: 'c' }], problems: [] });
    expect(await miau('check', path('*.cjs'))).toMatchObject({
      status: 2,
      err: expect.stringContaining('no such file'),
    });
    expect((await miau('run', path('*.json'), '--proof', 'p0')).err).toContain('It matches 3 files');
  });

  test('prints no control character of a pack', async () => {
    const file = scratch({ 'a.json': walkPack('\u001b[2J\u009b\n\u202e', 'R2') })('a.json');
    expect((await miau('check', file)).err).toContain(String.raw`"\u001b[2J\u009b\u000a\u202e"`);
    const { out } = await miau('check', file, '--json');
    expect(out).toMatch(/^[ -~]+\n$/);
    expect(JSON.parse(out).problems[0].message).toContain('\u001b[2J\u009b\n\u202e');
  });
});

describe('run', () => {
  const run = (...args) => miau('run', scratch({ 'a.json': walkPack('a', 'R2') })('a.json'), ...args);

  test('traces what each move made, broke, created and destroyed', async () => {
    const board = [
      'MIAU IS  YOU . ROCK IS   SINK',
      'ROCK HAS KEY . .    FLAG .',
      'KEY  IS  .   BOX .  IS   .',
      '.    .   .   . .    WIN  .',
      'rock .   .   . miau .    .',
    ];
    const source = JSON.stringify({ id: 'a', title: 'A', proofs: [{ id: 'p', title: 'P', board }] });
    const file = scratch({ 'a.json': source })('a.json');
    const args = ['run', file, '--proof', 'p', '--moves', 'URZULDDL3', '--trace'];
    expect((await miau(...args)).out.split('\n\n')[0].split('\n')).toEqual([
      'Move 2, R: broke FLAG IS WIN',
      'Move 3, Z: back where 1 move had led',
      'Move 5, L: made KEY IS BOX',
      'Move 10, L: destroyed miau at 0,4 (ROCK IS SINK)',
      'Move 10, L: destroyed rock at 0,4 (ROCK IS SINK)',
      'Move 10, L: created key at 0,4 (ROCK HAS KEY)',
    ]);
    const { trace } = JSON.parse((await miau(...args.with(5, 'UULDDL3W'), '--json')).out);
    expect(trace).toHaveLength(9);
    expect(trace[2]).toEqual({
      move: 'L',
      turn: 3,
      made: ['KEY IS BOX'],
      broke: [],
      created: [],
      transformed: [],
      destroyed: [],
    });
    const key = { name: 'KEY', word: false };
    expect(trace[7].created).toMatchObject([{ ...key, x: 0, y: 4, cause: 'has', rule: 'ROCK HAS KEY' }]);
    expect(trace[8].transformed).toMatchObject([{ name: 'BOX', was: key, rule: 'KEY IS BOX' }]);
  });

  test('takes the second set, and reports the viewer and the notes of the last move', async () => {
    const board = ['ROCK IS YOU2', 'KEY IS 3D', 'KEY PLAY [C]', 'rock . key:up'];
    const source = JSON.stringify({ id: 'a', title: 'A', proofs: [{ id: 'p', title: 'P', board }] });
    const args = ['run', scratch({ 'a.json': source })('a.json'), '--proof', 'p', '--moves', "R'L"];
    const { out } = await miau(...args);
    expect(out).toMatch(/^\. +rock +key:left$/m);
    expect(out).toContain('Viewer: key at 2,3 heading left\nNotes: C\n');
    const { entities, viewer, notes } = JSON.parse((await miau(...args, '--json')).out);
    expect([entities.find(({ id }) => id === viewer).name, notes]).toEqual(['KEY', ['C']]);
  });

  test.each([
    ['', 'playing', 0, { x: 0, heading: 'right', facing: 'left', mirrored: false }],
    ['R', 'playing', 1, { x: 1, heading: 'right', facing: 'right', mirrored: true }],
    ['RL', 'playing', 2, { x: 0, heading: 'left', facing: 'left', mirrored: false }],
    ['RLZ', 'playing', 1, { x: 1, heading: 'right', facing: 'right', mirrored: true }],
    ['RX', 'playing', 0, { x: 0, heading: 'right', facing: 'left', mirrored: false }],
    ['R2L', 'won', 2, { x: 2, heading: 'right', facing: 'right', mirrored: true }],
  ])('reports the board after %j', async (moves, status, turn, cat) => {
    const result = JSON.parse((await run('--proof', 'p0', '--moves', moves, '--json')).out);
    expect(result).toMatchObject({ status, turn, rules: ['MIAU IS YOU', 'FLAG IS WIN'] });
    const objects = result.entities.filter((entity) => !entity.word);
    expect(objects).toEqual([
      { id: expect.any(Number), name: 'MIAU', word: false, y: 3, ...cat },
      {
        id: expect.any(Number),
        name: 'FLAG',
        word: false,
        x: 2,
        y: 3,
        heading: 'right',
        facing: null,
        mirrored: false,
      },
    ]);
  });

  test('draws the board in the notation of packs', async () => {
    expect((await run('--proof', 'p0', '--moves', 'RLRR')).out).toBe(
      [
        'MIAU IS YOU',
        'FLAG IS WIN',
        'FLAG IS WIN',
        '.    .  miau+flag',
        '',
        'Status: won, after 4 moves',
        'Rules: MIAU IS YOU, FLAG IS WIN',
        'Facing: miau at 2,3 right (mirrored)',
        '',
      ].join('\n'),
    );
  });

  test('names the proofs when the id is unknown', async () => {
    expect(await run('--proof', 'missing')).toMatchObject({
      status: 2,
      err: 'error: the pack has no proof "missing": its proofs are p0\n',
    });
  });

  test('gives the problems of a bad pack', async () => {
    const { status, out } = await miau('run', scratch({ 'a.json': '' })('a.json'), '--proof', 'p0', '--json');
    expect(status).toBe(1);
    expect(JSON.parse(out).problems).toMatchObject([{ message: 'the file is empty' }]);
  });
});
