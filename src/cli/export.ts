import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { count } from '../text/index.ts';
import { fillPage, TEMPLATE_FILE } from '../save/page.ts';
import { NOT_BUILT, readArt, WEB_ROOT } from './built-page.ts';
import { UsageError } from './exit.ts';
import { readPackOrReport } from './pack-file.ts';
import { pageSeal } from './seal.ts';
import type { Terminal } from './terminal.ts';
import { packArgument } from './wildcards.ts';
import { forceOption, writeOutput, type OutputOptions } from './write-output.ts';

/** A browser opens no other name as a page, and no pack is overwritten by a slip. */
function pageOption(file: string): string {
  if (/\.html?$/i.test(file)) return file;
  throw new InvalidArgumentError('The name of a page ends in .html.');
}

async function exportPage(file: string, options: OutputOptions, terminal: Terminal): Promise<void> {
  const pack = await readPackOrReport(file, {}, terminal);
  if (pack === undefined) throw new Error('the pack has problems, so no page was written');
  const template = await readFile(join(WEB_ROOT, TEMPLATE_FILE), 'utf8').catch(() => {
    throw new UsageError(NOT_BUILT);
  });
  const page = await fillPage(template, pack, readArt);
  const size = await writeOutput(options, pageSeal(pack.id), [Buffer.from(page)]);
  terminal.print(`Wrote ${options.output}: ${count(pack.proofs.length, 'proof')}, ${size}`);
}

export function addExportCommand(program: Command, terminal: Terminal): void {
  program
    .command('export')
    .description('write one HTML file that plays a pack offline')
    .argument('<pack>', 'a .cjs, .js or .json pack, or a Keke level set', packArgument)
    .requiredOption('-o, --output <file.html>', 'the page to write', pageOption)
    .addOption(forceOption())
    .action((file: string, options: OutputOptions) => exportPage(file, options, terminal));
}
