import { Simulation, type Level } from '../../engine/index.ts';
import type { Proof } from '../../pack/types.ts';
import type { Intent, Shortcut, Verdict } from '../../solver/index.ts';
import type { Report } from '../../solver/lanes/rota.ts';
import type { Crew } from '../../solver/lanes/crew.ts';
import type { Asked } from '../../solver/lanes/questions.ts';

/** `shortest` counts from the first win, and `between` parts two showings of ever shorter wins. */
const SECONDS = { anyWin: 10, shortest: 2, shortcuts: 10, goingOn: 30, between: 1 };

/** The solver, wherever it runs. */
export interface SolverCalls {
  shortcutsToSeek(level: Level, intent: Intent): Promise<readonly Shortcut[]>;
  crew(start: Simulation, asked: Asked): Crew;
}

/** What the solver has answered so far. */
export interface Answers {
  readonly verdict?: Verdict;
  readonly shortcuts?: readonly Shortcut[];
  readonly failed?: true;
  /** Why a search that could go on is not running: the author stopped it, or it has had its time. */
  readonly paused?: 'stopped' | 'waiting';
  /** Whether the search runs now. */
  readonly isRunning?: true;
}

/** The search of one proof: for a win, a shortest one, and shortcuts. The first win is shown at once. */
export class ProofSearch {
  readonly #solver: SolverCalls;
  readonly #proof: Proof;
  readonly #show: (answers: Answers) => void;
  #crew: Crew | undefined;
  #state: 'idle' | 'running' | 'stopped' | 'closed' = 'idle';
  #shown: Answers = {};
  #firstWinAt: number | undefined;

  constructor(solver: SolverCalls, proof: Proof, show: (answers: Answers) => void) {
    this.#solver = solver;
    this.#proof = proof;
    this.#show = show;
  }

  async start(): Promise<void> {
    const { level, needs, solution } = this.#proof;
    try {
      const shortcuts = await this.#solver.shortcutsToSeek(level, { needs, solution });
      if (this.#state === 'closed') return;
      const crew = this.#solver.crew(new Simulation(level), { win: { shortest: true }, shortcuts });
      this.#crew = crew;
      await this.#run(SECONDS.anyWin + (crew.rota.seeksShortcuts ? SECONDS.shortcuts : 0), SECONDS.shortest);
    } catch {
      this.#tell({ failed: true });
    }
  }

  stop(): void {
    if (this.#state !== 'running') return;
    this.#state = 'stopped';
    this.#crew?.pause();
  }

  /** From where it stopped or ran out of time. */
  async goOn(): Promise<void> {
    if (this.#state === 'running' || this.#state === 'closed') return;
    await this.#run(SECONDS.goingOn, Infinity).catch(() => this.#tell({ failed: true }));
  }

  /** Nothing more is shown. */
  close(): void {
    this.#state = 'closed';
    this.#crew?.close();
  }

  async #run(seconds: number, secondsForShortest: number): Promise<void> {
    const crew = this.#crew!;
    this.#state = 'running';
    this.#tell(this.#answersSoFar(crew.rota.report));
    const { verdict, shortcuts } = await crew.run(seconds, (report) => {
      if (crew.rota.isOver) return;
      if (report.verdict.solution) this.#firstWinAt ??= report.verdict.seconds;
      const sinceWin = report.verdict.seconds - (this.#firstWinAt ?? Infinity);
      if (sinceWin >= secondsForShortest && !crew.rota.seeksShortcuts) crew.pause();
      else this.#showNews(this.#answersSoFar(report));
    });
    if (this.#state === 'running') this.#state = 'idle';
    const paused = (this.#state as string) === 'stopped' ? 'stopped' : 'waiting';
    this.#tell({ verdict, shortcuts, ...(!crew.rota.isOver && { paused }) });
  }

  #answersSoFar({ verdict, shortcuts }: Report): Answers {
    return {
      isRunning: true,
      ...(verdict.solution && { verdict }),
      ...(!this.#crew!.rota.seeksShortcuts && { shortcuts }),
    };
  }

  /** Each showing is read out by a screen reader, and so must differ from the last, and not follow too soon. */
  #showNews(answers: Answers): void {
    const [before, now] = [this.#shown.verdict, answers.verdict];
    const isBetter =
      now &&
      (!before ||
        now.shortest !== before.shortest ||
        (now.solution !== before.solution && now.seconds - before.seconds >= SECONDS.between));
    if (isBetter || (answers.shortcuts && !this.#shown.shortcuts)) this.#tell(answers);
  }

  #tell(answers: Answers): void {
    if (this.#state !== 'closed') this.#show((this.#shown = answers));
  }
}
