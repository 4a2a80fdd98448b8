/** Names what a file is, when it is no pack of the kind that its name says. */
import { isRecord, type TextFault } from '../fault.ts';
import { complaint, type PlainCode } from '../messages.ts';
import { PackError } from '../pack-error.ts';
import type { Syntax } from '../source-map.ts';
import type { TextFile } from './text-file.ts';

/** How files start that people take for packs. The first that fits applies. */
const OPENINGS: readonly { pattern: RegExp; only?: Syntax; code: PlainCode }[] = [
  { pattern: /^\{\\rtf/, code: 'rich-text' },
  { pattern: /^\s*<(!doctype|html)/i, code: 'web-page' },
  { pattern: /^\s*```/, code: 'markdown' },
  { pattern: /^\s*(\[\s*)?\{\s*"/, only: 'commonjs', code: 'json-misnamed' },
  { pattern: /^\s*\{\s*[\w$']+\s*:/, only: 'commonjs', code: 'bare-object' },
  { pattern: /^\s*(module\.exports|exports\.\w+) *=/m, only: 'json', code: 'script-misnamed' },
];

/** Where a parser of JavaScript stops in TypeScript: at the first type, or just after its keyword. */
function stoppedAtType(source: string, offset: number): boolean {
  const before = source.slice(Math.max(0, offset - 200), offset);
  const after = source.slice(offset, offset + 20);
  if (/^(as|satisfies) /.test(after) || /(^|\n)\s*(interface|type|enum) +$/.test(before)) return true;
  return after.startsWith(':') && /(\b(const|let|var) +[\w$]+|\([\w$, ]+|\)) *$/.test(before);
}

function causeOf(fault: TextFault, { name, source, syntax }: TextFile): TextFault {
  const opening = OPENINGS.find(
    ({ pattern, only = syntax }) => only === syntax && pattern.test(source.slice(0, 2000)),
  );
  if (opening) return complaint(opening.code);
  const { offset } = fault;
  if (offset === undefined || !fault.unparsed) return fault;
  const mark = source.charAt(offset);
  if (/[‘’“”]/.test(mark)) return { ...complaint('curly-quote', { mark }), offset };
  const isTyped = syntax === 'commonjs' && (/\.[cm]?tsx?$/i.test(name) || stoppedAtType(source, offset));
  return isTyped ? { ...complaint('typescript'), offset } : fault;
}

/** The error for a text that gave no data. A mistake that lies behind the fault is named in its place. */
export function unreadable(text: TextFile, fault: TextFault): PackError {
  return new PackError([text.problem(causeOf(fault, text))]);
}

function partOf(data: unknown): PlainCode | undefined {
  const has = (value: unknown, field: string): boolean => isRecord(value) && field in value;
  if (Array.isArray(data)) {
    if (has(data[0], 'ascii')) return 'keke-bare-levels';
    if (has(data[0], 'board')) return 'bare-proofs';
  }
  if (!isRecord(data) || 'proofs' in data) return undefined;
  if (has(data, 'ascii')) return 'keke-bare-level';
  if (has(data, 'board')) return 'bare-proof';
  // In JSON, Keke's format has claimed such a file.
  return Array.isArray(data.levels) && has(data.levels[0], 'ascii') ? 'keke-in-script' : undefined;
}

/** Throws a `PackError` for data that is only a part of a pack, or belongs to a Keke set. */
export function refusePart(text: TextFile, data: unknown): void {
  const code = partOf(data);
  if (code) throw new PackError([text.problem(complaint(code))]);
}
