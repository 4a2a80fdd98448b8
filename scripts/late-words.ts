import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { normalizePath, parseAst, type Plugin, Visitor } from 'vite';
import { WORDS } from '../src/engine/index.ts';

const SOURCE = normalizePath(join(import.meta.dirname, '..', 'src'));
const LOADER = `${SOURCE}/web/platform/late-words.ts`;
const SLOTS = '\0late-words:slots';
const REST = '\0late-words';
const STAND_IN = '\0late-words:';

/** The engine's modules that neither play of the very first proof nor a picture of another pack's first can reach. The rest may import only their functions and classes. */
export const LATE_MODULES = [
  'effects/back',
  'effects/boom',
  'effects/follow',
  'effects/hold',
  'effects/level',
  'effects/lifecycle',
  'effects/overlaps',
  'effects/play',
  'effects/steering',
  'effects/teleport',
  'effects/transform',
  'movement/cursors',
  'movement/fall',
  'movement/fear',
  'movement/movers',
  'needs',
  'own-words',
  'questions/witnesses',
  'state/hash',
  'state/survey',
].map((name) => `${SOURCE}/engine/${name}.ts`);

async function functionsOf(file: string): Promise<string[]> {
  return (await readFile(file, 'utf8')).match(/(?<=^export (?:function|class) )\w+/gm) ?? [];
}

function withoutMeanings(code: string): string {
  const spans: [start: number, end: number][] = [];
  new Visitor({
    Property({ key, value }) {
      if (key.type === 'Identifier' && key.name === 'meaning' && value.type.endsWith('Literal'))
        spans.push([value.start, value.end]);
    },
  }).visit(parseAst(code));
  return spans.reduceRight((text, [start, end]) => `${text.slice(0, start)}''${text.slice(end)}`, code);
}

/**
 * Keeps the rarer words' effects, and every word's meaning, out of the game's first load. The engine calls stand-ins,
 * which work once `loadLateWords` has fetched the rest. Workers, exported pages and the library have the engine whole.
 */
export function lateWords(): Plugin[] {
  const splitting: Plugin = {
    name: 'miau:late-words',
    apply: 'build',
    enforce: 'pre',
    resolveId(id, importer = '') {
      if (id.startsWith(REST)) return id;
      const file = normalizePath(join(importer, '..', id));
      const isLate = LATE_MODULES.includes(file) && !LATE_MODULES.includes(importer);
      return isLate ? `${STAND_IN}${LATE_MODULES.indexOf(file)}` : null;
    },
    async load(id) {
      if (id === LOADER) return `export const loadLateWords = () => import(${JSON.stringify(REST)});`;
      if (id === SLOTS) return 'export const slots = [];';
      if (!id.startsWith(REST)) return null;
      const all = (await Promise.all(LATE_MODULES.map(functionsOf))).flatMap((names, index) =>
        names.map((name) => ({ name, index })),
      );
      const lines = [`import { slots } from ${JSON.stringify(SLOTS)};`];
      for (const [slot, { name, index }] of all.entries()) {
        if (id === REST) {
          lines.push(`import { ${name} } from '${LATE_MODULES[index]}'; slots[${slot}] = ${name};`);
        } else if (id === `${STAND_IN}${index}`) {
          const call = /^[A-Z]/.test(name) ? 'new ' : '';
          lines.push(`export function ${name}(...given) { return ${call}slots[${slot}](...given); }`);
        }
      }
      if (id === REST) {
        lines.push(
          `import { WORDS } from '${SOURCE}/engine/index.ts';`,
          `${JSON.stringify(WORDS.map(({ meaning }) => meaning))}.forEach((text, at) => { WORDS[at].meaning = text; });`,
        );
      }
      return lines.join('\n');
    },
  };
  const meanings: Plugin = {
    name: 'miau:late-meanings',
    apply: 'build',
    transform: (code, id) => (id.startsWith(`${SOURCE}/engine/words/`) ? withoutMeanings(code) : null),
  };
  return [splitting, meanings];
}
