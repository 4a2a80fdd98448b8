import type { PackDefinition, ProofDefinition } from '../../src/index.ts';
import { randomMoves } from '../measure.ts';

/** The usual input, or ten times that. */
export type Scale = 1 | 10;
export const SCALES: readonly Scale[] = [1, 10];

const RULES = ['MIAU IS YOU', 'FLAG IS WIN', 'WALL IS STOP', 'ROCK IS PUSH'].join(' . ').split(' ');

/** The rules behind a wall, and a field, two fifths full, whose top and right edges lead the cat to the flag. */
function field(id: string, scale: Scale): ProofDefinition {
  const [width, height] = scale === 1 ? [33, 18] : [99, 60];
  const chance = randomMoves(width * height, 1);
  const cell = (x: number, y: number): string => {
    if (y === 0) return RULES[x] ?? '.';
    if (y === 1) return 'wall';
    if (y === 2) return x === 0 ? 'miau' : '.';
    if (x === width - 1) return y === height - 1 ? 'flag' : '.';
    const draw = chance[y * width + x];
    if (draw === 'U') return (x + y) % 4 === 0 ? 'rock' : 'wall';
    return draw === 'D' ? 'grass' : '.';
  };
  const row = (y: number): string => Array.from({ length: width }, (_, x) => cell(x, y)).join(' ');
  const board = Array.from({ length: height }, (_, y) => row(y));
  return { id, title: 'Field', board, solution: `R${width - 1} D${height - 3}` };
}

function packOf(proofs: ProofDefinition[]): string {
  const pack: PackDefinition = { id: 'fields', title: 'Fields', proofs };
  return JSON.stringify(pack, null, 2);
}

/** The JSON of a pack that grows by its number of proofs. */
export function manyProofs(scale: Scale): string {
  return packOf(Array.from({ length: 40 * scale }, (_, i) => field(`p${i}`, 1)));
}

/** The JSON of a pack that grows by the board of its one proof, `p0`. */
export function oneBoard(scale: Scale): string {
  return packOf([field('p0', scale)]);
}

export function asScript(json: string): string {
  return `module.exports = ${json};`;
}
