import { parseBoard, type Lack } from './board.ts';
import { checkNeeds } from './check-needs.ts';
import { checkPalette } from './check-palette.ts';
import { checkWords } from './check-words.ts';
import type { Checker } from './checker.ts';
import type { Path } from './fault.ts';
import { packSchema, proofSchema } from './schema.ts';
import type { Pack, Proof, Vocabulary } from './types.ts';

interface CheckedVocabulary {
  readonly vocabulary: Vocabulary;
  /** What a fault may have kept from it. A board that lacks one is no second mistake. */
  readonly lost: ReadonlySet<Lack>;
  /** False when the engine could not take its nouns and words. */
  readonly playable: boolean;
}

function checkVocabulary(raw: unknown, checker: Checker): CheckedVocabulary {
  const { palette, lost, playable } = checkPalette(raw, checker);
  const faults = checker.faults.length;
  const { words, areLost } = checkWords(raw, palette, checker);
  return {
    vocabulary: { palette, ...(words && { words }) },
    lost: areLost ? new Set([...lost, 'noun']) : lost,
    playable: playable && checker.faults.length === faults,
  };
}

function checkProof(raw: unknown, path: Path, known: CheckedVocabulary, checker: Checker): Proof | undefined {
  const { vocabulary, lost, playable } = known;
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
  const needs = checkNeeds(declared, [...path, 'needs'], vocabulary, checker);
  if (board === undefined) return undefined;

  const { level, faults } = parseBoard(board, vocabulary);
  for (const { part, lacks, ...fault } of faults) {
    const row = typeof board === 'string' || board.length === 0 ? [] : [part];
    if (!lacks || !lost.has(lacks)) checker.report({ path: [...path, 'board', ...row], ...fault });
  }
  if (level === null) return undefined;
  if (playable) checker.trials.push({ id, path, level, solution, needs });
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
  const known = checkVocabulary(raw, checker);
  const proofs = list.flatMap((proof, i) => checkProof(proof, ['proofs', i], known, checker) ?? []);
  if (id === undefined || title === undefined) return undefined;
  return {
    id,
    title,
    ...(author && { author }),
    ...(description && { description }),
    ...(ending && { ending }),
    ...known.vocabulary,
    proofs,
  };
}
