import { getLineInfo, type AnyNode, type ObjectExpression } from 'acorn';
import { formatPath, type TextFault } from './fault.ts';
import { MAX_PROBLEMS } from './limits.ts';
import { keyName, textOf, type SourceMap } from './source-map.ts';
import { quote } from '../text/index.ts';

interface Repeat {
  readonly name: string;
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
    if (lost) yield { name: quote(name), lost, kept: property.key };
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

const FALSE_LIST = 'round brackets keep only the last of their values: write a list in [ ]';

/** JSON and JavaScript keep only the last value of a key, so this reads the text and not the data. */
export function repeatedKeys(source: string, map: SourceMap): TextFault[] {
  const repeats: Repeat[] = map
    .overwrittenExports()
    .map(({ path, ...nodes }) => ({ name: formatPath(path), ...nodes }));
  const falseLists: TextFault[] = [];
  for (const node of map.nodes()) {
    if (node.type === 'ObjectExpression') for (const repeat of repeatsIn(node)) repeats.push(repeat);
    else if (isFalseList(node)) falseLists.push({ offset: node.start, message: FALSE_LIST });
  }
  return repeats
    .sort((a, b) => a.kept.start - b.kept.start)
    .slice(0, MAX_PROBLEMS)
    .map(({ name, lost, kept }): TextFault => ({
      offset: kept.start,
      message: `${name} is written twice, so the one on line ${getLineInfo(source, lost.start).line} would be lost`,
    }))
    .concat(falseLists);
}
