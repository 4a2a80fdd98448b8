module.exports = {
  id: 'basic',
  title: 'Basic Proofs',
  description: 'Short and gentle, with one basic word each.',
  palette: { MIAU: '🐈' },
  proofs: [
    {
      id: 'push',
      title: 'Push',
      board: `
        MIAU  IS    YOU   wall  FLAG  IS    WIN
        .     .     .     wall  .     .     .
        miau  .     .     box   .     .     wall
        .     .     .     wall  .     .     flag
        BOX   IS    PUSH  wall  WALL  IS    STOP
      `,
      solution: 'R4DRR',
      hints: ['BOX IS PUSH.', 'Push the box out of the doorway, then walk round it.'],
    },
    {
      id: 'open',
      title: 'Open and Shut',
      board: `
        MIAU  IS    YOU   .     .     wall  FLAG  IS    WIN   .     .
        .     .     .     .     .     wall  .     .     .     .     .
        .     miau  key   .     .     wall  .     .     .     .     .
        .     .     .     .     .     door  .     .     flag  .     .
        .     .     .     .     .     wall  WALL  IS    STOP  .     .
        KEY   IS    PUSH  AND   OPEN  wall  DOOR  IS    SHUT  AND   STOP
      `,
      solution: 'RRURDLDR5',
      hints: ['OPEN unlocks SHUT.', 'Push the key into the door.'],
    },
    {
      id: 'melt',
      title: 'Hot and Melt',
      board: `
        MIAU  IS    YOU   .     .     ice   FLAG  IS    WIN   .     .
        .     .     .     .     .     ice   .     .     .     .     .
        miau  .     .     FIRE  .     ice   .     .     flag  .     .
        .     .     .     .     .     ice   .     .     .     .     .
        .     ICE   .     IS    HOT   ice   .     .     .     .     .
        .     .     .     .     .     ice   ICE   IS    STOP  AND   MELT
      `,
      solution: 'DDR7URU',
      hints: ['There is no fire here.', 'What is both HOT and MELT melts itself.'],
    },
  ],
};
