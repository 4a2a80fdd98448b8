import { writeFile } from 'node:fs/promises';
import { format } from 'oxfmt';
import style from '../.oxfmtrc.json' with { type: 'json' };
import { packJsonSchema } from '../src/pack/schema.ts';

const NAME = 'pack.schema.json';

const { code } = await format(NAME, JSON.stringify(packJsonSchema(), null, 2), style);
await writeFile(new URL(`../${NAME}`, import.meta.url), code);
