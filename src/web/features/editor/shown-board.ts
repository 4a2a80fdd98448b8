// The index of the board on show is kept in the history entry, which outlasts a reload.

export function rememberedBoard(): number {
  return Number(history.state?.proofIndex) || 0;
}

export function rememberBoard(proofIndex: number): void {
  history.replaceState({ ...history.state, proofIndex }, '');
}
