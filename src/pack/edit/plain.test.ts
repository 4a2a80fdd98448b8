import { expect, test } from 'vitest';
import { loadPack } from '../load-pack.ts';
import { packJsonSchema } from '../schema.ts';
import { EVERY_FIELD } from '../testing/every-field.ts';
import { plainSource } from './plain.ts';

/** The paths of a JSON schema's fields that none of these values has. */
function unused(schema, values, path = '') {
  const within = (inner, pick, name) => unused(inner, values.flatMap(pick), path + name);
  const choices = (schema.anyOf ?? []).map((choice) => unused(choice, values, path));
  return [
    ...choices.flat(),
    ...Object.entries(schema.properties ?? {}).flatMap(([name, inner]) =>
      values.flat().some((value) => value[name] !== undefined)
        ? within(inner, (value) => value[name] ?? [], `.${name}`)
        : `${path}.${name}`,
    ),
    ...(schema.items ? within(schema.items, (value) => value, '') : []),
    ...(schema.additionalProperties ? within(schema.additionalProperties, Object.values, '.*') : []),
  ];
}

test('the pack that is written out below uses every field of the schema', () => {
  expect(unused(packJsonSchema(), [EVERY_FIELD])).toEqual([]);
  const { ending: _, ...less } = EVERY_FIELD;
  expect(unused(packJsonSchema(), [{ ...less, words: { A: { meaning: '', rules: [] } } }])).toEqual(
    expect.arrayContaining(['.ending', '.words.*.color']),
  );
});

test.each(['pack.json', 'pack.cjs'])('a pack written out as %s loads as it was', async (file) => {
  const pack = await loadPack(JSON.stringify(EVERY_FIELD), 'pack.json');
  expect(await loadPack(plainSource(pack, file), file)).toEqual(pack);
});
