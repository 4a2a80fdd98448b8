import { once } from 'node:events';
import { Simulation } from '../../engine/index.ts';
import type { Proof } from '../../pack/types.ts';
import type { Report } from '../../solver/lanes/rota.ts';
import { Crew } from '../../solver/lanes/crew.ts';
import { NodeThread } from '../../solver/lanes/node-thread.ts';
import { shortcutsToSeek } from '../../solver/loopholes.ts';
import { winsOf, type Finding, type Settings } from './finding.ts';

/** To explain an unsolvable proof takes this much longer than to prove it so, at most. */
const EXPLAINING_SECONDS = 2;

/** On the thread, since this one must stay free to hand out stints. */
async function explained(
  finding: Finding,
  proof: Proof,
  settings: Settings,
  thread: NodeThread,
): Promise<Finding> {
  const { level, needs, solution } = proof;
  const explanation = await thread.call('explainWins', level, { needs, solution }, winsOf(finding));
  if (finding.result !== 'unsolvable') return { ...finding, explanation };
  const seconds = Math.min(settings.seconds - finding.seconds, finding.seconds + EXPLAINING_SECONDS);
  const never = await thread.call('explainUnsolvable', level, { seconds, megabytes: thread.megabytes });
  return { ...finding, explanation, never };
}

/**
 * Searches the proofs in order, each on a thread. When none is left to begin, a free thread joins the proof
 * that has the fewest. It resolves when all are done or the signal is aborted.
 */
export async function searchProofs(
  proofs: readonly Proof[],
  settings: Settings,
  jobs: number,
  signal: AbortSignal,
  onFinding: (index: number, finding: Finding, isDone: boolean) => void,
): Promise<void> {
  const threads = Array.from({ length: jobs }, () => new NodeThread(settings.megabytes));
  const free = [...threads];
  const running = new Set<Crew<NodeThread>>();
  let begun = 0;
  let isStopped = false;

  const shareOut = (): void => {
    if (begun < proofs.length || running.size === 0) return;
    for (const thread of free.splice(0))
      [...running].reduce((a, b) => (b.threads.length < a.threads.length ? b : a)).add(thread);
  };
  const search = async (index: number): Promise<void> => {
    const proof = proofs[index];
    const start = new Simulation(proof.level);
    const shortcuts = settings.shortcuts ? shortcutsToSeek(start, proof) : [];
    const crew = new Crew(start, { win: { shortest: settings.shortest }, shortcuts }, [free.shift()!]);
    const findingOf = (report: Report): Finding => ({
      id: proof.id,
      ...report.verdict,
      ...(settings.shortcuts && { shortcuts: report.shortcuts }),
    });
    const tell = (report: Report): void => {
      const finding = findingOf(report);
      onFinding(index, finding.result === 'timeout' ? { ...finding, result: 'interrupted' } : finding, false);
    };
    running.add(crew);
    tell(crew.rota.report);
    shareOut();
    const report = await crew.run(settings.seconds, tell);
    running.delete(crew);
    crew.close();
    if (isStopped) return;
    const finding = await explained(findingOf(report), proof, settings, crew.threads[0]);
    if (isStopped) return;
    onFinding(index, finding, true);
    free.push(...crew.threads);
    shareOut();
  };
  const work = async (): Promise<void> => {
    while (begun < proofs.length && !isStopped) await search(begun++);
  };

  try {
    await Promise.race([once(signal, 'abort'), Promise.all(threads.map(work))]);
  } finally {
    isStopped = true;
    for (const crew of running) crew.pause();
    await Promise.all(threads.map((thread) => thread.close()));
  }
}
