import { parse, parseExpressionAt, type AnyNode, type Program, type Property } from 'acorn';
import type { Path } from './fault.ts';

export type Syntax = 'json' | 'commonjs';

/** A file's name alone decides its syntax. */
export function isJson(file: string): boolean {
  return /\.json$/i.test(file);
}

/** A stretch of a file, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where a value of a pack is written. */
export interface Place extends Span {
  /** False when the value is computed or missing, and this is only the nearest thing that encloses it. */
  readonly exact: boolean;
  /** The key in front of the value. */
  readonly key?: Span;
  /** The value, when it is written as one plain string or template. */
  readonly text?: string;
}

interface Export {
  readonly path: Path;
  /** The left side of the assignment. */
  readonly target?: AnyNode;
  readonly key?: AnyNode;
  readonly node: AnyNode;
}

/** Two values for one path of the pack, of which only one is kept. */
interface Overwrite {
  readonly path: Path;
  readonly lost: AnyNode;
  readonly kept: AnyNode;
}

const NOWHERE: Place = { start: 0, end: 0, exact: false };

const ESCAPE = /\\(?:u\{([\da-fA-F]+)\}|u[\da-fA-F]{4}|x[\da-fA-F]{2}|([\n\u2028\u2029])|[^])/g;

/** For each unit of a string literal's value, how far into the literal's body it is written. */
function unitOffsets(body: string): number[] {
  const offsets: number[] = [];
  let next = 0;
  for (const { 0: escape, 1: codePoint, 2: continuation, index } of body.matchAll(ESCAPE)) {
    while (next < index) offsets.push(next++);
    if (!continuation) offsets.push(index);
    if (codePoint && parseInt(codePoint, 16) > 0xffff) offsets.push(index);
    next += escape.length;
  }
  while (next < body.length) offsets.push(next++);
  return offsets;
}

/** Throws acorn's SyntaxError, which has a `pos`. */
export function parseScript(source: string): Program {
  return parse(source, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
}

export function keyName(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' && !computed ? key.name : textOf(key);
}

/** The path in the pack that an assignment to this target sets. */
function exportedPath(target: AnyNode): Path | undefined {
  if (target.type === 'Identifier') return target.name === 'exports' ? [] : undefined;
  if (target.type !== 'MemberExpression') return undefined;
  const key = keyName(target.property, target.computed);
  if (target.object.type === 'Identifier' && target.object.name === 'module') {
    return key === 'exports' ? [] : undefined;
  }
  const parent = exportedPath(target.object);
  return parent && key !== undefined ? [...parent, key] : undefined;
}

function child(node: AnyNode, key: string | number): Omit<Export, 'path'> | undefined {
  if (node.type === 'ArrayExpression' && typeof key === 'number') {
    const element = node.elements[key];
    const shifted = node.elements.slice(0, key + 1).some((item) => item?.type === 'SpreadElement');
    return element && !shifted ? { node: element } : undefined;
  }
  if (node.type !== 'ObjectExpression') return undefined;
  const property = node.properties.findLast(
    (item): item is Property => item.type === 'Property' && keyName(item.key, item.computed) === key,
  );
  return property && { node: property.value, key: property.key };
}

export function textOf(node: AnyNode): string | undefined {
  if (node.type === 'Literal') return typeof node.value === 'string' ? node.value : undefined;
  if (node.type !== 'TemplateLiteral' || node.expressions.length > 0) return undefined;
  return node.quasis[0].value.cooked ?? undefined;
}

/** Every node of a tree, without recursion. A name after a dot or in front of a colon is left out. */
function* nodesOf(root: AnyNode | undefined): Generator<AnyNode> {
  const waiting: unknown[] = [root];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value !== 'object' || value === null) continue;
    const node = value as AnyNode;
    yield node;
    const named = 'computed' in node && !node.computed;
    if (node.type === 'Literal') continue;
    for (const [field, inner] of Object.entries(node)) {
      if (!named || (field !== 'key' && field !== 'property')) waiting.push(inner);
    }
  }
}

/** How often each name is written as a variable. */
function countNames(root: AnyNode | undefined): Map<string, number> {
  const counts = new Map<string, number>();
  for (const node of nodesOf(root)) {
    if (node.type === 'Identifier') counts.set(node.name, (counts.get(node.name) ?? 0) + 1);
  }
  return counts;
}

/** A value that only holds a place until the real one is set. */
function isPlaceholder(node: AnyNode): boolean {
  if (node.type === 'ArrayExpression') return node.elements.length === 0;
  if (node.type === 'ObjectExpression') return node.properties.length === 0;
  return node.type === 'Literal' && !node.value;
}

/** The fields that an export's own object sets. */
function fieldsOf({ path, node }: Export): Export[] {
  return (node.type === 'ObjectExpression' ? node.properties : []).flatMap((item) => {
    if (item.type !== 'Property') return [];
    const name = keyName(item.key, item.computed);
    return name === undefined ? [] : [{ path: [...path, name], key: item.key, node: item.value }];
  });
}

/** Whether code could get at the exports, which are also `this` at the top of a file. */
function reachesExports(code: AnyNode): boolean {
  for (const node of nodesOf(code)) {
    if (node.type === 'ThisExpression') return true;
    if (node.type === 'Identifier' && (node.name === 'module' || node.name === 'exports')) return true;
  }
  return false;
}

/** Whether this entry of an object might set any key at all. */
export function setsAnyKey(item: AnyNode): boolean {
  return item.type !== 'Property' || keyName(item.key, item.computed) === undefined;
}

