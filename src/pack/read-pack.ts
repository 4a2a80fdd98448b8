import type { StartWorker } from '../sandbox/types.ts';
import { checkPack } from './check-pack.ts';
import { Checker } from './checker.ts';
import { decodeCommonJs } from './decode-commonjs.ts';
import { decodeJson } from './decode-json.ts';
import { formatPath, type Fault, type TextFault } from './fault.ts';
import { checkKekeSet, excuseSolution, isKekeSet } from './keke.ts';
import { MAX_PACK_BYTES, MAX_PROBLEMS, MAX_REPLAY_MILLISECONDS } from './limits.ts';
import { placeFault, problemAt } from './locate.ts';
import { mistakenData, mistakenText } from './mistaken-format.ts';
import { PackError } from './pack-error.ts';
import { repeatedKeys } from './repeated-keys.ts';
import { SourceMap } from './source-map.ts';
import { playTrials, type Findings } from './trial.ts';
import type { Pack, Problem } from './types.ts';
import { megabytes } from '../text/index.ts';

/** A pack that can be played. Its proofs are replayed when `problems` or `failing` is first read. */
export interface PackReading {
  readonly pack: Pack;
  /** What does not keep the pack from being played: warnings, and errors in stored solutions. */
  readonly problems: readonly Problem[];
  /** The first error that only `lenient` lets pass. */
  readonly blocker?: Problem;
  /** The ids of the proofs whose stored solution does not win. */
  readonly failing: ReadonlySet<string>;
}

export interface ReadOptions {
  /** The time for replaying all the proofs. */
  readonly replayMilliseconds?: number;
  /**
   * For a source that the user already keeps. Errors that leave a whole pack, such as a key written twice,
   * are listed and do not refuse it.
   */
  readonly lenient?: boolean;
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
function listProblems(
  faults: readonly (Fault | TextFault)[],
  file: string,
  locate: (fault: Fault | TextFault) => Problem,
): Problem[] {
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
  { replayMilliseconds = MAX_REPLAY_MILLISECONDS, lenient = false }: ReadOptions = {},
): Promise<PackReading> {
  if (sourceText.length > MAX_PACK_BYTES || new TextEncoder().encode(sourceText).length > MAX_PACK_BYTES) {
    throw new PackError([fileProblem(file, TOO_LARGE)]);
  }
  const source = sourceText.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (source.trim() === '') throw new PackError([fileProblem(file, 'the file is empty')]);

  const syntax = /\.json$/i.test(file) ? 'json' : 'commonjs';
  const decoded = syntax === 'json' ? decodeJson(source) : await decodeCommonJs(source, startWorker);
  const refusal = (fault: TextFault): PackError => new PackError([problemAt(file, source, fault)]);
  if ('fault' in decoded) throw refusal(mistakenText(source, file, syntax, decoded.fault));
  const { data, losses = [] } = decoded;
  const isKeke = syntax === 'json' && isKekeSet(data);
  const mistake = isKeke ? undefined : mistakenData(data, syntax);
  if (mistake !== undefined) throw refusal({ message: mistake });

  const checker = new Checker();
  const pack = isKeke ? checkKekeSet(data, file, checker) : checkPack(data, checker);
  const map = new SourceMap(source, syntax);
  const slips = [...repeatedKeys(source, map), ...losses, ...checker.slips];
  // What JSON made of a value is not the author's mistake.
  const lost = new Set(losses.map(({ path }) => formatPath(path)));
  const faults = checker.faults.filter(({ path }) => !lost.has(formatPath(path)));

  let findings: Findings | undefined;
  let listed: Problem[] | undefined;
  const locate = (fault: Fault | TextFault): Problem =>
    problemAt(file, source, 'path' in fault ? placeFault(fault, data, map) : fault);
  const played = (): Findings =>
    (findings ??= playTrials(checker.pastLimit ? [] : checker.trials, replayMilliseconds));
  const faultsOfPlay = (): Fault[] => (isKeke ? played().faults.map(excuseSolution) : played().faults);
  const problems = (): Problem[] =>
    (listed ??= listProblems([...slips, ...faults, ...checker.warnings, ...faultsOfPlay()], file, locate));

  const blocker = listProblems([...slips, ...faults], file, locate).at(0);
  if (pack === undefined || checker.faults.length > 0 || (slips.length > 0 && !lenient)) {
    throw new PackError(problems(), blocker);
  }
  return {
    pack,
    blocker,
    get problems() {
      return problems();
    },
    get failing() {
      return played().failing;
    },
  };
}
