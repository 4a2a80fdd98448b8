import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fillPage, isReplaceablePage, TEMPLATE_FILE } from '../save/page.ts';
import { readArt, WEB_ROOT } from './built-page.ts';
import { FINE, UsageError } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { readPackOrReport } from './pack-file.ts';
import type { Terminal } from './terminal.ts';
import { writeOutput, type OutputOptions } from './write-output.ts';

export async function exportPage(file: string, options: OutputOptions, terminal: Terminal): Promise<number> {
  const pack = await readPackOrReport(file, {}, terminal);
  if (pack === undefined) throw new Error(MESSAGES.noPage());
  const template = await readFile(join(WEB_ROOT, TEMPLATE_FILE), 'utf8').catch(() => {
    throw new UsageError(MESSAGES.notBuilt());
  });
  const page = await fillPage(template, pack, readArt, 'command');
  const isOurs = (old: Buffer): boolean => isReplaceablePage(old.toString(), pack.id);
  const bytes = await writeOutput(options, isOurs, [Buffer.from(page)]);
  terminal.print(MESSAGES.wrotePage(options.output, pack.proofs.length, bytes));
  return FINE;
}
