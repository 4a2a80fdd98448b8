/** How many proofs that the player has not met are open at once. */
const OPEN_AHEAD = 5;

/** Which proofs are open, given which were solved, begun or skipped. */
export function openProofs(met: readonly boolean[]): boolean[] {
  let ahead = OPEN_AHEAD;
  return met.map((isMet, index) => isMet || ahead-- > 0 || met[index - 1]);
}
