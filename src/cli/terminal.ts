import { formatProblem } from '../pack/pack-error.ts';
import type { Problem } from '../pack/types.ts';
import { printable } from '../pack/wording.ts';

export interface Streams {
  readonly out: (text: string) => void;
  readonly err: (text: string) => void;
}

/** Every command prints through this, so no text from a pack reaches a terminal with its control characters. */
export class Terminal {
  readonly #streams: Streams;

  constructor(streams: Streams) {
    this.#streams = streams;
  }

  print(line = ''): void {
    this.#streams.out(`${printable(line)}\n`);
  }

  /** The escapes that `printable` adds are JSON's own, so the value is unchanged. */
  json(value: unknown): void {
    this.print(JSON.stringify(value));
  }

  note(line: string): void {
    this.#streams.err(`${printable(line)}\n`);
  }

  problems(problems: readonly Problem[]): void {
    for (const problem of problems) this.note(formatProblem(problem));
  }
}
