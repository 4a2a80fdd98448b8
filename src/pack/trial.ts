import { Simulation, type Level, type Move, type Need } from '../engine/index.ts';
import type { Fault, Path } from './fault.ts';
import { complaint } from './messages.ts';
import { missedNeeds, replayWithin, solutionFailure, type Tick } from './solution.ts';
import { findOf, standingAfter } from './world/discoveries.ts';
import { type Atlas, linksOf } from './world/links.ts';

/** A proof whose board could be read, and so can be played, whatever else is wrong with the pack. */
export interface Trial {
  readonly id?: string;
  readonly path: Path;
  readonly level: Level;
  readonly solution?: readonly Move[];
  readonly needs?: ReadonlyMap<Need, Path>;
  /** Only if the whole pack could be read. */
  readonly atlas?: Atlas;
}

export interface Findings {
  readonly faults: Fault[];
  /** The ids of the proofs whose stored solution does not win. */
  readonly failing: Set<string>;
}

function play(trial: Trial, { faults, failing }: Findings, tick: Tick): void {
  const { id, path, level, solution, needs = new Map<Need, Path>() } = trial;
  const proof = id ?? path;
  tick();
  const start = new Simulation(level);
  if (start.status === 'playing' && !start.anythingIsYou()) {
    faults.push({ ...complaint('nothing-is-you', { proof }), path: [...path, 'board'], atKey: true });
  }
  if (solution === undefined) return;
  const failure = solutionFailure(level, solution, tick);
  if (failure !== undefined) {
    if (id !== undefined) failing.add(id);
    faults.push({ ...complaint(failure.code, { ...failure, proof }), path: [...path, 'solution'] });
    return;
  }
  for (const need of missedNeeds(level, solution, [...needs.keys()], tick)) {
    faults.push({ ...complaint('solution-misses-need', { proof, need }), path: needs.get(need) ?? path });
  }
}

function playDiscoveries({ id, path, level, atlas }: Trial, { faults }: Findings, tick: Tick): void {
  if (!atlas || id === undefined) return;
  for (const [index, { after, moves }] of linksOf(atlas).board(id)!.discoveries?.entries() ?? []) {
    const at = [...path, 'discoveries', index];
    const standing = after ? standingAfter(atlas, id, after, tick) : { level };
    if ('unchanged' in standing) {
      const { unchanged } = standing;
      faults.push({
        ...complaint('discovery-unchanged', { id: unchanged }),
        path: [...at, 'after', after!.indexOf(unchanged)],
      });
    } else if (!findOf(standing.level, moves, tick)) {
      faults.push({ ...complaint('discovery-fails', { proof: id }), path: [...at, 'moves'] });
    }
  }
}

/** Finds the faults that only play can show. When the time runs out, a warning says where it stopped. */
export function playTrials(trials: readonly Trial[], milliseconds: number): Findings {
  const findings: Findings = { faults: [], failing: new Set() };
  let played = 0;
  replayWithin(milliseconds, (tick) => {
    for (const trial of trials) {
      play(trial, findings, tick);
      playDiscoveries(trial, findings, tick);
      played++;
    }
  });
  if (played < trials.length)
    findings.faults.push({ ...complaint('not-replayed'), path: trials[played].path });
  return findings;
}
