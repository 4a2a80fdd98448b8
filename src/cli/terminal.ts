import { printable } from '../text/index.ts';

export interface Streams {
  readonly out: (text: string) => void;
  readonly err: (text: string) => void;
  /** The width of standard error, if that is a terminal that can redraw a line. */
  readonly columns?: () => number | undefined;
}

const ERASE_LINE = '\r\u001b[K';
const LOG_PAUSE_MILLISECONDS = 5000;

/** Every command prints through this, so no text from a pack reaches a terminal with its control characters. */
export class Terminal {
  readonly #streams: Streams;
  #progressShown = false;
  #progressLogged = -Infinity;

  constructor(streams: Streams) {
    this.#streams = streams;
  }

  print(line = ''): void {
    this.#eraseProgress();
    this.#streams.out(`${printable(line)}\n`);
  }

  /** The escapes that `printable` adds are JSON's own, so the value is unchanged. */
  json(value: unknown): void {
    this.print(JSON.stringify(value));
  }

  note(line: string): void {
    this.#eraseProgress();
    this.#streams.err(`${printable(line)}\n`);
  }

  /** A terminal shows one line, until the next output. A log gets a line every few seconds. */
  progress(line: string): void {
    const columns = this.#streams.columns?.();
    if (columns) {
      // A line that wrapped could not be erased.
      this.#streams.err(ERASE_LINE + printable(line).slice(0, columns - 1));
      this.#progressShown = true;
    } else if (performance.now() - this.#progressLogged >= LOG_PAUSE_MILLISECONDS) {
      this.note(line);
      this.#progressLogged = performance.now();
    }
  }

  #eraseProgress(): void {
    if (this.#progressShown) this.#streams.err(ERASE_LINE);
    this.#progressShown = false;
  }
}
