import { isJson } from '../source-map.ts';

/** How a file is written, so that new text looks like the rest. */
export interface Style {
  readonly json: boolean;
  readonly quote: string;
  readonly newline: string;
  /** One step of indentation. */
  readonly step: string;
}

/** A board's aligned rows: a template in CommonJS, and a list in JSON. */
export class Rows {
  readonly rows: readonly string[];

  constructor(rows: readonly string[]) {
    this.rows = rows;
  }
}

const LONGEST_INLINE = 80;

export function newlineOf(text: string): string | undefined {
  return /\r\n?|\n/.exec(text)?.[0];
}

export function styleOf(source: string, file: string): Style {
  const json = isJson(file);
  return {
    json,
    quote: json ? '"' : (/\bid["']?\s*[:=]\s*(["'])/.exec(source)?.[1] ?? "'"),
    newline: newlineOf(source) ?? '\n',
    step: /^(\t| {2,4})(?=["'\w])/m.exec(source)?.[1] ?? '  ',
  };
}

/** The indentation of the line that holds this offset. */
export function indentAt(source: string, offset: number): string {
  let start = offset;
  while (start > 0 && source[start - 1] !== '\n' && source[start - 1] !== '\r') start--;
  return /^[ \t]*/.exec(source.slice(start, offset))?.[0] ?? '';
}

/** Text as it stands between two of these quotes, on one line. */
export function escapeText(text: string, quote: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\.|['`\u2028\u2029]|\$\{/g, (found) => {
      if (found === '\\"') return quote === '"' ? found : '"';
      if (found === '\u2028' || found === '\u2029') return `\\u${found.charCodeAt(0).toString(16)}`;
      return found === quote || (found === '${' && quote === '`') ? `\\${found}` : found;
    });
}

export function printText(text: string, quote: string): string {
  return `${quote}${escapeText(text, quote)}${quote}`;
}

export function printKey(key: string, style: Style): string {
  return !style.json && /^[a-z]\w*$/i.test(key) ? key : printText(key, style.quote);
}

export function printEntry(key: string, value: unknown, style: Style, indent: string): string {
  return `${printKey(key, style)}: ${print(value, style, indent)}`;
}

/** Plain data as source text, for a line with this indentation. */
export function print(value: unknown, style: Style, indent: string): string {
  if (typeof value === 'string') return printText(value, style.quote);
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = indent + style.step;
  const block = (open: string, lines: readonly string[], close: string): string =>
    [open, ...lines.map((line) => inner + line), indent + close].join(style.newline);
  if (value instanceof Rows && !style.json) {
    return block(
      '`',
      value.rows.map((row) => escapeText(row, '`')),
      '`',
    );
  }

  const list: unknown = value instanceof Rows ? value.rows : value;
  const items = Array.isArray(list)
    ? list.map((item) => print(item, style, inner))
    : Object.entries(value).flatMap(([key, item]) =>
        item === undefined ? [] : printEntry(key, item, style, inner),
      );
  const inline = Array.isArray(list) ? `[${items.join(', ')}]` : `{ ${items.join(', ')} }`;
  if (list === value && inline.length <= LONGEST_INLINE && !inline.includes(style.newline)) return inline;
  const lines = items.map((item, i) => (style.json && i === items.length - 1 ? item : `${item},`));
  return block(inline[0], lines, inline.slice(-1));
}

/** A whole file that exports this data, in the syntax that its name calls for. */
export function printFile(data: object, file: string): string {
  const text = print(data, styleOf('', file), '');
  return isJson(file) ? `${text}\n` : `module.exports = ${text};\n`;
}
