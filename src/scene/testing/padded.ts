/** Fills each row of a board with vacant cells, to the length of the longest. */
export function padded(board: string): string {
  const rows = board
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.join(' ') + ' .'.repeat(width - row.length)).join('\n');
}
