import * as z from 'zod/mini';
import { runMod } from '../../sandbox/run-mod.ts';
import { REQUIRE_ERROR, type Outcome } from '../../sandbox/types.ts';
import type { Fault, Path, TextFault } from '../fault.ts';
import { complaint, type Complaint } from '../messages.ts';
import { parseScript } from '../source-map.ts';
import type { Format } from './format.ts';
import { refusePart, unreadable } from './mistaken.ts';
import { repeatedKeys } from './repeated-keys.ts';
import { TextFile } from './text-file.ts';

/** A mod can tamper with what writes the list, so its shape is checked. */
const lossesSchema = z.array(
  z.object({ path: z.array(z.union([z.string(), z.number()])), what: z.string().check(z.maxLength(40)) }),
);

function lossOf(path: Path, what: string): Complaint {
  switch (what) {
    case 'function':
      return complaint('lost-function', { path });
    case 'replaced':
      return complaint('lost-export', { path });
    case 'inherited':
      return complaint('lost-inherited', { path });
    case 'named entry':
      return complaint('lost-entry', { path });
    case 'undefined':
    case 'NaN':
    case 'Infinity':
    case '-Infinity':
      return complaint('lost-value', { path, value: what });
    default:
      return complaint('lost-type', { path, type: what });
  }
}

/** The values of a script that did not come out as they were. */
function readLosses(json = '[]'): Fault[] {
  const { data = [] } = lossesSchema.safeParse(JSON.parse(json));
  return data.map(({ path, what }) => ({ ...lossOf(path, what), path, atKey: true }));
}

/** Whether a comma at the error's place is all that the file lacks. */
function lacksComma(source: string, offset: number): boolean {
  try {
    parseScript(`${source.slice(0, offset)},${source.slice(offset)}`);
    return true;
  } catch {
    return false;
  }
}

/** Acorn reads the file without the sandbox's wrapper, so it places a syntax error better. */
function syntaxFault(source: string): TextFault | undefined {
  try {
    parseScript(source);
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError && 'pos' in error)) return undefined;
    const offset = Number(error.pos);
    if (/^export\b/.test(source.slice(offset))) return { ...complaint('script-export'), offset };
    if (/^import\b/.test(source.slice(offset))) return { ...complaint('script-import'), offset };
    if (lacksComma(source, offset)) {
      return { ...complaint('script-no-comma'), offset: source.slice(0, offset).trimEnd().length };
    }
    if (offset === source.length) return { ...complaint('script-cut-off'), offset, unparsed: true };
    const cause = error.message.replace(/ \(\d+:\d+\)$/, '');
    return { ...complaint('script-syntax', { cause }), offset, unparsed: true };
  }
}

function faultOf(outcome: Exclude<Outcome, { kind: 'exported' }>, source: string): TextFault {
  const { offset } = outcome;
  if (outcome.kind === 'limit') return { ...complaint(`script-${outcome.limit}`), offset };
  if (outcome.name === REQUIRE_ERROR) return { ...complaint('script-require'), offset };
  const syntax = outcome.name === 'SyntaxError' ? syntaxFault(source) : undefined;
  return syntax ?? { ...complaint('script-threw', outcome), offset };
}

export const MIAU_COMMONJS: Format = {
  claims: (files) => files.length === 1,
  async read([file], startWorker) {
    const text = await TextFile.read(file, 'commonjs');
    const outcome = await runMod(text.source, startWorker);
    if (outcome.kind !== 'exported') throw unreadable(text, faultOf(outcome, text.source));
    const { json = '{}' } = outcome;
    if (json === '{}') throw unreadable(text, complaint('script-no-exports'));
    const data: unknown = JSON.parse(json);
    refusePart(text, data);
    const losses = readLosses(outcome.losses);
    return {
      data,
      file: file.name,
      problems: [...repeatedKeys(text), ...losses.map((loss) => text.locate(loss, data))],
      spoilt: losses.map(({ path }) => path),
      locate: (fault) => text.locate(fault, data),
    };
  },
};
