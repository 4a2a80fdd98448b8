import { existsSync } from 'node:fs';
import { isAbsolute, sep } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { escapePath, globSync } from 'tinyglobby';

/** The shells of Windows pass `*` and `?` on. A pattern that matches nothing stays, to be named in the error. */
function expand(argument: string): string[] {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  const pattern = argument.replaceAll(sep, '/').replace(/[^*?]+/g, (text) => escapePath(text));
  const files = globSync(pattern, {
    absolute: isAbsolute(argument),
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== 'win32',
  });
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
