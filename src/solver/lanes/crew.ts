import type { Simulation } from '../../engine/search/index.ts';
import { Rota, type Report } from './rota.ts';
import type { Stint, Thread } from './stint.ts';
import { Questions, type Asked } from './questions.ts';

/** The caller of `run`. */
interface Caller {
  readonly deadline: number;
  readonly onProgress?: (report: Report) => void;
  readonly resolve: (report: Report) => void;
  readonly reject: (error: unknown) => void;
}

/** Threads that search one position together, on any host. They can pause and go on, and more can join. */
export class Crew<Member extends Thread = Thread> {
  readonly rota: Rota;
  readonly threads: Member[] = [];
  readonly #busy = new Set<Thread>();
  #caller: Caller | undefined;
  #isClosed = false;
  #failure: { readonly error: unknown } | undefined;

  constructor(start: Simulation, asked: Asked, threads: readonly Member[]) {
    this.rota = new Rota(new Questions(start, asked));
    for (const thread of threads) this.add(thread);
  }

  add(thread: Member): void {
    this.threads.push(thread);
    this.rota.add(thread);
    this.#dispatch();
  }

  /** Goes on for at most so many more seconds. It rejects if a thread fails. */
  run(seconds: number, onProgress?: Caller['onProgress']): Promise<Report> {
    this.pause();
    return new Promise((resolve, reject) => {
      this.#caller = { deadline: this.rota.seconds + seconds, onProgress, resolve, reject };
      this.#dispatch();
    });
  }

  /** Makes `run` resolve now. Each thread ends its stint, and keeps its searches. */
  pause(): void {
    this.#caller?.resolve(this.rota.report);
    this.#caller = undefined;
  }

  /** Pauses for good, and leaves the threads free for another crew. */
  close(): void {
    this.pause();
    if (!this.#isClosed) for (const thread of this.threads) thread.forget();
    this.#isClosed = true;
  }

  #dispatch(): void {
    const caller = this.#caller;
    if (!caller) return;
    if (this.#failure) caller.reject(this.#failure.error);
    if (this.#failure || this.rota.isOver) return this.close();
    if (this.rota.seconds >= caller.deadline || this.#isClosed) return this.pause();
    for (const thread of this.threads) {
      const stint = this.#busy.has(thread) ? undefined : this.rota.stintFor(thread, caller.deadline);
      if (stint) void this.#send(thread, stint);
    }
  }

  async #send(thread: Thread, stint: Stint): Promise<void> {
    this.#busy.add(thread);
    try {
      this.rota.hear(stint, await thread.run(stint));
      this.#caller?.onProgress?.(this.rota.report);
    } catch (error) {
      this.#failure ??= { error };
    }
    this.#busy.delete(thread);
    this.#dispatch();
  }
}
