import { parseBoard } from './board.ts';
import { checkNeeds } from './check-needs.ts';
import { checkPalette } from './check-palette.ts';
import type { Checker } from './checker.ts';
import { valueAt, type Path } from './fault.ts';
import { packSchema, proofSchema } from './schema.ts';
import type { Pack, Palette, Proof } from './types.ts';

function checkProof(raw: unknown, path: Path, palette: Palette, checker: Checker): Proof | undefined {
  const {
    id,
    title,
    board,
    solution: moves,
    hints = [],
    needs: declared = [],
    ...texts
  } = checker.fields(proofSchema, raw, path);
  if (id !== undefined) checker.proofId(id, [...path, 'id']);
  const solution = checker.solution(moves ?? '', [...path, 'solution']);
  const needs = checkNeeds(declared, [...path, 'needs'], palette, checker);
  if (board === undefined) return undefined;

  const { level, faults } = parseBoard(board, palette);
  for (const { part, offset, message } of faults) {
    const row = typeof board === 'string' || board.length === 0 ? [] : [part];
    checker.report({ path: [...path, 'board', ...row], offset, message });
  }
  if (id === undefined || title === undefined || level === null) return undefined;
  return {
    id,
    title,
    ...texts,
    hints,
    level,
    ...(solution && { solution }),
    ...(needs.length > 0 && { needs }),
  };
}

/** Turns a mod's raw data into a pack. The result is whole only if the checker has no faults afterwards. */
export function checkPack(raw: unknown, checker: Checker): Pack | undefined {
  const {
    id,
    title,
    author,
    description,
    palette: entries,
    proofs: list = [],
  } = checker.fields(packSchema, raw, []);
  // The raw palette is read because zod drops a key called __proto__ without a word.
  const palette = checkPalette(entries && valueAt(raw, ['palette']), checker);
  const proofs = list.flatMap((proof, i) => checkProof(proof, ['proofs', i], palette, checker) ?? []);
  if (id === undefined || title === undefined) return undefined;
  return { id, title, ...(author && { author }), ...(description && { description }), palette, proofs };
}
