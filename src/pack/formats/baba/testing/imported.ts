import { createSimulation } from '../../../create-simulation.ts';
import { parseMoves } from '../../../moves.ts';
import { readPackFiles } from '../../../read-pack.ts';
import type { Pack } from '../../../types.ts';
import { startNodeWorker } from '../../../../sandbox/start-node-worker.ts';
import { namedFiles, type Files } from './write-pack.ts';

/** With the rows of each board as its source has them, and only the importer's own warnings. */
export async function imported(files: Files) {
  const { pack, problems, imported: result } = await readPackFiles(namedFiles(files), startNodeWorker);
  const data = JSON.parse(result!.source('pack.json'));
  const boards: { id: string; board: string[] }[] = [...data.proofs, ...(data.maps ?? [])];
  return {
    ...result!,
    pack,
    data,
    rows: Object.fromEntries(boards.map(({ id, board }) => [id, board.join(' / ').replace(/ +/g, ' ')])),
    warnings: problems.flatMap(({ code, message }) => (code.startsWith('baba-') ? message : [])),
  };
}

export function played(pack: Pack, id: string, moves = '') {
  const simulation = createSimulation(pack, id);
  for (const move of parseMoves(moves)) simulation.step(move);
  return simulation;
}
