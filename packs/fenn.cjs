// A model mod: copy this file, change its id, and make it your own.
module.exports = {
  id: 'fenn',
  title: 'FENN in the Forest',
  description: 'An example mod, with a fox and a duck.',
  palette: {
    // The cat faces the way it went, also when a pack repeats it.
    MIAU: '🐈',
    // A plain glyph is never mirrored, which suits a face seen from the front.
    FENN: { glyph: '🦊', color: '#ffa45e' },
    // For a glyph in profile, `faces` says which way its artwork looks.
    DUCK: { glyph: '🦆', faces: 'left', color: '#9fd6a8' },
    MOSS: { glyph: '🌿', floor: true, color: '#7bc96f' },
  },
  proofs: [
    {
      id: 'into-the-woods',
      title: 'Into the Woods',
      board: `
        FENN  IS    YOU   .     tree  FLAG  IS    WIN
        .     .     .     .     tree  .     moss  .
        .     fenn  moss  .     tree  .     flag  .
        .     .     moss  moss  .     .     .     .
        TREE  IS    STOP  .     tree  .     .     duck
      `,
      solution: 'RRDR3U',
      hints: ['There is a gap in the trees.', 'Follow the moss.'],
    },
    {
      id: 'duck-post',
      title: 'Duck Post',
      board: `
        FENN  IS    YOU   .     .     water duck  .     FLAG  .     IS    WIN
        .     .     .     .     .     water water water water water water water
        .     DUCK  IS    .     .     .     .     moss  .     .     flag  .
        .     .     .     .     MOVE  .     .     moss  moss  .     .     .
        fenn  .     .     .     .     .     .     .     .     WATER IS    STOP
      `,
      solution: 'R4URULR6',
      hints: ['Somebody across the water could push FLAG.', 'Make DUCK IS MOVE.'],
    },
    {
      id: 'visiting-cat',
      title: 'A Visiting Cat',
      board: `
        TREE  IS    STOP  .     .     .     tree  FLAG  IS    WIN
        .     .     .     .     .     .     tree  .     .     .
        .     FENN  IS    YOU   .     .     tree  miau  moss  .
        .     .     .     .     MIAU  .     tree  .     moss  .
        fenn  moss  .     .     .     .     tree  .     .     flag
      `,
      solution: 'R5UL3DLURRDD',
      hints: ['The cat is on the right side of the trees.', 'Make MIAU IS YOU.'],
    },
  ],
};
