import { checkPack } from '../check-pack.ts';
import { Checker } from '../checker.ts';
import type { Pack } from '../types.ts';

/** Won by R. */
const HOP = 'MIAU IS YOU / FLAG IS WIN / miau flag .';

/** Rows have slashes or line ends between them, and short ones are padded. */
function rowsOf(board: string): string[] {
  const rows = board
    .split(/[/\n]/)
    .map((row) => row.trim().split(/\s+/))
    .filter(([first]) => first !== '');
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array<string>(width - row.length).fill('.')].join(' '));
}

type Boards = Record<string, string | { board: string; [field: string]: unknown }>;

function listOf(boards: Boards): object[] {
  return Object.entries(boards).map(([id, given]) => {
    const { board, ...fields } = typeof given === 'string' ? { board: given } : given;
    return { id, title: id.toUpperCase(), board: rowsOf(board), ...fields };
  });
}

/** A pack `test` as an author would write it. Each icon of one letter that `proofs` lacks leads to a proof won by R. */
export function mappedData(maps: Boards, proofs: Boards = {}): object {
  const letters = JSON.stringify([maps, proofs]).match(/(?<=@)[a-z]\b/g) ?? [];
  const all = { ...Object.fromEntries(letters.sort().map((id) => [id, HOP])), ...proofs };
  return { id: 'test', title: 'Test', maps: listOf(maps), proofs: listOf(all) };
}

export function mappedPack(maps: Boards, proofs?: Boards): Pack {
  const checker = new Checker();
  const pack = checkPack(mappedData(maps, proofs), checker);
  if (!pack || checker.faults.length > 0)
    throw new Error(checker.faults.map(({ message }) => message).join('\n'));
  return pack;
}
