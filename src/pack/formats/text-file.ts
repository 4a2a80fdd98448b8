import { getLineInfo } from 'acorn';
import { valueAt, type Fault, type TextFault } from '../fault.ts';
import { MAX_PACK_BYTES } from '../limits.ts';
import { complaint, withPath, type PlainCode } from '../messages.ts';
import { fileProblem, PackError } from '../pack-error.ts';
import { SourceMap, type Syntax } from '../source-map.ts';
import type { Problem } from '../types.ts';
import type { NamedFile } from './format.ts';

/** A file may be one long line, so only this much is shown on each side of the place. */
const EXCERPT_REACH = 60;
const LINE_BREAK = /[\r\n\u2028\u2029]/;

/** The line of the source around this offset, without its indentation. */
function excerptAt(source: string, offset: number): Pick<Problem, 'excerpt' | 'excerptOffset'> {
  const left =
    source
      .slice(Math.max(0, offset - EXCERPT_REACH - 1), offset)
      .split(LINE_BREAK)
      .pop() ?? '';
  const [right] = source.slice(offset, offset + EXCERPT_REACH + 1).split(LINE_BREAK);
  const before = left.length > EXCERPT_REACH ? `…${left.replace(/^[\uDC00-\uDFFF]/u, '')}` : left.trimStart();
  const after = right.length > EXCERPT_REACH ? `${right.replace(/[\uD800-\uDBFF]$/u, '')}…` : right.trimEnd();
  const excerpt = (before + after).replaceAll('\t', ' ');
  return excerpt === '' ? {} : { excerpt, excerptOffset: before.length };
}

/** The text of a file in JSON or JavaScript, in which faults are found a line and a column. */
export class TextFile {
  readonly name: string;
  /** Without a byte order mark, and with bare line feeds. */
  readonly source: string;
  readonly syntax: Syntax;
  #map?: SourceMap;

  private constructor(name: string, source: string, syntax: Syntax) {
    this.name = name;
    this.source = source;
    this.syntax = syntax;
  }

  /** Rejects with a `PackError`. */
  static async read({ name, read }: NamedFile, syntax: Syntax): Promise<TextFile> {
    const refusal = (code: PlainCode): PackError => new PackError([fileProblem(name, complaint(code))]);
    // One byte past the limit is enough to refuse a file of any size.
    const bytes = await read(MAX_PACK_BYTES + 1);
    if (bytes.length > MAX_PACK_BYTES) throw refusal('file-too-large');
    let text: string;
    try {
      text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    } catch {
      throw refusal('file-not-utf8');
    }
    if (text.trim() === '') throw refusal('file-empty');
    return new TextFile(name, text.replace(/\r\n?/g, '\n'), syntax);
  }

  get map(): SourceMap {
    return (this.#map ??= new SourceMap(this.source, this.syntax));
  }

  problem(fault: TextFault): Problem {
    const whole = fileProblem(this.name, fault);
    if (fault.offset === undefined) return whole;
    const { line, column } = getLineInfo(this.source, fault.offset);
    return { ...whole, line, column: column + 1, ...excerptAt(this.source, fault.offset) };
  }

  /** Finds a fault of the data that this text gave. A computed value has no place here, so its path is added. */
  locate(fault: Fault, data: unknown): Problem {
    const { path, message, namesPath, atKey, offset, cell } = fault;
    const found = this.map.find(path);
    if (atKey && found.key) return this.problem({ ...fault, offset: found.key.start });
    // Code may have changed a value after its literal, and then a place inside the literal would mislead.
    const value = valueAt(data, path);
    if (found.exact && (typeof value !== 'string' || value === found.text)) {
      const inside = offset !== undefined && found.text !== undefined;
      return this.problem({ ...fault, offset: inside ? this.map.within(found, offset) : found.start });
    }
    const named = namesPath ? message : withPath(message, path, cell);
    return this.problem({ ...fault, message: named, offset: found.start });
  }
}
