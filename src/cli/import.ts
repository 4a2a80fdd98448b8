import { fingerprint } from '../pack/ids.ts';
import type { Imported } from '../pack/formats/format.ts';
import { FINE, PACK_AT_FAULT, UsageError } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { printProblems, readPackFile } from './pack-file.ts';
import type { Terminal } from './terminal.ts';
import { writeOutput, type OutputOptions } from './write-output.ts';

const LEVELS_A_REPORT = 100;
const STAMP = /(?<=^ {2}"?version"?: ['"]import-)[\da-f]{8}/m;
const BLANK = '00000000';

/** JSON has no comments, so the pack's version holds the checksum that shows whether the file was edited since. */
function stamped({ source }: Imported, file: string): string {
  const text = source(file, `import-${BLANK}`);
  return text.replace(STAMP, fingerprint(text));
}

function isAsImported(content: Buffer): boolean {
  const text = content.toString();
  return STAMP.exec(text)?.[0] === fingerprint(text.replace(STAMP, BLANK));
}

export async function importPack(
  path: string,
  options: OutputOptions & { readonly json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const { reading, problems, skipped } = await readPackFile(path, {
    replayMilliseconds: Infinity,
    listsAll: true,
    onProgress(done, total) {
      if (done > 0 && done % LEVELS_A_REPORT === 0) terminal.progress(MESSAGES.importing(done, total));
    },
  });
  const imported = reading?.imported;
  if (reading ? !imported : !problems.some(({ code }) => code.startsWith('baba-')))
    throw new UsageError(MESSAGES.notImportable(path));
  const counts = { proofs: reading?.pack.proofs.length ?? 0, maps: reading?.pack.maps?.length ?? 0 };
  if (imported) await writeOutput(options, isAsImported, [Buffer.from(stamped(imported, options.output))]);
  if (options.json) terminal.json({ ...counts, skipped, problems });
  else {
    // The skipped levels come last, where they will be seen.
    printProblems(
      problems.filter(({ code }) => code !== 'baba-skipped'),
      terminal,
    );
    for (const { file, reason } of skipped) terminal.print(MESSAGES.skippedLevel(file, reason));
    terminal.print(
      imported ? MESSAGES.wroteImport(options.output, counts, skipped.length) : MESSAGES.noImport(),
    );
  }
  return imported ? FINE : PACK_AT_FAULT;
}
