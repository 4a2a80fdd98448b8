import type { Problem } from './types.ts';

/** A file may be one long line, so only this much is shown on each side of the place. */
const REACH = 60;
const LINE_BREAK = /[\r\n\u2028\u2029]/;

/** The line of the source around this offset, without its indentation. */
export function excerptAt(source: string, offset: number): Pick<Problem, 'excerpt' | 'excerptOffset'> {
  const left =
    source
      .slice(Math.max(0, offset - REACH - 1), offset)
      .split(LINE_BREAK)
      .pop() ?? '';
  const [right] = source.slice(offset, offset + REACH + 1).split(LINE_BREAK);
  const before = left.length > REACH ? `…${left.replace(/^[\uDC00-\uDFFF]/u, '')}` : left.trimStart();
  const after = right.length > REACH ? `${right.replace(/[\uD800-\uDBFF]$/u, '')}…` : right.trimEnd();
  const excerpt = (before + after).replaceAll('\t', ' ');
  return excerpt === '' ? {} : { excerpt, excerptOffset: before.length };
}
