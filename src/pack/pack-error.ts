import stringWidth from 'string-width';
import { printable } from '../text/index.ts';
import type { SkippedLevel } from './formats/format.ts';
import { gravityOf, type Complaint } from './messages.ts';
import type { Problem } from './types.ts';

/** A problem with a file as a whole. */
export function fileProblem(file: string, { code, message }: Complaint): Problem {
  const severity = gravityOf(code) === 'warning' ? 'warning' : 'error';
  return { file, line: 1, column: 1, severity, code, message };
}

/**
 * A problem as the terminal and the page show it, in a fixed-width font: a line that editors link to,
 * then the excerpt over a caret. Line feeds are its only control characters.
 */
export function formatProblem(problem: Problem): string {
  const { file, line, column, severity, message, excerpt, excerptOffset } = problem;
  const heading = printable(`${file}:${line}:${column}: ${severity}: ${message}`);
  if (excerpt === undefined) return heading;
  const indent = ' '.repeat(stringWidth(printable(excerpt.slice(0, excerptOffset ?? 0))));
  return `${heading}\n  ${line} | ${printable(excerpt)}\n  ${' '.repeat(String(line).length)} | ${indent}^`;
}

export class PackError extends Error {
  override readonly name = 'PackError';
  readonly problems: readonly Problem[];
  /** The first error that keeps the pack from loading. A solution that fails, for one, does not. */
  readonly blocker: Problem;
  /** The levels that an import left out. */
  readonly skipped: readonly SkippedLevel[];

  constructor(problems: readonly Problem[], blocker = problems[0], skipped: readonly SkippedLevel[] = []) {
    super(problems.map(formatProblem).join('\n'));
    this.problems = problems;
    this.blocker = blocker;
    this.skipped = skipped;
  }
}
