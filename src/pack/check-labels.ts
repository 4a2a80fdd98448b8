import { writtenField, type Checker } from './checker.ts';
import { isRecord, valueAt } from './fault.ts';
import { MAX_ENTRIES } from './limits.ts';
import { complaint } from './messages.ts';
import { nameOf } from './names.ts';
import { nearest } from './nearest.ts';
import { labelSchema } from './schema.ts';
import type { Labels, Vocabulary } from './types.ts';
import { hasWord, labelFor, wordNames } from './vocabulary.ts';

/** `isWhole` is false when a fault may have kept a name from the vocabulary. A label for it is no second mistake. */
export function checkLabels(
  pack: unknown,
  vocabulary: Vocabulary,
  isWhole: boolean,
  checker: Checker,
): Labels | undefined {
  const field = writtenField(pack, 'labels');
  const raw = valueAt(pack, [field]);
  if (!isRecord(raw) || Object.keys(raw).length > MAX_ENTRIES) return undefined;
  const labels: Record<string, string> = {};
  for (const [key, found] of Object.entries(raw)) {
    if (checker.full) break;
    const [word, path] = [nameOf(key), [field, key]];
    const { data, error } = labelSchema.safeParse(found);
    if (!hasWord(vocabulary, word)) {
      const meant = nearest(word, wordNames(vocabulary));
      if (isWhole)
        checker.report({ ...complaint('label-unknown-word', { text: key, meant }), path, atKey: true });
    } else if (error) {
      checker.report({
        ...complaint('wrong-value', { path, expected: error.issues[0].message, found }),
        path,
      });
    } else {
      const used = labelFor({ ...vocabulary, labels }, word) ?? data;
      if (used !== data)
        checker.report({ ...complaint('label-repeated', { word, used }), path, atKey: true });
      labels[word] ??= data;
    }
  }
  return Object.keys(labels).length > 0 ? labels : undefined;
}
