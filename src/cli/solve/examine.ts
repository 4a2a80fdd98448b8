import { Simulation } from '../../engine/index.ts';
import {
  explainUnsolvable,
  shareTime,
  ShortcutHunt,
  solve,
  type Progress,
  type Question,
} from '../../solver/index.ts';
import { nothingFound, type Finding, type Task } from './finding.ts';

/** To explain an unsolvable proof takes this much longer than to prove it so, at most. */
const EXPLAINING_SECONDS = 2;

/** Solves a proof and, if asked, looks for its shortcuts. All the searches share its time. */
export function examine(task: Task, onProgress: (finding: Finding) => void): Finding {
  const { proof, megabytes } = task;
  const began = performance.now();
  const elapsed = (): number => (performance.now() - began) / 1000;
  const start = new Simulation(proof.level);
  let best = nothingFound(proof.id);
  let finishedStates = 0;

  const hunt = new ShortcutHunt(start, task.shortcuts ? proof : {}, {
    megabytes,
    onProgress: ({ shortcuts }) => {
      // A search under limits can reach a win that the free one missed.
      for (const { solution } of shortcuts) if (solution !== proof.solution) keep(solution);
      onProgress(finding());
    },
  });
  const finding = (): Finding => {
    const { states, shortcuts } = hunt.report;
    return {
      ...best,
      states: best.states + states,
      seconds: elapsed(),
      ...(task.shortcuts && { shortcuts }),
    };
  };
  const keep = (solution: Progress['solution']): void => {
    if (solution && solution.length < (best.solution?.length ?? Infinity))
      best = { ...best, result: 'solved', solution };
  };
  const forWin = (shortest: boolean, isOpen: () => boolean): Question => ({
    isOpen,
    search(seconds) {
      const hear = ({ states, solution }: Progress): void => {
        best = { ...best, states: finishedStates + states };
        keep(solution);
        hunt.offer(solution);
        onProgress(finding());
      };
      const verdict = solve(start, { seconds, megabytes, shortest, onProgress: hear });
      hear(verdict);
      finishedStates = best.states;
      best = { ...best, result: best.solution ? 'solved' : verdict.result, shortest: verdict.shortest };
      if (verdict.result === 'unsolvable') hunt.ruleOutAll();
      return verdict.seconds >= seconds;
    },
  });

  onProgress(finding());
  const isSolved = (): boolean => best.solution !== null;
  shareTime(
    hunt.questions.length === 0
      ? [forWin(task.shortest, () => true)]
      : [
          forWin(false, () => !isSolved() && best.result !== 'unsolvable'),
          ...hunt.questions,
          forWin(true, () => task.shortest && isSolved() && !best.shortest),
        ],
    () => task.seconds - elapsed(),
  );
  if (best.result === 'unsolvable') {
    onProgress(finding());
    const seconds = Math.min(task.seconds - elapsed(), elapsed() + EXPLAINING_SECONDS);
    best = { ...best, never: explainUnsolvable(start, { seconds, megabytes }) };
  }
  return best.result === 'interrupted' ? { ...finding(), result: 'timeout' } : finding();
}
