import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { minifySync, normalizePath, parseAst, type Plugin, Visitor } from 'vite';

const SOURCE = normalizePath(join(import.meta.dirname, '..', 'src'));
const BUILT_INS = [Object, Function, Array, String, Number, Map, Set, Math, RegExp, Error, Int32Array, JSON];

function isInner(file: string): boolean {
  return /^\/(engine|solver)\//.test(file.slice(SOURCE.length)) && !file.endsWith('/engine/types.ts');
}

function membersOf(value: object | null | undefined): string[] {
  return value ? [...Object.getOwnPropertyNames(value), ...membersOf(Object.getPrototypeOf(value))] : [];
}

/** The members that the engine declares, and that nothing could reach by name: not the page, a string or the language. */
export function privateNames(): string[] {
  const declared = new Set<string>();
  const kept = new Set(
    BUILT_INS.flatMap((each) => [each, Reflect.get(each, 'prototype')]).flatMap(membersOf),
  );
  for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).sort()) {
    const file = normalizePath(join(SOURCE, name));
    if (!/\.tsx?$/.test(file) || /\.test\.|\/testing\/|^cli/.test(normalizePath(name))) continue;
    const inner = isInner(file);
    const member = ({ key }: { key: object }): void => {
      if ('name' in key) (inner ? declared : kept).add(String(key.name));
    };
    new Visitor({
      PropertyDefinition: member,
      MethodDefinition: member,
      TSPropertySignature: member,
      TSMethodSignature: member,
      Property: (node) => (inner ? undefined : member(node)),
      MemberExpression: ({ property }) => (inner ? undefined : member({ key: property })),
      Literal: ({ value }) => void kept.add(String(value)),
      // A namespace import reads exports as members.
      ExportNamedDeclaration({ declaration }) {
        if (declaration?.type === 'FunctionDeclaration') kept.add(declaration.id!.name);
      },
    }).visit(parseAst(readFileSync(file, 'utf8'), { lang: file.endsWith('x') ? 'tsx' : 'ts' }));
  }
  return [...declared].filter((name) => /^[a-z]\w\w/.test(name) && !kept.has(name));
}

/** Shortens the engine's private member names in the game's page, which a minifier would leave whole. */
export function shortNames(): Plugin {
  const names = privateNames();
  const include = new RegExp(`^(${names.join('|')})$`);
  const cache = Object.fromEntries(names.map((name, index) => [name, `$${index.toString(36)}`]));
  return {
    name: 'miau:short-names',
    apply: 'build',
    transform(code, id) {
      if (!id.startsWith(SOURCE) || !isInner(id)) return null;
      return minifySync('module.js', code, {
        module: true,
        compress: false,
        mangle: false,
        codegen: { removeWhitespace: false },
        mangleProps: { include, cache },
      }).code;
    },
  };
}
