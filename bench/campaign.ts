import { bundledFiles, loadFile } from './cases.ts';
import { printTable } from './measure.ts';
import { measureProof, type Measures } from './measure-proof.ts';

function shortcutVerdict({ shortcuts }: Measures): string {
  const results = shortcuts.map(({ result }) => result);
  if (results.includes('found')) return 'FOUND';
  return results.includes('unknown') ? 'none found' : 'none exists';
}

/** With no files, the bundled packs. */
export async function benchCampaign(files: readonly string[]): Promise<void> {
  for (const file of files.length > 0 ? files : bundledFiles()) {
    const pack = await loadFile(file);
    const rows = pack.proofs.map((proof) => {
      const measures = measureProof(proof);
      const { best, shortest, effort, luckyWalks } = measures;
      const moves = proof.solution?.length ?? 0;
      const isShortest =
        best !== null && best.length < moves ? `no, ${best.length}` : shortest ? 'proved' : 'unproved';
      return [proof.id, moves, isShortest, effort ?? 'not found', shortcutVerdict(measures), luckyWalks];
    });
    printTable(pack.title, [['', 'moves', 'shortest', 'search effort', 'shortcuts', 'random wins'], ...rows]);
  }
}
