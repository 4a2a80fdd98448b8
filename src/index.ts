export type * from './engine/types.ts';
export type { Need, Simulation } from './engine/index.ts';
export type { RuleChange } from './engine/search/index.ts';
export { WORDS, type WordClass, type WordInfo } from './engine/index.ts';
export { createSimulation } from './pack/create-simulation.ts';
export { formatBoard } from './pack/format-board.ts';
export type { SkippedLevel } from './pack/formats/format.ts';
export { importPack, loadPack, type ImportedPack } from './pack/load-pack.ts';
export type { ProblemCode } from './pack/messages.ts';
export { formatMoves, MovesError, parseMoves } from './pack/moves.ts';
export { formatProblem, PackError } from './pack/pack-error.ts';
export type { MapDefinition, PackDefinition, ProofDefinition } from './pack/schema.ts';
export type * from './pack/types.ts';
export { PositionError, restorePosition, savePosition, type SavedPosition } from './save/position.ts';
export { solveInParallel, type ParallelOptions } from './solver/lanes/solve-in-parallel.ts';
export { explainUnsolvable, explainWins, findShortcuts, Search, sentencesOf, solve } from './solver/index.ts';
export type {
  Explanation,
  Idea,
  Intent,
  Loophole,
  Never,
  Progress,
  ReachOptions,
  SearchOptions,
  Sentences,
  Shortcut,
  ShortcutOptions,
  ShortcutReport,
  SiftOptions,
  SolveOptions,
  ToldWin,
  Verdict,
} from './solver/index.ts';
