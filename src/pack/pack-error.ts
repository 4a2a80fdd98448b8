import type { Problem } from './types.ts';
import { printable } from './wording.ts';

/** One line in the form that editors and terminals link to. It is safe to print. */
export function formatProblem({ file, line, column, severity, message }: Problem): string {
  return printable(`${file}:${line}:${column}: ${severity}: ${message}`);
}

export class PackError extends Error {
  override readonly name = 'PackError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(formatProblem).join('\n'));
    this.problems = problems;
  }
}
