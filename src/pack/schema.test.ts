import { expect, test } from 'vitest';
import * as z from 'zod';
import shipped from '../../pack.schema.json';
import { packJsonSchema } from './schema.ts';

test('pack.schema.json is current (npx tsx scripts/write-schema.ts writes it)', () => {
  expect(shipped).toEqual(packJsonSchema());
});

test.each([
  [
    { $schema: 'x', palette: { FOX: '🦊', DUCK: { glyph: '🦆', faces: 'left' } } },
    { needs: [{ make: 'A' }] },
    true,
  ],
  [{ palette: { DUCK: { glyph: '🦆', faces: 'up' } } }, {}, false],
  [
    { lang: 'de', labels: { IS: 'IST' }, palette: { A: { image: 'data:image/png;base64,', points: 'up' } } },
    {},
    true,
  ],
  [{ palette: { A: { label: 'B' } } }, {}, false],
  [{ id: 'No' }, {}, false],
  [{}, { hint: [] }, false],
])('the schema on %j and %j says %s', (fields, proof, valid) => {
  const pack = { id: 'a', title: 'A', proofs: [{ id: 'a', title: 'A', board: '.', ...proof }], ...fields };
  expect(z.fromJSONSchema(shipped).safeParse(pack).success).toBe(valid);
});
