import { getLineInfo, type AnyNode, type ObjectExpression } from 'acorn';
import type { Path, TextFault } from '../fault.ts';
import { MAX_PROBLEMS } from '../limits.ts';
import { complaint } from '../messages.ts';
import { keyName, textOf } from '../source-map.ts';
import type { Problem } from '../types.ts';
import type { TextFile } from './text-file.ts';

interface Repeat {
  /** A key, or the path of an export. */
  readonly name: string | Path;
  readonly lost: AnyNode;
  readonly kept: AnyNode;
}

function* repeatsIn({ properties }: ObjectExpression): Generator<Repeat> {
  const seen = new Map<string, AnyNode>();
  for (const property of properties) {
    // A setter shares its name with a getter.
    if (property.type !== 'Property' || property.kind === 'set') continue;
    const name = keyName(property.key, property.computed);
    if (name === undefined) continue;
    const lost = seen.get(name);
    if (lost) yield { name, lost, kept: property.key };
    else seen.set(name, property.key);
  }
}

/** `(a, b)` is only `b`, although it looks like a list. */
function isFalseList(node: AnyNode): boolean {
  if (node.type !== 'SequenceExpression') return false;
  const [first] = node.expressions;
  // Compilers write `(0, call)`, so a number is no sign.
  return first.type === 'ObjectExpression' || first.type === 'ArrayExpression' || textOf(first) !== undefined;
}

/** JSON and JavaScript keep only the last value of a key, so this reads the text and not the data. */
export function repeatedKeys(text: TextFile): Problem[] {
  const { source, map } = text;
  const repeats: Repeat[] = map.overwrittenExports().map(({ path, ...nodes }) => ({ name: path, ...nodes }));
  const falseLists: TextFault[] = [];
  for (const node of map.nodes()) {
    if (node.type === 'ObjectExpression') for (const repeat of repeatsIn(node)) repeats.push(repeat);
    else if (isFalseList(node)) falseLists.push({ ...complaint('round-brackets'), offset: node.start });
  }
  const twice = repeats
    .sort((a, b) => a.kept.start - b.kept.start)
    .slice(0, MAX_PROBLEMS)
    .map(({ name, lost, kept }): TextFault => {
      const { line } = getLineInfo(source, lost.start);
      return { ...complaint('written-twice', { name, line }), offset: kept.start };
    });
  return [...twice, ...falseLists].slice(0, MAX_PROBLEMS).map((fault) => text.problem(fault));
}
