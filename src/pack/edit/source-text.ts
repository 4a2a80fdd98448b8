import type { AnyNode, ArrayExpression, ObjectExpression } from 'acorn';
import { isRecord, type Path } from '../fault.ts';
import { isJson, keyName, setsAnyKey, SourceMap, textOf, type Span } from '../source-map.ts';
import { List, newItem } from './list.ts';
import { indentAt, print, printEntry, styleOf, type Style } from './print.ts';
import { computed, sameData } from './written-pack.ts';

export function splice(source: string, { start, end }: Span, text: string): string {
  return source.slice(0, start) + text + source.slice(end);
}

/** New text for a stretch of the source. */
export interface Change {
  readonly node: Span;
  readonly literal: string;
}

/** Several replacements at once, of spans that do not overlap. */
export function spliceAll(source: string, changes: readonly Change[]): string {
  const sorted = changes.toSorted((a, b) => a.node.start - b.node.start);
  const parts = sorted.map(
    ({ node, literal }, at) => source.slice(sorted[at - 1]?.node.end, node.start) + literal,
  );
  return parts.join('') + source.slice(sorted.at(-1)?.node.end);
}

export function keyOf(entry: AnyNode): string | undefined {
  return entry.type === 'Property' ? keyName(entry.key, entry.computed) : undefined;
}

/** The data that an expression spells out, or undefined if any of it is computed. */
export function dataOf(node: AnyNode | null): unknown {
  if (node?.type === 'ArrayExpression') {
    const items = node.elements.map(dataOf);
    return items.includes(undefined) ? undefined : items;
  }
  if (node?.type === 'ObjectExpression') {
    const entries = node.properties.map((item) => [
      keyOf(item),
      item.type === 'Property' ? dataOf(item.value) : undefined,
    ]);
    return entries.flat().includes(undefined) ? undefined : Object.fromEntries(entries);
  }
  return node?.type === 'Literal' ? node.value : node ? textOf(node) : undefined;
}

/** Makes a list's items stand for `after` instead of `before`. Those that stay keep their text and comments. */
export function editItems<T>(
  list: List,
  before: readonly unknown[],
  after: readonly T[],
  write: (value: T) => string,
): void {
  const shared = Math.min(before.length, after.length);
  let tail = 0;
  while (tail < shared && sameData(before.at(-1 - tail), after.at(-1 - tail))) tail++;
  const kept = shared - tail;
  for (let i = 0; i < kept; i++) {
    if (!sameData(before[i], after[i])) list.items[i] = { ...list.items[i], text: write(after[i]) };
  }
  for (let i = shared; i < before.length; i++) list.remove(kept);
  for (let i = kept; i < after.length - tail; i++) list.insert(i, newItem(write(after[i])));
}

/** Where a field is or would be. `open` is whether its object has entries that might set any key. */
interface Field {
  readonly parent: ObjectExpression;
  readonly key: string;
  readonly keys: readonly (string | undefined)[];
  readonly open: boolean;
}

/** A pack's text, with the means to rewrite the values in it. Each change gives a new text. */
export class SourceText {
  static #latest?: SourceText;

  readonly source: string;
  readonly style: Style;
  readonly map: SourceMap;
  readonly #file: string;

  private constructor(source: string, file: string) {
    this.source = source;
    this.style = styleOf(source, file);
    // A `#!` line is allowed only at the very start. A comment of the same length keeps every offset.
    this.map = new SourceMap(source.replace(/^\uFEFF#!/, ' //'), isJson(file) ? 'json' : 'commonjs');
    this.#file = file;
  }

  static of({ source, file }: { readonly source: string; readonly file: string }): SourceText {
    const latest = SourceText.#latest;
    if (latest?.source === source && latest.#file === file) return latest;
    return (SourceText.#latest = new SourceText(source, file));
  }

  replace(span: Span, text: string): SourceText {
    return SourceText.of({ source: splice(this.source, span, text), file: this.#file });
  }

  editList(node: ArrayExpression | ObjectExpression, change: (list: List) => void): string {
    return splice(this.source, node, this.#listAfter(node, change));
  }

  /**
   * Sets the field at a path, or removes it for undefined. `what` names it in a refusal.
   * A new field goes in front of the first of `later` that is there.
   */
  set(path: Path, value: unknown, what: string, later: readonly string[] = []): SourceText {
    const node = this.map.soleNode(path);
    if (node && value !== undefined) return this.#change(path, node, value, what);

    if (value !== undefined) {
      const added = this.#addition(path, value, what, later);
      return this.replace(added.node, added.literal);
    }
    const { parent, key, keys, open } = this.#fieldAt(path, what);
    const at = keys.indexOf(key);
    if (open || at !== keys.lastIndexOf(key) || at >= 0 !== (node !== undefined)) throw computed(what);
    if (node === undefined) return this;
    if (dataOf(node) === undefined) throw computed(what);
    return this.#with(this.editList(parent, (list) => list.remove(at)));
  }

  /** What `set` would do for a text, for `spliceAll` to do along with other changes. */
  changeFor(path: Path, text: string, what: string, later: readonly string[]): Change {
    const node = this.map.soleNode(path);
    if (!node) return this.#addition(path, text, what, later);
    if (dataOf(node) === undefined) throw computed(what);
    return { node, literal: this.#inPlaceOf(node, text) };
  }

  #fieldAt(path: Path, what: string): Field {
    const parent = this.map.soleNode(path.slice(0, -1));
    if (parent?.type !== 'ObjectExpression') throw computed(what);
    const { properties } = parent;
    return {
      parent,
      key: String(path.at(-1)),
      keys: properties.map(keyOf),
      open: properties.some(setsAnyKey),
    };
  }

  #addition(path: Path, value: unknown, what: string, later: readonly string[]): Change {
    const { parent, key, keys, open } = this.#fieldAt(path, what);
    if (keys.includes(key)) throw computed(what);
    const next = open ? -1 : keys.findIndex((name) => name !== undefined && later.includes(name));
    const literal = this.#listAfter(parent, (list) => {
      list.insert(next < 0 ? keys.length : next, newItem(printEntry(key, value, this.style, list.indent)));
    });
    return { node: parent, literal };
  }

  #listAfter(node: ArrayExpression | ObjectExpression, change: (list: List) => void): string {
    const list = new List(this.source, node, this.style);
    change(list);
    return list.toString();
  }

  #with(source: string): SourceText {
    return SourceText.of({ source, file: this.#file });
  }

  #change(path: Path, node: AnyNode, value: unknown, what: string): SourceText {
    const old = dataOf(node);
    if (old === undefined) throw computed(what);
    if (sameData(old, value)) return this;
    if (node.type === 'ArrayExpression' && Array.isArray(old) && Array.isArray(value) && old.length > 0) {
      return this.#with(
        this.editList(node, (list) =>
          editItems(list, old, value, (item) => print(item, this.style, list.indent)),
        ),
      );
    }
    if (isRecord(old) && isRecord(value)) {
      return Object.keys({ ...old, ...value }).reduce<SourceText>(
        (text, key) => text.set([...path, key], value[key], what),
        this,
      );
    }
    return this.replace(node, this.#inPlaceOf(node, value));
  }

  /** A text keeps the quotes of the one that it replaces. */
  #inPlaceOf(node: AnyNode, value: unknown): string {
    const isText = typeof dataOf(node) === 'string' && typeof value === 'string';
    const quote = isText ? this.source[node.start] : this.style.quote;
    return print(value, { ...this.style, quote }, indentAt(this.source, node.start));
  }
}
