module.exports = {
  id: 'word-lab',
  title: 'Word Lab',
  description: 'Experiments with the rarer words.',
  palette: { MIAU: '🐈', WIND: { glyph: '💨', color: '#bfe3ea' } },
  proofs: [
    {
      id: 'pull',
      title: 'Come Along',
      board: `
        MIAU  IS    YOU   .     wall  FLAG  IS    WIN
        .     .     .     .     wall  wall  wall  wall
        .     miau  .     .     box   .     .     flag
        .     .     .     .     wall  wall  wall  wall
        BOX   IS    PULL  .     wall  WALL  IS    STOP
      `,
      solution: 'RRLLDRRUR4',
      hints: ['The box will not be pushed.', 'Stand beside it, then step away.'],
    },
    {
      id: 'swap',
      title: 'After You',
      board: `
        MIAU  IS    YOU   .     .     wall  FLAG  IS    WIN
        .     .     .     .     .     wall  .     .     .
        .     WALL  IS    .     .     wall  .     flag  .
        miau  .     .     .     SWAP  wall  .     .     .
        .     .     .     .     .     wall  WALL  IS    STOP
      `,
      solution: 'URDRRDRUR3U',
      hints: [
        'SWAP cannot leave its column, but other words can come to it.',
        'A wall that is SWAP trades places with you.',
      ],
    },
    {
      id: 'shift',
      title: 'Tailwind',
      board: `
        MIAU  IS    YOU   .     .     wall      FLAG  IS    WIN
        .     .     .     .     .     wall      wall  wall  wall
        .     miau  .     WIND  .     wind:left .     .     flag
        .     .     .     IS    .     wall      wall  wall  wall
        .     .     .     SHIFT .     wall      WALL  IS    STOP
      `,
      solution: 'RRURDR4',
      hints: ['The wind carries you back.', 'Break WIND IS SHIFT.'],
    },
  ],
};
