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
  readonly maps: Verdict[];
  readonly problems: Problem[];
}

function verdicts(reading: PackReading | undefined, list: 'proofs' | 'maps'): Verdict[] {
  return (reading?.pack[list] ?? []).map(({ id, solution }) => {
    if (solution === undefined) return { id, solution: 'none', moves: 0 };
    return { id, solution: reading!.failing.has(id) ? 'fails' : 'wins', moves: solution.length };
  });
}

function summary(file: string, { proofs, maps, problems }: Report): string {
  if (proofs.length + maps.length === 0) return MESSAGES.packRefused(file, problems.length);
  return MESSAGES.packChecked(file, {
    proofs: proofs.length,
    maps: maps.length,
    stored: [...proofs, ...maps].filter(({ solution }) => solution !== 'none').length,
    wins: [...proofs, ...maps].filter(({ solution }) => solution === 'wins').length,
    unsolved: proofs.filter(({ solution }) => solution === 'none').length,
    problems: problems.length,
  });
}

export async function check(
  files: readonly string[],
  options: { json?: boolean },
  terminal: Terminal,
): Promise<number> {
  const all: Report = { proofs: [], maps: [], problems: [] };
  for (const file of files) {
    const { reading, problems } = await readPackFile(file, { replayMilliseconds: Infinity });
    const report = {
      proofs: verdicts(reading, 'proofs'),
      maps: verdicts(reading, 'maps'),
      problems: [...problems],
    };
    const owner = files.length > 1 && { pack: reading?.pack.id };
    for (const list of ['proofs', 'maps'] as const)
      all[list].push(...report[list].map((verdict) => ({ ...owner, ...verdict })));
    all.problems.push(...report.problems);
    if (options.json) continue;
    printProblems(report.problems, terminal);
    terminal.print(summary(file, report));
  }
  if (options.json) terminal.json(all);
  return all.problems.some(({ severity }) => severity === 'error') ? PACK_AT_FAULT : FINE;
}