/** Maps a path in a pack to its literal, following the file's exports and top-level variables. It runs nothing. */
export class SourceMap {
  readonly #source: string;
  readonly #exports: Export[] = [];
  readonly #variables = new Map<string, AnyNode>();
  readonly #unitOffsets = new Map<number, number[]>();
  #root?: AnyNode;
  #names?: Map<string, number>;

  /** For `within`, every line of the source must end in a bare line feed. */
  constructor(source: string, syntax: Syntax) {
    this.#source = source;
    try {
      if (syntax === 'commonjs') this.#index(parseScript(source));
      else {
        this.#root = parseExpressionAt(source, 0, { ecmaVersion: 'latest' });
        this.#exports.push({ path: [], node: this.#root });
      }
    } catch (error) {
      // A file that acorn cannot parse has no places, and its problems name their paths instead.
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
    }
  }

  find(path: Path): Place {
    const root = this.#exports.findLast((entry) => entry.path.every((key, i) => key === path[i]));
    if (root === undefined) return NOWHERE;
    let key = root.key;
    let node = this.#resolve(root.node);
    for (const step of path.slice(root.path.length)) {
      const next = child(node, step);
      if (next === undefined) return { start: node.start, end: node.end, exact: false };
      key = next.key;
      node = this.#resolve(next.node);
    }
    return { start: node.start, end: node.end, exact: true, key, text: textOf(node) };
  }

  /** The expression that alone decides the value at a path, and no other, so that rewriting it is safe. */
  soleNode(path: Path): AnyNode | undefined {
    if (this.#usesExports() || this.#exports.some((entry) => entry.path.length > 1)) return undefined;
    // A variable that is named only where it is declared and here is as good as its value.
    const follow = (node?: AnyNode): AnyNode | undefined => {
      if (node?.type !== 'Identifier') return node;
      return this.#mentions(node.name) === 2 ? follow(this.#variables.get(node.name)) : undefined;
    };
    const root = this.#exports.findLast((entry) => entry.path.every((key, i) => key === path[i]));
    let node = follow(root?.node);
    for (const step of path.slice(root?.path.length)) {
      const next = node && child(node, step)?.node;
      if (next === undefined) return undefined;
      const entries = node?.type === 'ObjectExpression' ? node.properties : [];
      if (entries.some((item) => item.start > next.start && setsAnyKey(item))) return undefined;
      node = follow(next);
    }
    return node;
  }

  nodes(): Iterable<AnyNode> {
    return nodesOf(this.#root);
  }

  /** The exports that are set again, before anything could have read them. */
  overwrittenExports(): Overwrite[] {
    if (this.#exports.length < 2) return [];
    const firstRead = this.#firstRead();
    const latest = new Map<string, Export>();
    const overwrite = ({ path, key, node }: Export): Overwrite[] => {
      const first = latest.get(JSON.stringify(path));
      if (!first || isPlaceholder(first.node)) return [];
      // The value of a variable may live on in the new export.
      if (first.node.type === 'Identifier' && this.#mentions(first.node.name) > 2) return [];
      return [{ path, lost: first.key ?? first.node, kept: key ?? node }];
    };
    return this.#exports
      .filter(({ node }) => node.end <= firstRead)
      .flatMap((entry) => {
        const fields = fieldsOf(entry);
        const whole = overwrite(entry);
        const found = whole.length > 0 ? whole : fields.flatMap(overwrite);
        for (const set of [entry, ...fields]) latest.set(JSON.stringify(set.path), set);
        // Once module.exports is replaced, it is the field of the old exports that goes nowhere.
        const isStray = latest.has('[]') && this.#source.startsWith('exports', entry.target?.start);
        return isStray ? found.map(({ path, lost, kept }) => ({ path, lost: kept, kept: lost })) : found;
      });
  }

  /** Where in the file the unit at `offset` of a string literal's value is written. */
  within(literal: Span, offset: number): number {
    const { start, end } = literal;
    const offsets = this.#unitOffsets.get(start) ?? unitOffsets(this.#source.slice(start + 1, end));
    this.#unitOffsets.set(start, offsets);
    return start + 1 + (offsets[offset] ?? -1);
  }

  #mentions(name: string): number {
    return (this.#names ??= countNames(this.#root)).get(name) ?? 0;
  }

  /** Whether the file does more with its exports than set them in plain statements. */
  #usesExports(): boolean {
    return this.#mentions('module') + this.#mentions('exports') > this.#exports.length;
  }

  /** Where the first statement starts that might read the exports. A declared function can be called from anywhere. */
  #firstRead(): number {
    const values = new Map(this.#exports.map(({ target, node }) => [target?.start, node]));
    const readers = (this.#root?.type === 'Program' ? this.#root.body : []).filter((statement) =>
      reachesExports(values.get(statement.start) ?? statement),
    );
    return readers.some(({ type }) => type === 'FunctionDeclaration') ? 0 : (readers[0]?.start ?? Infinity);
  }

  #index(program: Program): void {
    this.#root = program;
    for (const statement of program.body) {
      if (statement.type === 'VariableDeclaration') {
        for (const { id, init } of statement.declarations) {
          if (id.type === 'Identifier' && init) this.#variables.set(id.name, init);
        }
      } else if (
        statement.type === 'ExpressionStatement' &&
        statement.expression.type === 'AssignmentExpression' &&
        statement.expression.operator === '='
      ) {
        const { left, right } = statement.expression;
        const path = exportedPath(left);
        const key = left.type === 'MemberExpression' ? left.property : undefined;
        if (path) this.#exports.push({ path, target: left, key, node: right });
      }
    }
  }

  #resolve(start: AnyNode): AnyNode {
    let node = start;
    const seen = new Set<AnyNode>();
    while (node.type === 'Identifier' && !seen.has(node)) {
      seen.add(node);
      node = this.#variables.get(node.name) ?? node;
    }
    return node;
  }
}
