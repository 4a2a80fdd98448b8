import type { PackReading } from '../pack/read-pack.ts';
import type { Problem } from '../pack/types.ts';
import { FINE, PACK_AT_FAULT } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { printProblems, readPackFile } from './pack-file.ts';
import type { Terminal } from './terminal.ts';

interface Verdict {
  readonly id: string;
  readonly solution: 'wins' | 'fails' | 'none';
  readonly moves: number;
}

interface Report {
  readonly proofs: Verdict[];
  readonly problems: Problem[];
}

function verdicts({ pack, failing }: PackReading): Verdict[] {
  return pack.proofs.map(({ id, solution }) => {
    if (solution === undefined) return { id, solution: 'none', moves: 0 };
    return { id, solution: failing.has(id) ? 'fails' : 'wins', moves: solution.length };
  });
}

function summary(file: string, { proofs, problems }: Report): string {
  if (proofs.length === 0) return MESSAGES.packRefused(file, problems.length);
  return MESSAGES.packChecked(file, {
    proofs: proofs.length,
    stored: proofs.filter(({ solution }) => solution !== 'none').length,
    wins: proofs.filter(({ solution }) => solution === 'wins').length,
    problems: problems.length,
  });
}

export async function check(
  files: readonly string[],
  options: { json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const all: Report = { proofs: [], problems: [] };
  for (const file of files) {
    const { reading, problems } = await readPackFile(file, { replayMilliseconds: Infinity });
    const report = { proofs: reading ? verdicts(reading) : [], problems: [...problems] };
    const owner = files.length > 1 && { pack: reading?.pack.id };
    all.proofs.push(...report.proofs.map((verdict) => ({ ...owner, ...verdict })));
    all.problems.push(...report.problems);
    if (options.json) continue;
    printProblems(report.problems, terminal);
    terminal.print(summary(file, report));
  }
  if (options.json) terminal.json(all);
  return all.problems.some(({ severity }) => severity === 'error') ? PACK_AT_FAULT : FINE;
}
