import { Simulation, type Level, type Move } from '../../engine/index.ts';

/** The sentences of one win, each once, in the order that they first come up. */
export interface Sentences {
  /** Those that moved, stopped, changed or destroyed something, or won. */
  readonly uses: readonly string[];
  readonly makes: readonly string[];
  readonly breaks: readonly string[];
}

export function sentencesOf(level: Level, moves: readonly Move[]): Sentences {
  const simulation = new Simulation(level);
  const [uses, makes, breaks] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const move of moves) {
    for (const { kind, rule } of simulation.step(move)) {
      if (rule !== null) (kind === 'rule-made' ? makes : kind === 'rule-broken' ? breaks : uses).add(rule);
    }
  }
  return { uses: [...uses], makes: [...makes], breaks: [...breaks] };
}
