import { spawnSync } from 'node:child_process';
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { starterSource } from '../src/cli/starter.ts';

const root = join(import.meta.dirname, '..');
const folder = mkdtempSync(join(tmpdir(), 'miau-library-'));
afterAll(() => rmSync(folder, { recursive: true }));

function exampleIn(page) {
  return /```[jt]s\r?\n([^]*?)```/.exec(readFileSync(join(import.meta.dirname, page), 'utf8'))[1];
}

function save(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

const tsc = (...args) => node(join(root, 'node_modules/typescript/bin/tsc'), ...args);

test("the agent solves the manual's pack", () => {
  const library = JSON.stringify(new URL('../src/index.ts', import.meta.url).href);
  const agent = save('run.mts', exampleIn('library.md').replace("'miau'", library));
  const pack = save('pond.cjs', exampleIn('packs.md'));
  expect(node('--import', 'tsx', agent, pack)).toEqual({ status: 0, output: 'lunch: RRRR\n' });
});

test("a consumer's compiler accepts the agent and the packs with the built types, which hide the board", () => {
  const installed = join(folder, 'node_modules/miau');
  mkdirSync(installed, { recursive: true });
  copyFileSync(join(root, 'package.json'), join(installed, 'package.json'));
  symlinkSync(join(root, 'node_modules/zod'), join(folder, 'node_modules/zod'), 'junction');
  const clean = { status: 0, output: '' };
  expect(tsc('-p', 'tsconfig.types.json', '--outDir', join(installed, 'dist/node/types'))).toEqual(clean);

  const probe = `import { WORDS, type Simulation } from 'miau';
    export const meaning: string = WORDS[0].meaning;
    // @ts-expect-error
    export type Board = Simulation['board'];`;
  const starter = starterSource('a', 'A');
  const files = [
    save('agent.mts', exampleIn('library.md')),
    save('probe.mts', probe),
    save('starter.cjs', starter),
    save('guide.cjs', exampleIn('authoring.md')),
  ];
  const compilerOptions = {
    strict: true,
    checkJs: true,
    noEmit: true,
    module: 'nodenext',
    types: ['node'],
    typeRoots: [join(root, 'node_modules/@types')],
  };
  expect(tsc('-p', save('tsconfig.json', JSON.stringify({ compilerOptions, files })))).toEqual(clean);

  save('starter.cjs', starter.replace("faces: 'left'", "faces: 'up'").replace('hints:', 'hint:'));
  const { output } = tsc('-p', folder);
  expect(output).toMatch(/starter\.cjs.*"up"/);
  expect(output).toMatch(/starter\.cjs.*'hint'/);
});
