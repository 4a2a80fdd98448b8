import type { StartWorker } from '../sandbox/types.ts';
import { checkPack } from './check-pack.ts';
import { Checker } from './checker.ts';
import { formatPath, type Fault } from './fault.ts';
import { BABA } from './formats/baba/format.ts';
import { MIAU_COMMONJS } from './formats/commonjs.ts';
import type { Format, Imported, NamedFile, OnProgress, UncheckedPack } from './formats/format.ts';
import { MIAU_JSON } from './formats/json.ts';
import { KEKE } from './formats/keke.ts';
import { MAX_PROBLEMS, MAX_REPLAY_MILLISECONDS } from './limits.ts';
import { complaint, gravityOf } from './messages.ts';
import { fileProblem, PackError } from './pack-error.ts';
import { playTrials, type Findings } from './trial.ts';
import type { Pack, Problem } from './types.ts';

/** The first that claims the files reads them. */
const FORMATS: readonly Format[] = [BABA, KEKE, MIAU_JSON, MIAU_COMMONJS];

/** A pack that can be played. Its proofs are replayed when `problems` or `failing` is first read. */
export interface PackReading {
  readonly pack: Pack;
  /** What does not keep the pack from being played: warnings, and errors in stored solutions. */
  readonly problems: readonly Problem[];
  /** The first error that only `lenient` lets pass. */
  readonly blocker?: Problem;
  /** The ids of the proofs whose stored solution does not win. */
  readonly failing: ReadonlySet<string>;
  /** Only for the files of Baba Is You. */
  readonly imported?: Imported;
}

export interface ReadOptions {
  /** The time for replaying all the proofs. */
  readonly replayMilliseconds?: number;
  /**
   * For a source that the user already keeps. Errors that leave a whole pack, such as a key written twice,
   * are listed and do not refuse it.
   */
  readonly lenient?: boolean;
  /** Lists every problem, however many there are. */
  readonly listsAll?: boolean;
  /** Only a format with a file for each level calls it. */
  readonly onProgress?: OnProgress;
}

async function readUnchecked(
  files: readonly NamedFile[],
  startWorker: StartWorker,
  onProgress?: OnProgress,
): Promise<UncheckedPack> {
  for (const format of FORMATS)
    if (await format.claims(files)) return format.read(files, startWorker, onProgress);
  throw new RangeError('no format reads these files');
}

function byPlace(a: Problem, b: Problem): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

/** In the order of the files. When there are too many, warnings are the first to be left out. */
function listProblems(
  found: readonly (Problem | Fault)[],
  { file, locate }: UncheckedPack,
  most = MAX_PROBLEMS,
): Problem[] {
  const warnings = found.filter(({ code }) => gravityOf(code) === 'warning');
  const errors = found.filter(({ code }) => gravityOf(code) !== 'warning');
  const problems = [...errors, ...warnings]
    .slice(0, most)
    .map((each) => ('path' in each ? locate(each) : each))
    .sort(byPlace);
  if (found.length < most) return problems;
  return [...problems, fileProblem(file, complaint(errors.length > 0 ? 'more-errors' : 'more-warnings'))];
}

/** Reads a pack of any format, on any host. It rejects with a `PackError` when the pack cannot be played. */
export async function readPackFiles(
  files: readonly NamedFile[],
  startWorker: StartWorker,
  {
    replayMilliseconds = MAX_REPLAY_MILLISECONDS,
    lenient = false,
    listsAll = false,
    onProgress,
  }: ReadOptions = {},
): Promise<PackReading> {
  const unchecked = await readUnchecked(files, startWorker, onProgress);
  const { data, family, imported, excuse = (fault) => fault } = unchecked;
  const checker = new Checker();
  const pack = checkPack(data, checker);
  const spoilt = new Set(unchecked.spoilt.map(formatPath));
  const found = [
    ...unchecked.problems,
    ...checker.slips,
    ...checker.faults.filter(({ path }) => !spoilt.has(formatPath(path))),
    ...checker.warnings,
  ];

  let findings: Findings | undefined;
  let listed: Problem[] | undefined;
  const played = (): Findings =>
    (findings ??= playTrials(checker.pastLimit ? [] : checker.trials, replayMilliseconds));
  const problems = (): Problem[] =>
    (listed ??= listProblems(
      [...found, ...played().faults.map(excuse)],
      unchecked,
      listsAll ? Infinity : MAX_PROBLEMS,
    ));

  const blocking = found.filter(({ code }) => ['fatal', 'slip'].includes(gravityOf(code)));
  const blocker = listProblems(blocking, unchecked).at(0);
  const isRefused = blocking.some(({ code }) => !lenient || gravityOf(code) === 'fatal');
  if (pack === undefined || checker.faults.length > 0 || isRefused)
    throw new PackError(problems(), blocker, imported?.skipped);
  return {
    pack: family === undefined ? pack : { ...pack, family },
    blocker,
    imported,
    get problems() {
      return problems();
    },
    get failing() {
      return played().failing;
    },
  };
}

/** `readPackFiles` for one file whose text is at hand. */
export function readPack(
  sourceText: string,
  name: string,
  startWorker: StartWorker,
  options?: ReadOptions,
): Promise<PackReading> {
  // A UTF-16 unit takes at least one byte.
  const read = async (most: number): Promise<Uint8Array> =>
    new TextEncoder().encode(sourceText.slice(0, most)).subarray(0, most);
  return readPackFiles([{ name, read }], startWorker, options);
}
