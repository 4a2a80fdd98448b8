import { MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES } from '../sandbox/limits.ts';
import { runMod } from '../sandbox/run-mod.ts';
import type { SandboxLimit, StartWorker } from '../sandbox/types.ts';
import { formatPath, type Decoded, type Fault, type TextFault } from './fault.ts';
import { lossesSchema } from './schema.ts';
import { parseScript } from './source-map.ts';
import { megabytes } from '../text/index.ts';

const LIMIT_MESSAGES: Record<SandboxLimit, string> = {
  time: 'the pack ran for too long: look for a loop that never ends',
  memory: `the pack used more than ${megabytes(MAX_MEMORY_BYTES)} of memory`,
  stack: 'the pack nests too deeply: look for a function that calls itself without end',
  output: `the pack exports more than ${megabytes(MAX_OUTPUT_BYTES)} of data`,
};

const NO_EXPORTS = 'the file exports no pack: write module.exports = { id, title, proofs }';

function describeLoss(name: string, what: string): string {
  if (what === 'function')
    return `${name} is a function, and a pack holds only data: call it, or leave it out`;
  if (what === 'replaced') return `${name} is set on exports, which module.exports replaces: move it there`;
  if (what === 'inherited') return `${name} is inherited, and would be lost: copy it in, as in { ...base }`;
  if (what === 'named entry')
    return `${name} is a named entry of a list, and would be lost: add it with push`;
  const value = /^(undefined|NaN|-?Infinity)$/.test(what) ? what : `of the type ${what}`;
  return `${name} is ${value}, which a pack cannot hold: use text, a list or a plain object`;
}

/** A mod can tamper with what writes the list, so its shape is checked. */
function readLosses(json = '[]'): Fault[] {
  const { data = [] } = lossesSchema.safeParse(JSON.parse(json));
  return data.map(({ path, what }) => ({ path, atKey: true, message: describeLoss(formatPath(path), what) }));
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
    if (/^export\b/.test(source.slice(offset))) {
      return { offset, message: 'a pack is CommonJS: write module.exports = { … } instead of export' };
    }
    if (/^import\b/.test(source.slice(offset))) {
      return { offset, message: 'a pack cannot use import: write everything that it needs in this one file' };
    }
    if (lacksComma(source, offset)) {
      return {
        offset: source.slice(0, offset).trimEnd().length,
        message: 'syntax error: a comma is missing here',
      };
    }
    const cause =
      offset === source.length ? 'the file ends too early' : error.message.replace(/ \(\d+:\d+\)$/, '');
    return { offset, message: `syntax error: ${cause}`, unparsed: true };
  }
}

export async function decodeCommonJs(source: string, startWorker: StartWorker): Promise<Decoded> {
  const outcome = await runMod(source, startWorker);
  if (outcome.kind === 'exported') {
    if (outcome.json === undefined || outcome.json === '{}') return { fault: { message: NO_EXPORTS } };
    return { data: JSON.parse(outcome.json), losses: readLosses(outcome.losses) };
  }
  const { offset } = outcome;
  if (outcome.kind === 'limit') return { fault: { message: LIMIT_MESSAGES[outcome.limit], offset } };
  const message = outcome.name === 'Error' ? outcome.message : `${outcome.name}: ${outcome.message}`;
  const syntax = outcome.name === 'SyntaxError' ? syntaxFault(source) : undefined;
  return { fault: syntax ?? { message: message || 'the pack threw an error', offset } };
}
