import { parseBoard } from './board.ts';
import { checkNeeds } from './check-needs.ts';
import { checkPalette, type CheckedPalette } from './check-palette.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { packSchema, proofSchema } from './schema.ts';
import type { Pack, Proof } from './types.ts';

function checkProof(raw: unknown, path: Path, nouns: CheckedPalette, checker: Checker): Proof | undefined {
  const { palette, lost } = nouns;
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
  const needs = checkNeeds(declared, [...path, 'needs'], { palette }, checker);
  if (board === undefined) return undefined;

  const { level, faults } = parseBoard(board, { palette });
  for (const { part, lacks, ...fault } of faults) {
    const row = typeof board === 'string' || board.length === 0 ? [] : [part];
    if (!lacks || !lost.has(lacks)) checker.report({ path: [...path, 'board', ...row], ...fault });
  }
  if (level === null) return undefined;
  if (nouns.playable) checker.trials.push({ id, path, level, solution, needs });
  if (id === undefined || title === undefined) return undefined;
  return {
    id,
    title,
    ...texts,
    hints,
    level,
    ...(solution && { solution }),
    ...(needs.size > 0 && { needs: [...needs.keys()] }),
  };
}

/** Turns the unchecked data of any format into a pack. The result is whole only if the checker has no faults afterwards. */
export function checkPack(raw: unknown, checker: Checker): Pack | undefined {
  const { id, title, author, description, ending, proofs: list = [] } = checker.fields(packSchema, raw, []);
  const nouns = checkPalette(raw, checker);
  const proofs = list.flatMap((proof, i) => checkProof(proof, ['proofs', i], nouns, checker) ?? []);
  if (id === undefined || title === undefined) return undefined;
  const { palette } = nouns;
  return {
    id,
    title,
    ...(author && { author }),
    ...(description && { description }),
    ...(ending && { ending }),
    palette,
    proofs,
  };
}
