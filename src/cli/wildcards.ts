import { existsSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { escapePath, globSync } from 'tinyglobby';

/** The shells of Windows pass `*` and `?` on. A pattern that matches nothing stays, to be named in the error. */
function expand(argument: string): string[] {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  const path = argument.replaceAll(sep, '/');
  // The search starts in the named folder: from above, as in `../*`, tinyglobby would miss the working one.
  const folder = path.slice(0, path.lastIndexOf('/', path.search(/[*?]/)) + 1);
  const pattern = path.slice(folder.length).replace(/[^*?]+/g, (text) => escapePath(text));
  const files = globSync(pattern, {
    cwd: resolve(folder),
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  }).map((file) => folder + file);
  return files.length > 0 ? files.sort() : [argument];
}

/** Parses each argument of a list of packs. */
export function packsArgument(argument: string, earlier: readonly string[] = []): string[] {
  return [...earlier, ...expand(argument)];
}

export function packArgument(argument: string): string {
  const files = expand(argument);
  if (files.length === 1) return files[0];
  throw new InvalidArgumentError(`It matches ${files.length} files, and this command takes one.`);
}
