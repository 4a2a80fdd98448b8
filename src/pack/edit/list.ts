import type { ArrayExpression, ObjectExpression } from 'acorn';
import { indentAt, type Style } from './print.ts';
import { Refusal } from './written-pack.ts';

/** An element or an entry, with the comments that belong to it. */
export interface Item {
  readonly above: string;
  readonly text: string;
  readonly beforeComma: string;
  /** On the line where it ends. */
  readonly beside: string;
}

const TRIVIA = /\s+|\/\/.*|\/\*[^]*?\*\//g;
const BREAK = /[\r\n]/;

interface Gap {
  readonly comma: boolean;
  readonly beforeComma: string;
  readonly beside: string;
  /** White space, and comments that a blank line parts from what follows. It stays when items move. */
  readonly space: string;
  readonly above: string;
}

/** Shares out the text between two items. */
function readGap(text: string): Gap {
  const masked = text.replace(TRIVIA, (found) => (found[0] === '/' ? '#'.repeat(found.length) : found));
  if (/[()]/.test(masked))
    throw new Refusal('this list has items in round brackets. Change it in the source');
  const comma = masked.indexOf(',');
  const afterComma = comma + 1;
  const lineEnd = afterComma + Math.max(0, masked.slice(afterComma).search(BREAK));
  const rest = masked.slice(lineEnd);
  const blankLine = [...rest.matchAll(/(?:\r\n|\r(?!\n)|\n)[ \t]*[\r\n]\s*/g)].at(-1);
  const spaceEnd = lineEnd + (blankLine ? blankLine.index + blankLine[0].length : rest.search(/\S|$/));
  return {
    comma: comma >= 0,
    beforeComma: text.slice(0, Math.max(0, comma)),
    beside: text.slice(afterComma, lineEnd),
    space: text.slice(lineEnd, spaceEnd),
    above: text.slice(spaceEnd),
  };
}

export function newItem(text: string): Item {
  return { above: '', text, beforeComma: '', beside: '' };
}

/** The text of an array or an object, cut up so that its items can be added, moved and removed. */
export class List {
  readonly items: Item[];
  /** The indentation of an item's line. */
  readonly indent: string;
  readonly #spaces: string[];
  readonly #opening: string;
  readonly #newline: string;
  readonly #lastComma: boolean;
  #closing: string;

  constructor(source: string, node: ArrayExpression | ObjectExpression, style: Style) {
    const nodes =
      node.type === 'ArrayExpression' ? node.elements.filter((item) => item !== null) : node.properties;
    const starts = [...nodes.map((item) => item.start), node.end - 1];
    const gaps = starts.map((start, i) => readGap(source.slice(nodes[i - 1]?.end ?? node.start + 1, start)));
    const last = gaps[nodes.length];
    const outer = indentAt(source, node.start);
    this.items = nodes.map(({ start, end }, i) => ({
      above: gaps[i].above,
      text: source.slice(start, end),
      beforeComma: gaps[i + 1].beforeComma,
      beside: gaps[i + 1].beside,
    }));
    this.indent = nodes.length > 0 ? indentAt(source, starts[nodes.length - 1]) : outer + style.step;
    this.#spaces = gaps.slice(0, -1).map((gap) => gap.space);
    this.#opening = source[node.start] + gaps[0].beside;
    this.#closing = last.space + last.above + source[node.end - 1];
    this.#newline = style.newline;
    this.#lastComma = nodes.length > 0 ? last.comma : !style.json;
    if (nodes.length === 0 && !BREAK.test(this.#closing)) {
      this.#closing = style.newline + outer + this.#closing.trimStart();
    }
  }

  insert(index: number, item: Item): void {
    const model = this.#spaces.at(-1);
    const ownLine = model === undefined || BREAK.test(model);
    const space = ownLine ? this.#newline + this.indent : ' ';
    this.#spaces.splice(ownLine ? index : Math.max(index, 1), 0, space);
    this.items.splice(index, 0, item);
  }

  remove(index: number): void {
    this.items.splice(index, 1);
    const [space] = this.#spaces.splice(index, 1);
    const next = this.#spaces[index];
    if (space.trim() === '') {
      if (index === 0 && next?.trim() === '') this.#spaces[0] = space;
    } else if (next === undefined) this.#closing = space.trimEnd() + this.#newline + this.#closing;
    else this.#spaces[index] = next.trim() === '' ? space : space.trimEnd() + this.#newline + next;
  }

  move(from: number, to: number): void {
    this.items.splice(to, 0, ...this.items.splice(from, 1));
  }

  toString(): string {
    let text = this.#opening;
    let inComment = text.includes('//');
    const add = (next: string): void => {
      text += inComment && !/^[\r\n]/.test(next) ? this.#newline + this.indent + next.trimStart() : next;
    };
    for (const [i, item] of this.items.entries()) {
      const comma = i < this.items.length - 1 || this.#lastComma ? ',' : '';
      add(this.#spaces[i] + item.above + item.text + item.beforeComma + comma + item.beside);
      inComment = item.beside.includes('//');
    }
    add(this.#closing);
    return text;
  }
}
