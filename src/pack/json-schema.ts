import * as z from 'zod';
import { packDefinitionSchema } from './schema.ts';

/** What pack.schema.json holds. Draft 7 is the one that editors support best. */
export function packJsonSchema(): object {
  return z.toJSONSchema(packDefinitionSchema.meta({ title: 'MIAU pack' }), {
    target: 'draft-7',
    io: 'input',
  });
}
