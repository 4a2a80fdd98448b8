import type { StartWorker } from '../sandbox/types.ts';
import { checkPack } from './check-pack.ts';
import { Checker } from './checker.ts';
import { decodeCommonJs } from './decode-commonjs.ts';
import { decodeJson } from './decode-json.ts';
import type { Fault } from './fault.ts';
import { checkKekeSet, isKekeSet } from './keke.ts';
import { MAX_PACK_BYTES, MAX_PROBLEMS, MAX_REPLAY_MILLISECONDS } from './limits.ts';
import { placeFault, problemAt } from './locate.ts';
import { PackError } from './pack-error.ts';
import { SourceMap } from './source-map.ts';
import { playTrials, type Findings } from './trial.ts';
import type { Pack, Problem } from './types.ts';
import { megabytes } from './wording.ts';

/** A pack that can be played. Its proofs are replayed when `problems` or `failing` is first read. */
export interface PackReading {
  readonly pack: Pack;
  /** What does not keep the pack from being played: warnings, and errors in stored solutions. */
  readonly problems: readonly Problem[];
  /** The ids of the proofs whose stored solution does not win. */
  readonly failing: ReadonlySet<string>;
}

export interface ReadOptions {
  /** The time for replaying all the proofs. */
  readonly replayMilliseconds?: number;
}

const TOO_LARGE = `the file is larger than ${megabytes(MAX_PACK_BYTES)}`;

/** An error about a file as a whole. */
export function fileProblem(file: string, message: string): Problem {
  return problemAt(file, '', { message });
}

/** The text of a pack's file. It throws a `PackError`. One byte past `MAX_PACK_BYTES` is enough to refuse a file. */
export function packText(bytes: Uint8Array, file: string): string {
  if (bytes.length > MAX_PACK_BYTES) throw new PackError([fileProblem(file, TOO_LARGE)]);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new PackError([fileProblem(file, 'the file is not UTF-8: save it in that encoding')]);
  }
}

/** In the order of the file. When there are too many, warnings are the first to be left out. */
function listProblems(faults: readonly Fault[], file: string, locate: (fault: Fault) => Problem): Problem[] {
  const ranked = faults.toSorted((a, b) => Number(a.warning ?? false) - Number(b.warning ?? false));
  const problems = ranked
    .slice(0, MAX_PROBLEMS)
    .map(locate)
    .sort((a, b) => a.line - b.line || a.column - b.column);
  if (faults.length < MAX_PROBLEMS) return problems;
  const message = `checking stopped after ${MAX_PROBLEMS} problems`;
  return [...problems, problemAt(file, '', { message, warning: ranked[0].warning })];
}

/** Reads a pack of any format, on any host. It rejects with a `PackError` when the pack cannot be played. */
export async function readPack(
  sourceText: string,
  file: string,
  startWorker: StartWorker,
  { replayMilliseconds = MAX_REPLAY_MILLISECONDS }: ReadOptions = {},
): Promise<PackReading> {
  if (sourceText.length > MAX_PACK_BYTES || new TextEncoder().encode(sourceText).length > MAX_PACK_BYTES) {
    throw new PackError([fileProblem(file, TOO_LARGE)]);
  }
  const source = sourceText.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (source.trim() === '') throw new PackError([fileProblem(file, 'the file is empty')]);

  const syntax = /\.json$/i.test(file) ? 'json' : 'commonjs';
  const decoded = syntax === 'json' ? decodeJson(source) : await decodeCommonJs(source, startWorker);
  if ('fault' in decoded) throw new PackError([problemAt(file, source, decoded.fault)]);
  const { data } = decoded;

  const checker = new Checker();
  const pack =
    syntax === 'json' && isKekeSet(data) ? checkKekeSet(data, file, checker) : checkPack(data, checker);

  let map: SourceMap | undefined;
  let findings: Findings | undefined;
  let listed: Problem[] | undefined;
  const locate = (fault: Fault): Problem =>
    problemAt(file, source, placeFault(fault, data, (map ??= new SourceMap(source, syntax))));
  const played = (): Findings =>
    (findings ??= playTrials(checker.pastLimit ? [] : checker.trials, replayMilliseconds));
  const problems = (): Problem[] =>
    (listed ??= listProblems([...checker.faults, ...checker.warnings, ...played().faults], file, locate));

  if (pack === undefined || checker.faults.length > 0) throw new PackError(problems());
  return {
    pack,
    get problems() {
      return problems();
    },
    get failing() {
      return played().failing;
    },
  };
}
