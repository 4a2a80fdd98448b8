/** The source of a first pack. The id and the title must need no escapes. */
export function starterSource(id: string, title: string): string {
  return `// A pack for MIAU. \`miau play FILE\` opens it and follows your edits; \`miau check FILE\` tests it.

/** @type {import('miau').PackDefinition} */
module.exports = {
  // Progress is saved under the ids, so keep them once others are playing.
  id: '${id}',
  title: '${title}',

  // Your own nouns. MIAU, WALL, ROCK, FLAG, WATER, KEY, DOOR and more are built in.
  palette: {
    FISH: '🐟',
    // \`faces\` is the way the emoji looks. With it, the duck turns to look where it goes.
    DUCK: { glyph: '🦆', faces: 'left' },
  },

  // A proof is a level.
  proofs: [
    {
      id: 'supper',
      title: 'Supper',
      // CAPITALS are words, lower case is an object, and a dot is an empty cell.
      board: \`
        MIAU IS   YOU  wall FISH IS   WIN
        .    .    .    wall .    .    .
        .    miau .    wall .    fish .
        .    WALL .    wall .    .    .
        .    IS   .    wall .    .    duck
        .    STOP .    wall .    .    .
      \`,
      // Optional: U, D, L, R, and W to wait. A number repeats a move. \`miau check\` replays it.
      solution: 'L D R U R4',
      hints: ['A wall stops you only while the words say so.'],
    },
  ],
};
`;
}
