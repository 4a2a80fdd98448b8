import { getLineInfo } from 'acorn';
import type { StartWorker } from '../sandbox/types.ts';
import { checkPack } from './check-pack.ts';
import { Checker } from './checker.ts';
import { decodeCommonJs } from './decode-commonjs.ts';
import { decodeJson } from './decode-json.ts';
import { excerptAt } from './excerpt.ts';
import { formatPath, valueAt, type Fault, type TextFault } from './fault.ts';
import { checkKekeSet, isKekeSet } from './keke.ts';
import { MAX_PACK_BYTES, MAX_PROBLEMS } from './limits.ts';
import { PackError } from './pack-error.ts';
import { SourceMap } from './source-map.ts';
import type { Pack, Problem } from './types.ts';
import { megabytes } from './wording.ts';

/** A checked pack, with the way back to its file. */
export interface PackReading {
  readonly pack: Pack;
  /** What does not keep the pack from being played: warnings, and errors in stored solutions. */
  readonly problems: readonly Problem[];
  /** An error placed at a field of the proof with this index, for faults that only play can show. */
  proofProblem(index: number, field: string, message: string): Problem;
  /** Likewise, placed at one of that proof's needs. */
  needProblem(index: number, need: number, message: string): Problem;
}

export const TOO_LARGE = `the file is larger than ${megabytes(MAX_PACK_BYTES)}`;

/** An error about a file as a whole. */
export function fileProblem(file: string, message: string): Problem {
  return { file, line: 1, column: 1, severity: 'error', message };
}

function place({ path, message, atKey, offset }: Fault, data: unknown, map: SourceMap): TextFault {
  const found = map.find(path);
  if (atKey && found.key) return { message, offset: found.key.start };
  // Code may have changed a value after its literal, and then a place inside the literal would mislead.
  const value = valueAt(data, path);
  const literal = found.exact && (typeof value !== 'string' || value === found.text);
  if (literal) {
    const inside = offset !== undefined && found.text !== undefined;
    return { message, offset: inside ? map.within(found, offset) : found.start };
  }
  const name = formatPath(path);
  return { message: message.startsWith(name) ? message : `${message} (in ${name})`, offset: found.start };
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

/** Reads a pack of any format, on any host. It rejects with a `PackError` when the pack is at fault. */
export async function readPack(
  sourceText: string,
  file: string,
  startWorker: StartWorker,
): Promise<PackReading> {
  if (sourceText.length > MAX_PACK_BYTES || new TextEncoder().encode(sourceText).length > MAX_PACK_BYTES) {
    throw new PackError([fileProblem(file, TOO_LARGE)]);
  }
  const source = sourceText.replace(/^\uFEFF/, '');
  if (source.trim() === '') throw new PackError([fileProblem(file, 'the file is empty')]);
  const problem = ({ message, offset }: TextFault): Problem => {
    const { line, column } = getLineInfo(source, offset);
    return { ...fileProblem(file, message), line, column: column + 1, ...excerptAt(source, offset) };
  };

  const syntax = /\.json$/i.test(file) ? 'json' : 'commonjs';
  const decoded = syntax === 'json' ? decodeJson(source) : await decodeCommonJs(source, startWorker);
  if ('fault' in decoded) throw new PackError([problem(decoded.fault)]);
  const { data } = decoded;

  let map: SourceMap | undefined;
  const locate = (fault: Fault): Problem =>
    problem(place(fault, data, (map ??= new SourceMap(source, syntax))));

  const checker = new Checker();
  const keke = syntax === 'json' && isKekeSet(data);
  const pack = keke ? checkKekeSet(data, file, checker) : checkPack(data, checker);
  if (pack === undefined || checker.faults.length > 0) {
    const problems = checker.faults.map(locate).sort((a, b) => a.line - b.line || a.column - b.column);
    if (checker.full) problems.push(fileProblem(file, `checking stopped after ${MAX_PROBLEMS} problems`));
    throw new PackError(problems);
  }
  return {
    pack,
    problems: [],
    proofProblem: (index, field, message) =>
      locate({ path: [keke ? 'levels' : 'proofs', index, field], message }),
    needProblem: (index, need, message) => {
      const path = ['proofs', index, 'needs'];
      return locate({ path: Array.isArray(valueAt(data, path)) ? [...path, need] : path, message });
    },
  };
}
