import { Simulation } from '../../engine/index.ts';
import { findShortcuts, openShortcuts, solve, type ShortcutReport } from '../../solver/index.ts';
import { nothingFound, type Finding, type Task } from './finding.ts';

/** Solves a proof and then, if asked, looks for its shortcuts in the time that is left. */
export function examine(task: Task, onProgress: (finding: Finding) => void): Finding {
  const { proof, seconds, megabytes } = task;
  const start = new Simulation(proof.level);
  const open = task.shortcuts ? openShortcuts(start, proof) : undefined;
  const blank: Finding = { ...nothingFound(proof.id), ...(open && { shortcuts: open }) };
  onProgress(blank);

  const verdict = solve(start, {
    seconds: seconds / (1 + (open?.length ?? 0)),
    megabytes,
    shortest: task.shortest,
    onProgress: (progress) =>
      onProgress({ ...blank, ...progress, result: progress.solution ? 'solved' : 'interrupted' }),
  });
  const plain: Finding = { ...blank, ...verdict };
  if (open === undefined) return plain;
  if (verdict.result === 'unsolvable') {
    return { ...plain, shortcuts: open.map((shortcut) => ({ ...shortcut, result: 'none' })) };
  }
  onProgress(plain);

  const combine = (report: ShortcutReport): Finding => {
    // A search under limits can reach a win that the free one missed.
    const found = report.shortcuts.find(({ solution }) => solution && solution !== proof.solution);
    const solution = plain.solution ?? found?.solution ?? null;
    return {
      ...plain,
      result: solution ? 'solved' : plain.result,
      solution,
      states: plain.states + report.states,
      seconds: plain.seconds + report.seconds,
      shortcuts: report.shortcuts,
    };
  };
  return combine(
    findShortcuts(start, proof, {
      seconds: seconds - verdict.seconds,
      megabytes,
      wins: verdict.solution ? [verdict.solution] : [],
      onProgress: (report) => onProgress(combine(report)),
    }),
  );
}
