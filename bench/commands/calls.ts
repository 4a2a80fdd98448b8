import {
  createSimulation,
  findShortcuts,
  formatBoard,
  loadPack,
  parseMoves,
  restorePosition,
  savePosition,
  solve,
  type Pack,
  type Simulation,
} from '../../src/index.ts';
import { cpuSeconds, randomMoves } from '../measure.ts';
import { asScript, manyProofs, oneBoard, type Scale } from './inputs.ts';

/** Prepares an input, and gives the call to time. */
type Call = (scale: Scale) => Promise<() => unknown>;

const WALK = randomMoves(100, 1);

function onBoard(call: (simulation: Simulation, pack: Pack) => unknown): Call {
  return async (scale) => {
    const pack = await loadPack(oneBoard(scale), 'board.json');
    const simulation = createSimulation(pack, 'p0');
    return () => call(simulation, pack);
  };
}

/** On that board after a hundred moves. */
function inPlay(prepare: (simulation: Simulation) => () => unknown): Call {
  return async (scale) => {
    const simulation = createSimulation(await loadPack(oneBoard(scale), 'board.json'), 'p0');
    for (const move of WALK) simulation.step(move);
    return prepare(simulation);
  };
}

function onText(write: (scale: Scale) => string, call: (text: string) => unknown): Call {
  return async (scale) => {
    const text = write(scale);
    return () => call(text);
  };
}

export const CALLS: Record<string, Call> = {
  'loadPack, JSON': onText(manyProofs, (text) => loadPack(text, 'proofs.json')),
  'loadPack, CommonJS': onText(
    (scale) => asScript(manyProofs(scale)),
    (text) => loadPack(text, 'proofs.cjs'),
  ),
  parseMoves: onText((scale) => randomMoves(1000 * scale, 1).join(''), parseMoves),
  createSimulation: onBoard((_, pack) => createSimulation(pack, 'p0')),
  'step 100 times, reset': onBoard((simulation) => {
    for (const move of WALK) simulation.step(move);
    simulation.reset();
  }),
  'step, undo': onBoard((simulation) => [simulation.step('R'), simulation.undo()]),
  clone: onBoard((simulation) => simulation.clone()),
  hash: onBoard((simulation) => simulation.hash()),
  entities: onBoard((simulation) => simulation.entities()),
  rules: onBoard((simulation) => simulation.rules()),
  formatBoard: onBoard(formatBoard),
  savePosition: inPlay((simulation) => () => savePosition(simulation)),
  restorePosition: inPlay((simulation) => {
    const saved = savePosition(simulation);
    return () => restorePosition(simulation, saved);
  }),
  solve: onBoard((simulation) => solve(simulation, { clock: cpuSeconds })),
  findShortcuts: onBoard((simulation) =>
    findShortcuts(simulation, { needs: [{ make: 'ROCK IS WIN' }] }, { clock: cpuSeconds }),
  ),
};
