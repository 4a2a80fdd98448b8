export function movesText(count: number): string {
  return `${count} ${count === 1 ? 'move' : 'moves'}`;
}
