import { isRecord, type TextFault } from './fault.ts';
import type { Syntax } from './source-map.ts';

const TYPESCRIPT = 'a pack is JavaScript, not TypeScript: take out the types, and name the file .cjs';

/** How files start that people take for packs. The first that fits applies. */
const OPENINGS: readonly { pattern: RegExp; only?: Syntax; message: string }[] = [
  { pattern: /^\{\\rtf/, message: 'this is rich text: save the pack as plain text' },
  { pattern: /^\s*<(!doctype|html)/i, message: "this is a web page: use the pack's own .cjs or .json file" },
  { pattern: /^\s*```/, message: 'this is Markdown: take out the lines of ``` around the pack' },
  {
    pattern: /^\s*(\[\s*)?\{\s*"/,
    only: 'commonjs',
    message: 'this is JSON, which is read only from a file whose name ends in .json: rename it',
  },
  {
    pattern: /^\s*\{\s*[\w$']+\s*:/,
    only: 'commonjs',
    message: 'write module.exports = in front of the pack',
  },
  {
    pattern: /^\s*(module\.exports|exports\.\w+) *=/m,
    only: 'json',
    message: 'this is JavaScript, not JSON: give the file a name that ends in .cjs',
  },
];

/** Where a parser of JavaScript stops in TypeScript: at the first type, or just after its keyword. */
function stoppedAtType(source: string, offset: number): boolean {
  const before = source.slice(Math.max(0, offset - 200), offset);
  const after = source.slice(offset, offset + 20);
  if (/^(as|satisfies) /.test(after) || /(^|\n)\s*(interface|type|enum) +$/.test(before)) return true;
  return after.startsWith(':') && /(\b(const|let|var) +[\w$]+|\([\w$, ]+|\)) *$/.test(before);
}

/** Names what a file is, when it could not be read because it is no pack of the kind that its name says. */
export function mistakenText(source: string, file: string, syntax: Syntax, fault: TextFault): TextFault {
  const opening = OPENINGS.find(
    ({ pattern, only = syntax }) => only === syntax && pattern.test(source.slice(0, 2000)),
  );
  if (opening) return { message: opening.message };
  const { offset, message } = fault;
  if (offset === undefined || !fault.unparsed) return fault;
  if (/[‘’“”]/.test(source[offset] ?? '')) {
    return { offset, message: `${source[offset]} is a curly quotation mark: write a straight one` };
  }
  const isTyped = syntax === 'commonjs' && (/\.[cm]?tsx?$/i.test(file) || stoppedAtType(source, offset));
  return { offset, message: isTyped ? TYPESCRIPT : message };
}

/** Names what data is, when it is only a part of a pack or of a Keke set. */
export function mistakenData(data: unknown, syntax: Syntax): string | undefined {
  const has = (value: unknown, field: string): boolean => isRecord(value) && field in value;
  if (Array.isArray(data)) {
    if (has(data[0], 'ascii')) return 'this is a bare list of Keke levels: write it as { "levels": [ … ] }';
    if (has(data[0], 'board'))
      return 'this is a bare list of proofs: write it as the proofs of a pack, which has an id and a title too';
  }
  if (!isRecord(data) || 'proofs' in data) return undefined;
  if (has(data, 'ascii')) return 'this is one Keke level, not a set: write it inside { "levels": [ … ] }';
  if (has(data, 'board'))
    return 'this is one proof, not a pack: put it in the list of proofs of a pack, which has an id and a title too';
  if (syntax === 'commonjs' && Array.isArray(data.levels) && has(data.levels[0], 'ascii')) {
    return 'this is a Keke level set, which is read only as JSON, from a file whose name ends in .json';
  }
  return undefined;
}
