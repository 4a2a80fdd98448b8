/** Parses the arguments and options of the commands. */
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve, sep } from 'node:path';
import { InvalidArgumentError } from 'commander';
import { MovesError, parseInputs, type Input } from '../pack/moves.ts';
import { MESSAGES } from './messages.ts';

/** The shells of Windows pass `*` and `?` on. A pattern that matches nothing stays, to be named in the error. */
function expand(argument: string): string[] {
  if (!/[*?]/.test(argument) || existsSync(argument)) return [argument];
  // Most calls have no pattern, and a parser cannot wait for an import.
  const { escapePath, globSync }: typeof import('tinyglobby') = createRequire(import.meta.url)('tinyglobby');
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
  throw new InvalidArgumentError(MESSAGES.severalPacks(files.length));
}

export function movesOption(text: string): Input[] {
  try {
    return parseInputs(text);
  } catch (error) {
    throw error instanceof MovesError ? new InvalidArgumentError(error.message) : error;
  }
}

export function wholeNumberOption(
  least: number,
  most: number,
  refusal: (least: number, most: number) => string,
): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(refusal(least, most));
  };
}

export function secondsOption(text: string): number {
  if (/^\d*\.?\d+$/.test(text) && Number(text) > 0) return Number(text);
  throw new InvalidArgumentError(MESSAGES.badTime());
}

/** A browser opens no other name as a page, and no pack is overwritten by a slip. */
export function pageOption(file: string): string {
  if (/\.html?$/i.test(file)) return file;
  throw new InvalidArgumentError(MESSAGES.badPageName());
}

export function packOption(file: string): string {
  if (/\.(c?js|json)$/i.test(file)) return file;
  throw new InvalidArgumentError(MESSAGES.badImportName());
}

/** No pack is overwritten by a slip. */
export function pictureOption(file: string): string {
  if (/\.(png|gif)$/i.test(file)) return file;
  throw new InvalidArgumentError(MESSAGES.badPictureName());
}
