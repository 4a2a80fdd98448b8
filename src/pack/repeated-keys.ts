import { getLineInfo, type AnyNode, type ObjectExpression } from 'acorn';
import { formatPath, type TextFault } from './fault.ts';
import { MAX_PROBLEMS } from './limits.ts';
import { keyName, type SourceMap } from './source-map.ts';
import { quote } from './wording.ts';

interface Repeat {
  readonly name: string;
  readonly first: AnyNode;
  readonly again: AnyNode;
}

function* repeatsIn({ properties }: ObjectExpression): Generator<Repeat> {
  const seen = new Map<string, AnyNode>();
  for (const property of properties) {
    // A setter shares its name with a getter.
    if (property.type !== 'Property' || property.kind === 'set') continue;
    const name = keyName(property.key, property.computed);
    if (name === undefined) continue;
    const first = seen.get(name);
    if (first) yield { name: quote(name), first, again: property.key };
    else seen.set(name, property.key);
  }
}

/** JSON and JavaScript keep only the last value of a key, so this reads the text and not the data. */
export function repeatedKeys(source: string, map: SourceMap): TextFault[] {
  const repeats = map.objects().flatMap((object) => [...repeatsIn(object)]);
  for (const { path, first, again } of map.overwrittenExports()) {
    repeats.push({ name: formatPath(path), first, again });
  }
  return repeats
    .sort((a, b) => a.again.start - b.again.start)
    .slice(0, MAX_PROBLEMS)
    .map(({ name, first, again }) => ({
      offset: again.start,
      message: `${name} is written twice, so the one on line ${getLineInfo(source, first.start).line} would be lost`,
    }));
}
