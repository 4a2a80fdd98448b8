import type { AnyNode, ArrayExpression, ObjectExpression } from 'acorn';
import { isRecord, type Path } from '../fault.ts';
import { isJson, keyName, setsAnyKey, SourceMap, textOf, type Span } from '../source-map.ts';
import { List, newItem } from './list.ts';
import { indentAt, print, printEntry, styleOf, type Style } from './print.ts';
import { computed, sameData } from './written-pack.ts';

export function splice(source: string, { start, end }: Span, text: string): string {
  return source.slice(0, start) + text + source.slice(end);
}

/** Several replacements at once, of spans that do not overlap. */
export function spliceAll(source: string, changes: readonly { node: Span; literal: string }[]): string {
  return changes
    .toSorted((a, b) => b.node.start - a.node.start)
    .reduce((all, { node, literal }) => splice(all, node, literal), source);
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
    const list = new List(this.source, node, this.style);
    change(list);
    return splice(this.source, node, list.toString());
  }

  /**
   * Sets the field at a path, or removes it for undefined. `what` names it in a refusal.
   * A new field goes in front of the first of `later` that is there.
   */
  set(path: Path, value: unknown, what: string, later: readonly string[] = []): SourceText {
    const node = this.map.soleNode(path);
    if (node && value !== undefined) return this.#change(path, node, value, what);

    const key = String(path.at(-1));
    const parent = this.map.soleNode(path.slice(0, -1));
    if (parent?.type !== 'ObjectExpression') throw computed(what);
    const keys = parent.properties.map(keyOf);
    const at = keys.indexOf(key);
    const open = parent.properties.some(setsAnyKey);
    if (value === undefined) {
      if (open || at !== keys.lastIndexOf(key) || at >= 0 !== (node !== undefined)) throw computed(what);
      if (node === undefined) return this;
      if (dataOf(node) === undefined) throw computed(what);
      return this.#with(this.editList(parent, (list) => list.remove(at)));
    }
    if (at >= 0) throw computed(what);
    const next = open ? -1 : keys.findIndex((name) => name !== undefined && later.includes(name));
    return this.#with(
      this.editList(parent, (list) => {
        list.insert(next < 0 ? keys.length : next, newItem(printEntry(key, value, this.style, list.indent)));
      }),
    );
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
    const quote =
      typeof old === 'string' && typeof value === 'string' ? this.source[node.start] : this.style.quote;
    return this.replace(node, print(value, { ...this.style, quote }, indentAt(this.source, node.start)));
  }
}
