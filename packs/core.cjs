module.exports = {
  id: 'core',
  title: 'Core',
  description: 'The journey: from a first step to rewriting who you are.',
  proofs: [
    {
      id: 'first-steps',
      title: 'First Steps',
      chapter: 'The Garden',
      intro: 'The words on the board are the rules. Walk to what is WIN.',
      board: `
        MIAU  IS    YOU   .     .     .     FLAG  IS    WIN
        .     .     .     .     .     .     .     .     .
        grass .     .     .     tree  .     .     .     grass
        .     miau  .     .     tree  .     .     flag  .
        .     .     .     .     .     .     .     .     .
        .     grass .     TREE  IS    STOP  .     grass .
      `,
      solution: 'RRDR4U',
      hints: ['MIAU IS YOU, so the cat goes where you steer.', 'Walk round the trees to the flag.'],
    },
    {
      id: 'finish-the-sentence',
      title: 'Finish the Sentence',
      chapter: 'The Garden',
      intro: 'Words can be pushed. Three in a row make a rule.',
      board: `
        MIAU  IS    YOU   .     .     .     .     grass
        .     .     .     .     STAR  IS    .     .
        .     .     .     .     .     .     .     .
        .     miau  .     .     .     WIN   .     .
        .     .     .     .     .     .     .     .
        grass .     .     star  .     .     .     grass
      `,
      solution: 'R4DRUUD3L3',
      hints: ['Nothing is WIN yet.', 'Push WIN to the end of STAR IS.'],
    },
    {
      id: 'just-trees',
      title: 'Just Trees',
      chapter: 'The Garden',
      intro: 'A rule holds only while its words stay in line.',
      board: `
        MIAU  IS    YOU   .     .     tree  FLAG  IS    WIN
        .     .     .     .     .     tree  .     .     .
        .     .     TREE  .     .     tree  .     .     .
        miau  .     IS    .     .     tree  .     flag  .
        .     .     STOP  .     .     tree  .     .     .
        grass .     .     .     .     tree  .     .     grass
      `,
      solution: 'R7',
      hints: ['Why do the trees stop you?', 'Push a word out of TREE IS STOP.'],
    },
    {
      id: 'out-of-reach',
      title: 'Out of Reach',
      chapter: 'The Garden',
      board: `
        MIAU  IS    YOU   .     .     .     wall  .     .
        .     .     .     .     .     .     wall  flag  .
        .     .     FLAG  IS    WIN   .     wall  .     .
        .     .     .     .     .     .     wall  wall  wall
        .     miau  .     ROCK  .     .     .     .     .
        .     .     .     .     .     rock  .     .     .
        WALL  IS    STOP  .     .     .     .     .     grass
      `,
      solution: 'UURD3RUURRDD',
      hints: ['The flag is walled in for good.', 'Something else can be WIN.'],
    },
    {
      id: 'inside-job',
      title: 'Inside Job',
      chapter: 'The Yard',
      intro: 'MIAU IS YOU is a rule like any other.',
      board: `
        WALL  IS    STOP  .     .     .     wall  FLAG  IS    WIN
        .     .     .     .     .     .     wall  .     .     .
        .     .     .     .     .     .     wall  box   .     .
        .     .     MIAU  IS    YOU   .     wall  .     .     .
        .     .     .     .     .     .     wall  .     wall  .
        miau  .     .     BOX   .     .     wall  .     wall  flag
        .     .     .     .     .     .     wall  .     .     .
      `,
      solution: 'RUURD3RUURRD3',
      hints: ['Who is already on the right side of the wall?', 'Push BOX into the place of MIAU.'],
    },
    {
      id: 'stepping-stones',
      title: 'Stepping Stones',
      chapter: 'The Yard',
      board: `
        MIAU  IS    YOU   .     .     water water FLAG  IS    WIN
        .     .     .     .     .     water water .     .     .
        .     .     .     rock  .     water water .     .     .
        .     miau  .     .     .     water water .     flag  .
        .     .     BOX   .     .     water water .     .     .
        .     .     .     .     .     water water .     .     .
        ROCK  IS    PUSH  .     .     water water WATER IS    SINK
      `,
      solution: 'DDRUULUR7D',
      hints: ['One rock fills one cell of water.', 'A word sinks as well as a rock does.'],
    },
    {
      id: 'a-change-of-heart',
      title: 'A Change of Heart',
      chapter: 'The Yard',
      intro: 'A noun can be another noun.',
      board: `
        MIAU  IS    YOU   .     .     .     fire  FIRE  IS    DEFEAT
        .     .     .     .     .     .     fire  .     .     .
        .     FIRE  .     IS    .     .     fire  .     .     .
        miau  .     .     .     .     .     fire  .     flag  .
        .     .     .     .     GRASS .     fire  .     .     .
        .     .     .     .     .     .     fire  FLAG  IS    WIN
      `,
      solution: 'URRDRDRDRUUR3',
      hints: ['You cannot reach FIRE IS DEFEAT.', 'Make FIRE IS GRASS.'],
    },
    {
      id: 'crossword',
      title: 'Crossword',
      chapter: 'The Yard',
      intro: 'One word can serve across and down at once.',
      board: `
        .     .     .     .     .     .     .
        .     STAR  .     .     .     star  .
        .     .     .     .     .     .     .
        .     .     MIAU  IS    YOU   .     .
        .     .     .     .     .     .     .
        .     miau  .     .     .     WIN   .
        .     .     .     .     .     .     .
      `,
      solution: 'R3DRRULLDLUL3U4RRURDRR',
      hints: ['There is only one IS, and you need it.', 'Build STAR IS WIN downwards through it.'],
    },
  ],
};
