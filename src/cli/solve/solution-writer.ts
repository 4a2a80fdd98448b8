import type { Move } from '../../engine/index.ts';
import { indexOfBoard } from '../../pack/edit/board-index.ts';
import { isKekeSource } from '../../pack/edit/plain.ts';
import { setSolutions, solutionRefusal } from '../../pack/edit/solutions.ts';
import { ComputedRefusal, Refusal, sameData, type WrittenPack } from '../../pack/edit/written-pack.ts';
import { describeNeed } from '../../pack/messages.ts';
import { formatMoves } from '../../pack/moves.ts';
import { PackError } from '../../pack/pack-error.ts';
import { readPack, type PackReading } from '../../pack/read-pack.ts';
import { missedNeeds, solutionFailure } from '../../pack/solution.ts';
import type { Proof } from '../../pack/types.ts';
import { asFirstFound } from '../../pack/world/world.ts';
import { startNodeWorker } from '../../sandbox/start-node-worker.ts';
import { UsageError } from '../exit.ts';
import { MESSAGES } from '../messages.ts';
import type { Terminal } from '../terminal.ts';
import { readToRewrite, rewriteFile } from '../write-output.ts';
import { winsOf, type Finding } from './finding.ts';

type Outcome = 'stored' | 'kept' | 'no-win' | 'unfit' | 'unwritable';

/** What came of `--write`. */
export interface Writing {
  /** One for each finding. */
  readonly outcomes: readonly Outcome[];
  readonly lines: readonly string[];
  /** Why a win that should have been stored was not. */
  readonly error?: string;
}

interface Decision {
  readonly id: string;
  readonly outcome: Outcome;
  readonly moves?: readonly Move[];
  /** For the author, where the outcome is not plain from the result. */
  readonly line?: string;
}

/** `proof` stands as a new player finds it, which is how `miau check` replays a solution. */
function decide(proof: Proof, finding: Finding): Decision {
  const { id, level, needs = [], solution: old } = proof;
  if (!finding.solution?.length) return { id, outcome: 'no-win' };
  const wins = winsOf(finding)
    .filter((moves) => !solutionFailure(level, moves))
    .sort((a, b) => a.length - b.length);
  if (wins.length === 0) return { id, outcome: 'unfit', line: MESSAGES.winNeedsProgress(id) };
  const meetsNeeds = (moves: readonly Move[]): boolean => missedNeeds(level, moves, needs).length === 0;
  const moves = wins.find(meetsNeeds);
  if (!moves) {
    const need = describeNeed(missedNeeds(level, wins[0], needs)[0]);
    return { id, outcome: 'unfit', line: MESSAGES.winMissesNeed(id, need) };
  }
  if (old && !solutionFailure(level, old)) {
    if (old.length < moves.length || (old.length === moves.length && meetsNeeds(old)))
      return { id, outcome: 'kept' };
  }
  return {
    id,
    outcome: 'stored',
    moves,
    line: MESSAGES.stored(id, formatMoves(moves), old && formatMoves(old)),
  };
}

/** Stores the solver's wins in a pack's file. */
export class SolutionWriter {
  readonly #written: WrittenPack;
  /** The ids of the proofs that have no place for a solution. */
  readonly #unwritable: ReadonlySet<string>;

  private constructor(written: WrittenPack, unwritable: ReadonlySet<string>) {
    this.#written = written;
    this.#unwritable = unwritable;
  }

  /** Names each proof that it could not write to, and rejects with a `UsageError` if that is all of them. */
  static async open(
    file: string,
    { pack, imported }: PackReading,
    proofs: readonly Proof[],
    terminal: Terminal,
  ): Promise<SolutionWriter> {
    if (imported) throw new UsageError(MESSAGES.babaNotWritten(file));
    const written = { source: await readToRewrite(file), file, pack };
    if (isKekeSource(written.source, file)) throw new UsageError(MESSAGES.kekeNotWritten(file));
    const unwritable = new Set<string>();
    for (const { id } of proofs) {
      const refusal = solutionRefusal(written, indexOfBoard(pack, id));
      if (!refusal) continue;
      unwritable.add(id);
      terminal.note(
        refusal instanceof ComputedRefusal
          ? MESSAGES.solutionComputed(id)
          : MESSAGES.solutionRefused(id, refusal.message),
      );
    }
    if (unwritable.size > 0 && unwritable.size === proofs.length)
      throw new UsageError(MESSAGES.nothingWritable(file));
    return new SolutionWriter(written, unwritable);
  }

  async write(findings: readonly Finding[]): Promise<Writing> {
    const { file, pack } = this.#written;
    const decisions = findings.map((finding): Decision => {
      const { id } = finding;
      const decision = decide(asFirstFound(pack, id)!, finding);
      return decision.moves && this.#unwritable.has(id) ? { id, outcome: 'unwritable' } : decision;
    });
    const outcomes = decisions.map(({ outcome }) => outcome);
    try {
      await this.#store(decisions);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      return {
        outcomes: outcomes.map((each) => (each === 'stored' ? 'unwritable' : each)),
        lines: [],
        error: error.message,
      };
    }
    const stored = outcomes.filter((outcome) => outcome === 'stored').length;
    const left = decisions.flatMap(({ id, outcome }) => (outcome === 'unwritable' ? id : []));
    return {
      outcomes,
      lines: [...decisions.flatMap(({ line }) => line ?? []), MESSAGES.wroteSolutions(file, stored)],
      error: left.length > 0 ? MESSAGES.winsNotStored(left) : undefined,
    };
  }

  /** Writes them all, or rejects with a `UsageError` and leaves the file as it is. */
  async #store(decisions: readonly Decision[]): Promise<void> {
    const { file, source, pack } = this.#written;
    const solutions = new Map(
      decisions.flatMap(({ id, moves }) => (moves ? [[indexOfBoard(pack, id), moves] as const] : [])),
    );
    if (solutions.size === 0) return;
    try {
      const next = setSolutions(this.#written, solutions);
      // Code can do anything with what it is given, so only running it shows that no more has changed.
      const reading = await readPack(next.source, file, startNodeWorker);
      if (!sameData(reading.pack, next.pack)) throw new UsageError(MESSAGES.wouldChangeMore(file));
      await rewriteFile(file, source, next.source);
    } catch (error) {
      if (error instanceof PackError) throw new UsageError(MESSAGES.wouldChangeMore(file));
      throw error instanceof Refusal ? new UsageError(MESSAGES.cannotWrite(file, error.message)) : error;
    }
  }
}
