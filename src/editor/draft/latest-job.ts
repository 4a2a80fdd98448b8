/** Runs a job now or after a pause. Each run takes the place of the one before, whose result is dropped. */
export class LatestJob<Result> {
  readonly #work: (abort: AbortSignal) => Promise<Result>;
  readonly #finish: (result: Result | undefined) => void;
  #timer?: ReturnType<typeof setTimeout>;
  #running?: { readonly abort: AbortController; readonly done: Promise<void> };

  /** `finish` gets undefined when the work fails. */
  constructor(work: (abort: AbortSignal) => Promise<Result>, finish: (result: Result | undefined) => void) {
    this.#work = work;
    this.#finish = finish;
  }

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  start(): void {
    this.stop();
    const abort = new AbortController();
    const end = (result?: Result): void => {
      if (abort.signal.aborted) return;
      this.#running = undefined;
      this.#finish(result);
    };
    this.#running = { abort, done: this.#work(abort.signal).then(end, () => end()) };
  }

  startAfter(milliseconds: number): void {
    this.stop();
    this.#timer = setTimeout(() => this.start(), milliseconds);
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#running?.abort.abort();
    this.#timer = this.#running = undefined;
  }

  /** Cuts any pause short, and resolves when nothing is left to do. */
  async settled(): Promise<void> {
    while (this.#running || this.#timer !== undefined) {
      if (!this.#running) this.start();
      await this.#running?.done;
    }
  }
}
