import { Simulation, type Level, type Move, type Need } from '../engine/index.ts';
import { formatPath, type Fault, type Path } from './fault.ts';
import { missedNeeds, solutionFailure } from './solution.ts';
import { describeNeed } from './wording.ts';
import { quote } from '../text/index.ts';

/** A proof whose board could be read, and so can be played, whatever else is wrong with the pack. */
export interface Trial {
  readonly id?: string;
  readonly path: Path;
  readonly boardField: string;
  readonly level: Level;
  readonly solution?: readonly Move[];
  readonly needs?: ReadonlyMap<Need, Path>;
}

export interface Findings {
  readonly faults: Fault[];
  /** The ids of the proofs whose stored solution does not win. */
  readonly failing: Set<string>;
}

class OutOfTime extends Error {}

function play(trial: Trial, { faults, failing }: Findings, tick: () => void): void {
  const { id, path, boardField, level, solution, needs = new Map<Need, Path>() } = trial;
  const name = id === undefined ? formatPath(path) : quote(id);
  tick();
  const start = new Simulation(level);
  if (start.status === 'playing' && !start.anythingIsYou()) {
    const message = `nothing is YOU at the start of ${name}: it needs a rule such as MIAU IS YOU, and an object of that noun`;
    faults.push({ path: [...path, boardField], atKey: true, warning: true, message });
  }
  if (solution === undefined) return;
  const failure = solutionFailure(level, solution, tick);
  if (failure !== undefined) {
    if (id !== undefined) failing.add(id);
    faults.push({ path: [...path, 'solution'], message: `the solution of ${name} ${failure}` });
    return;
  }
  for (const need of missedNeeds(level, solution, [...needs.keys()], tick)) {
    const message = `the solution of ${name} misses the need to ${describeNeed(need)}`;
    faults.push({ path: needs.get(need) ?? path, message });
  }
}

/** Finds the faults that only play can show. When the time runs out, a warning says where it stopped. */
export function playTrials(trials: readonly Trial[], milliseconds: number): Findings {
  const findings: Findings = { faults: [], failing: new Set() };
  const deadline = performance.now() + milliseconds;
  const tick = (): void => {
    if (performance.now() >= deadline) throw new OutOfTime();
  };
  for (const trial of trials) {
    try {
      play(trial, findings, tick);
    } catch (error) {
      if (!(error instanceof OutOfTime)) throw error;
      const message =
        'there was no time to replay this proof and those after it: miau check replays them all';
      findings.faults.push({ path: trial.path, warning: true, message });
      break;
    }
  }
  return findings;
}
