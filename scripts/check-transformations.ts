// Checks the reference plays that end with the level transformed, which a stored solution cannot express.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createSimulation, loadPack, parseMoves } from '../src/index.ts';

interface Play {
  readonly moves: string;
  /** The sentences that end it. */
  readonly rules: readonly string[];
}

const read = (name: string): Promise<string> => readFile(join(process.argv[2], name), 'utf8');
const pack = await loadPack(await read('level-becomes.json'), 'level-becomes.json');
const plays: Record<string, Play> = JSON.parse(await read('level-becomes-moves.json'));

const failures = pack.proofs.filter(({ id }) => {
  const simulation = createSimulation(pack, id);
  const turns = parseMoves(plays[id].moves).map((move) => simulation.step(move));
  const end = turns.at(-1)?.at(-1);
  return end?.kind !== 'status' || end.status !== 'transformed' || !plays[id].rules.includes(end.rule ?? '');
});
for (const { id } of failures) console.error(`${id} does not end transformed on its last move.`);
console.log(
  `${pack.proofs.length - failures.length} of ${pack.proofs.length} plays end with the level transformed`,
);
process.exitCode = failures.length > 0 ? 1 : 0;
