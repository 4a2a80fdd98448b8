/** A place with no life, so that two pictures of a board can be compared. */
export const STILL_LIFE = { place: 'still', places: { still: { life: 'none' } } };

/** A small pack for tests of the page. `stroll` is won by RRR, `hop` by R and `last` by L. */
export function garden({ id = 'garden', title = 'Stroll', proofId = 'stroll' } = {}): string {
  return `module.exports = {
    id: '${id}',
    title: 'The Garden',
    ...${JSON.stringify(STILL_LIFE)},
    proofs: [
      {
        id: '${proofId}',
        title: '${title}',
        chapter: 'Outside',
        intro: 'Walk to the flag.',
        board: \`
          .    .  .   .    FLAG IS WIN
          MIAU IS YOU .    .    .  .
          .    .  .   .    .    .  .
          miau .  .   flag .    .  .
        \`,
      },
      { id: 'hop', title: 'Hop', board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau flag .'] },
      { id: 'last', title: 'Last', chapter: 'Inside', board: ['MIAU IS YOU', 'FLAG IS WIN', 'flag miau .'] },
    ],
  };`;
}

/** A pack whose first proof, `it`, has these rows. */
export function packWith(...rows: string[]): string {
  const spare = { id: 'spare', title: 'Spare', board: 'MIAU IS YOU miau' };
  const proofs = [{ id: 'it', title: 'It', board: rows }, spare];
  return `module.exports = ${JSON.stringify({ id: 'rows', title: 'Rows', ...STILL_LIFE, proofs })};`;
}
