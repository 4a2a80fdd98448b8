module.exports = {
  id: 'word-lab',
  title: 'Word Lab',
  description: 'Experiments with the rarer words.',
  ending: 'That is the whole language. The editor is waiting for an experiment of your own.',
  place: 'workshop',
  palette: {
    MIAU: '🐈',
    FISH: { glyph: '🐟', faces: 'left', color: '#8fd0f5' },
    DOG: { glyph: '🐕', faces: 'left', color: '#e0b584' },
    SNAIL: { glyph: '🐌', faces: 'left', color: '#e8c08e' },
    YARN: { glyph: '🧶', color: '#f59aa8' },
    MILK: { glyph: '🥛', color: '#eef0f6' },
    DAISY: { glyph: '🌼', floor: true },
    SPROUT: { glyph: '🌱', floor: true },
    OWL: { glyph: '🦉', color: '#cfae8c' },
    GHOST: { glyph: '👻', color: '#e6e2f2' },
    VASE: { glyph: '🏺', color: '#e9b27a' },
    LOG: { glyph: '🪵', color: '#d6a97a' },
    ROSE: { glyph: '🌹', color: '#ff93a0' },
    PINE: { glyph: '🌲', color: '#7fc99a' },
    CLOUD: { glyph: '☁️', color: '#dfe8f5' },
    MOON: { glyph: '🌙', color: '#ffe9a0' },
    LOTUS: { glyph: '🪷', floor: true },
    LEAF: { glyph: '🍂', floor: true },
    PAW: { glyph: '🐾', floor: true },
    SPARK: { glyph: '✨', floor: true },
  },
  proofs: [
    {
      id: 'small-print',
      title: 'Small Print',
      chapter: 'Conditions',
      intro: 'ON narrows a rule to the things that share a cell with something.',
      board: `
        grass .     .     .     .     .     .     TREE  IS    STOP
        .     .     .     .     .     .     .     tree  .     grass
        .     STAR  ON    ICE   IS    WIN   .     tree  ice   ice
        .     .     .     .     .     .     .     tree  ice   ice+star
        .     miau  .     .     .     .     .     tree  tree  tree
        grass .     .     .     .     .     tree  MIAU  IS    YOU
      `,
      solution: 'U3DDRUULLUR4DR4D',
      hints: [
        'You cannot push TREE IS STOP apart, but you can add to it.',
        'ICE IS WIN will do on its own, which leaves two words spare.',
        'Put STAR ON in front of TREE IS STOP. No tree is left in the rule.',
      ],
      needs: [{ break: 'TREE IS STOP' }],
    },
    {
      id: 'moral-support',
      title: 'Moral Support',
      chapter: 'Conditions',
      intro: 'NEAR asks for a neighbour in one of the eight cells around, or in the same cell.',
      board: `
        ROCK  NEAR  ROCK  IS    .     tree  WATER IS    SINK
        tree  .     .     .     PUSH  .     tree  tree  tree
        .     .     rock  .     miau  .     water water sprout
        .     .     rock  .     .     .     water water flag
        .     .     .     .     .     .     water water sprout
        .     .     .     .     rock  .     tree  tree  tree
        tree  .     .     .     .     .     FLAG  IS    WIN
        MIAU  IS    YOU   tree  tree  tree  TREE  IS    STOP
      `,
      solution: 'ULLDLDRURDLLDR3LDRUR4U',
      hints: [
        'A rock moves only while another is beside it, and corners count.',
        'The stream takes two rocks, and the second needs company to the very end.',
        'Gather all three rocks, and leave one on the bank next to the crossing.',
      ],
      needs: [{ make: 'ROCK NEAR ROCK IS PUSH' }],
    },
    {
      id: 'walkies',
      title: 'Walkies',
      chapter: 'Conditions',
      intro: 'A thing is LONELY when it has a cell to itself. Even a daisy is company.',
      board: `
        LONELY MIAU  IS         DEFEAT     tree           .     .     .     flag
        tree   daisy daisy      daisy      daisy          .     .     .     .
        tree   tree  daisy      daisy      daisy+dog:down .     .     .     daisy
        DOG    IS    daisy+MOVE daisy      daisy          .     .     .     daisy
        tree   tree  daisy+PUSH daisy      daisy          .     .     .     daisy+dog:up
        tree   daisy daisy      daisy+miau daisy          .     .     .     daisy
        MIAU   IS    YOU        tree       tree           tree  FLAG  IS    WIN
        tree   tree  tree       tree       tree           tree  TREE  IS    STOP
      `,
      solution: 'RDDLLURUURLULDRRD6U3R5UU',
      hints: [
        'Beyond the daisies, you need somebody in your cell at every step.',
        'A pushed dog heads the way it was pushed. Swap MOVE for PUSH, and swap back.',
        'Send the near dog across the lawn, and walk in step with it. Wait on the far daisies for the other dog.',
      ],
      needs: [{ make: 'DOG IS PUSH' }, { break: 'DOG IS MOVE' }],
    },
    {
      id: 'only-child',
      title: 'Only Child',
      chapter: 'Conditions',
      intro: 'WITHOUT holds while the board has none of the thing it names. A cat does not count itself.',
      board: `
        MIAU  WITHOUT MIAU  IS    WIN   tree  tree  tree
        WATER IS      .     tree  miau  .     .     miau
        tree  tree    .     .     .     .     .     .
        miau  .       .     tree  .     SINK  .     .
        .     .       .     .     .     .     water .
        miau  .       .     .     tree  .     .     .
        MIAU  IS      YOU   tree  tree  TREE  IS    STOP
      `,
      solution: 'DDLLDURULLRRULRRULLRRD3',
      hints: [
        'One cat must be left, and the puddle sinks only once.',
        'Water takes everything in its cell, and cats can share a cell.',
        'Use the trees to gather three cats in one cell, keep the fourth apart, and sink the three together.',
      ],
      needs: [{ make: 'WATER IS SINK' }],
    },
    {
      id: 'freeze-and-thaw',
      title: 'Freeze and Thaw',
      chapter: 'Conditions',
      intro: 'An IDLE rule holds only on a turn when you wait instead of moving.',
      board: `
        IDLE  ICE   IS    WATER tree  tree  IDLE  WATER IS    ICE
        tree  tree  tree  MIAU  IS    YOU   tree  WATER IS    SINK
        .     .     .     water water water ice   ice   .     FLAG
        .     rock  .     ice   ice   water water ice   .     IS
        .     WIN   .     ice   water water ice   ice   .     .
        miau  .     .     ice   water water water water .     .
        .     .     .     ice   ice   ice   water ice   .     flag
        ROCK  IS    PUSH  tree  tree  tree  tree  TREE  IS    STOP
      `,
      solution: 'UURDUURDDLLDRWR7DRUD',
      hints: [
        'Waiting swaps ice and water. Look for a row that would be nearly all ice afterwards.',
        'Crossing is not enough: WIN must come too, and it cannot be pushed up off the bottom row.',
        'Leave the rock on the ice at the start of the longest run of water, with WIN behind it, and wait.',
      ],
      needs: [{ make: 'FLAG IS WIN' }],
    },
    {
      id: 'eyes-on-the-fish',
      title: 'Eyes on the Fish',
      chapter: 'Conditions',
      intro:
        'FACING looks at the one cell straight ahead. You head the way you last tried to go, even if you were blocked.',
      board: `
        MIAU   FACING FISH  IS    FLOAT fire  MIAU  IS    YOU
        .      .      .     .     fire  fire  fire  fire  fire
        .      miau   fish  .     fire  fire  fire  fire  fire
        .      FLAG   .     .     fire  fire  fire  fire  fire
        .      .      fish  .     fire  fire  fire  fire  fire
        .      .      .     .     fire  fire  fire  fire  fire
        .      .      .     .     IS    flag  FISH  IS    PUSH
        sprout .      .     .     WIN   fire  FIRE  IS    DEFEAT
      `,
      solution: 'DDLDR3LLUR3L3UUR4D4R',
      hints: [
        'Pushing a fish keeps it in front of you. To turn in the fire, you need another fish waiting.',
        'Push one fish out into the flag’s column and step back. You can retreat from the first cell of fire.',
        'Follow the other fish out one row higher, then turn down to the flag. To land on it, turn towards something that will not budge.',
      ],
      needs: [{ make: 'FLAG IS WIN' }],
    },
    {
      id: 'soft-landing',
      title: 'Soft Landing',
      chapter: 'Forces',
      place: 'snow',
      intro: 'What is FALL drops straight down until something holds it up.',
      board: `
        MIAU  IS    YOU   .     .     .     .     tree  tree
        .     .     .     .     MIAU  .     .     tree  tree
        .     .     .     rock  .     .     .     tree  tree
        .     miau  .     rock  ROCK  .     .     IS    FALL
        .     .     .     .     .     .     .     tree  tree
        fire  fire  fire  fire  fire  fire  fire  fire  fire
        fire  fire  fire  fire  fire  flag  fire  fire  fire
        TREE  IS    STOP  fire  fire  .     FLAG  IS    WIN
        ROCK  IS    PUSH  fire  fire  .     FIRE  IS    DEFEAT
      `,
      solution: 'RRLURRLDRLUURRURDDL',
      hints: [
        'You can fall through fire unharmed, but you would fall past the flag too.',
        'Something must be waiting under the flag to catch you.',
        'Drop both rocks down the flag’s column with ROCK IS FALL. Then make MIAU IS FALL and follow them.',
      ],
      needs: [{ make: 'ROCK IS FALL' }, { make: 'MIAU IS FALL' }],
    },
    {
      id: 'spare-keys',
      title: 'Spare Keys',
      chapter: 'Forces',
      place: 'snow',
      intro: 'What is MORE spreads into the free cells beside it on every turn, and so do its copies.',
      board: `
        KEY   IS    OPEN  AND   PUSH  wall  wall  FLAG  IS    .
        wall  wall  .     .     .     wall  wall  .     WIN   .
        KEY   IS    .     .     .     wall  wall  flag  .     .
        wall  wall  .     MORE  .     wall  wall  wall  .     wall
        .     .     .     .     .     door  door  door  .     wall
        .     .     key   .     miau  wall  wall  wall  wall  wall
        .     .     .     .     .     wall  wall  WALL  IS    STOP
        MIAU  IS    YOU   wall  wall  DOOR  IS    SHUT  AND   STOP
      `,
      solution: 'UULDLUURDDRDDLUDLLULUR8UULURDRUDLL',
      hints: [
        'Three doors take three keys, but a house full of keys leaves no room to push WIN.',
        'A sentence can be true for a single turn.',
        'Push MORE up past KEY IS without stopping, then line up three keys with the doors.',
      ],
      needs: [{ make: 'KEY IS MORE' }, { break: 'KEY IS MORE' }],
    },
    {
      id: 'have-it-and-drink-it',
      title: 'Have It and Drink It',
      chapter: 'Forces',
      place: 'snow',
      intro: 'What is SAFE survives things that would destroy it. The other party is not so lucky.',
      board: `
        MILK  IS    WIN   AND   SINK  tree  MIAU  IS    YOU
        .     .     water .     .     .     .     tree  tree
        .     .     water .     .     .     .     IS    SAFE
        .     MILK  water .     .     MIAU  .     tree  tree
        .     .     water .     AND   .     .     .     milk
        .     .     water .     .     miau  .     .     .
        WATER IS    SINK  tree  tree  tree  TREE  IS    STOP
      `,
      solution: 'LUURDRUL4UDDLULUR3DR3DRR',
      hints: [
        'If only you are SAFE, the milk is gone before you can win with it.',
        'A SAFE cat can dry a way through the stream, and words can follow.',
        'Fetch the word MILK and make MILK AND MIAU IS SAFE.',
      ],
      needs: [{ make: 'MIAU IS SAFE' }, { make: 'MILK IS SAFE' }],
    },
    {
      id: 'room-service',
      title: 'Room Service',
      chapter: 'Forces',
      place: 'snow',
      intro: 'UP, DOWN, LEFT and RIGHT turn a thing to head that way, and SHIFT carries the way it heads.',
      board: `
        pine wall ICE   IS     .      ICE    wall        pine   pine
        ICE  IS   SHIFT AND    DEFEAT IS     wall        wall   wall
        miau UP   LEFT  DOWN   RIGHT  .      .           .      .
        .    .    .     .      .      wall   wall        wall   wall
        wall wall wall  ice:up wall   wall   ice:up+yarn ice:up ice:up
        YARN MIAU wall  ice:up ice:up wall   wall        wall   ice:up
        IS   IS   wall  wall   ice:up ice:up wall        ice:up ice:up
        WIN  YOU  wall  wall   wall   ice:up ice:up      ice:up wall
        wall wall WALL  IS     STOP   wall   wall        wall   wall
      `,
      solution: 'RWRDRRUDLLURRW6DL',
      hints: [
        'Each word passes under ICE IS only once, and the yarn has far more than four corners to turn.',
        'Given two directions, the ice takes them in turn. There is room for one word after AND, if DEFEAT moves up.',
        'Both staircases lead left. Use RIGHT, then DOWN, and push LEFT up in place of DEFEAT. Bring UP along when the yarn is at the bottom.',
      ],
      needs: [
        { make: 'ICE IS RIGHT' },
        { make: 'ICE IS DOWN' },
        { make: 'ICE IS LEFT' },
        { make: 'ICE IS UP' },
      ],
    },
    {
      id: 'forty-winks',
      title: 'Forty Winks',
      chapter: 'Forces',
      place: 'snow',
      intro: 'What is SLEEP does not move by itself, even if it is YOU. Others can still move it.',
      board: `
        MIAU ON   BED  IS   SLEEP wall     FLAG IS   WIN
        wall wall wall wall wall  wall     wall wall wall
        wall .    .    .    wall  wall     pine wall pine
        .    .    MIAU .    .     wall     wall wall wall
        .    .    IS   .    .     bed+miau bed  flag wall
        wall miau .    PUSH .     wall     wall wall wall
        wall wall .    .    .     wall     MIAU IS   YOU
        pine pine wall wall wall  wall     WALL IS   STOP
      `,
      solution: 'RDRURUULLULDLDR3',
      hints: [
        'You will never get past the beds awake. The sleeper is YOU as well, and is nearer the flag.',
        'One shove leaves you both in bed. You need something long to push with, and MIAU IS PUSH must hold all the while.',
        'Spell MIAU IS PUSH across, in line with the beds, and push the whole sentence.',
      ],
      needs: [{ make: 'MIAU IS PUSH' }],
    },
    {
      id: 'sign-here',
      title: 'Sign Here',
      chapter: 'Making and Unmaking',
      place: 'volcano',
      intro:
        'MAKE leaves something new under the maker on every turn. MAKE TEXT leaves the maker’s name, as a word.',
      board: `
        tree   MIAU  IS    YOU   tree  tree   tree   .     TREE  IS     STOP
        .      .     .     .     .     .      tree   tree  tree  tree   tree
        tree   TEXT  tree  .     MAKE  .      tree   .     spark moon   .
        tree   tree  .     .     .     .      .      .     .     .      spark
        tree   .     .     .     miau  tree   IS     tree  .     spark  .
        tree   tree  paw   tree  tree  tree   DEFEAT tree  tree  tree   tree
        .      tree  IS    tree  .     sprout tree   .     .     sprout .
        sprout tree  FLOAT tree  .     .      MOON   IS    WIN   AND    FLOAT
      `,
      solution: 'UURUL3RDRULDDRDLULDRRUR5U',
      hints: [
        'The moon floats, and IS FLOAT is waiting for a name.',
        'MIAU MAKE TEXT gives you spare names. It also signs the gap above IS DEFEAT, if you go on signing.',
        'Make MIAU MAKE TEXT downwards, sign a few cells, and push MAKE away. Then push a spare MIAU onto the paw prints.',
      ],
      needs: [{ make: 'MIAU MAKE TEXT' }, { make: 'MIAU IS FLOAT' }, { break: 'MIAU MAKE TEXT' }],
    },
    {
      id: 'self-service',
      title: 'Self-Service',
      chapter: 'Making and Unmaking',
      place: 'volcano',
      intro:
        'A BONUS is collected, and leaves the board, as soon as it shares a cell with anything that is YOU.',
      board: `
        FLAG  WITHOUT STAR  IS    WIN   wall  WALL  IS    STOP
        wall  wall    wall  wall  wall  wall  wall  wall  wall
        .     .       .     .     .     .     wall  star  wall
        .     STAR    IS    BONUS .     .     wall  wall  wall
        .     .       .     .     .     .     .     .     .
        miau  .       star  .     IS    .     .     flag  .
        wall  wall    .     .     .     star  .     .     .
        MIAU  IS      YOU   wall  .     .     .     .     daisy
      `,
      solution: 'UURDR4DLLULDLU3RDDU3RRULDDRRDRR',
      hints: [
        'You will never reach the last star. Who is already there?',
        'A thing that is both YOU and BONUS collects itself.',
        'Let one STAR begin two sentences: down to the YOU that you already use, and across to IS BONUS. Put STAR in last, before the stars can wander.',
      ],
      needs: [{ make: 'STAR IS YOU' }, { make: 'STAR IS BONUS' }],
    },
    {
      id: 'eat-your-words',
      title: 'Eat Your Words',
      chapter: 'Making and Unmaking',
      place: 'volcano',
      intro:
        'An eater walks straight into what it EATs, without pushing, and swallows it. EAT takes the place of IS.',
      board: `
        MIAU  IS    YOU   tree  tree  tree  tree  tree  tree  tree
        tree  tree  tree  .     .     .     tree  .     daisy tree
        .     .     .     .     .     .     tree  .     .     tree
        .     MIAU  .     EAT   .     .     tree  .     tree  tree
        .     .     .     .     TEXT  .     tree  .     IS    WIN
        tree  miau  .     .     .     .     tree  .     tree  tree
        TREE  IS    STOP  .     .     daisy tree  tree  tree  tree
      `,
      solution: 'R3URULD3LLU4LDLDR6',
      hints: [
        'A sentence in a corner cannot be pushed apart, but it might be tasty.',
        'While you eat words you cannot push them. How does the meal end?',
        'Eat a word of TREE IS STOP, then eat EAT. Leave the word MIAU uneaten, and push it to IS WIN.',
      ],
      needs: [{ make: 'MIAU EAT TEXT' }, { break: 'TREE IS STOP' }, { break: 'MIAU EAT TEXT' }],
    },
    {
      id: 'pressed-flowers',
      title: 'Pressed Flowers',
      chapter: 'Making and Unmaking',
      place: 'volcano',
      intro: 'Whatever is DONE leaves the board at once, wherever it is.',
      board: `
        LONELY TEXT  IS    .     tree  tree  tree  TREE  IS    STOP
        tree   tree  tree  .     .     .     .     tree  tree  tree
        .      .     DONE  .     .     .     .     tree  flag  tree
        .      .     .     FLAG  .     daisy .     tree  tree  tree
        .      MIAU  IS    YOU   daisy daisy daisy .     .     .
        .      .     .     .     .     daisy .     .     .     .
        miau   .     .     .     WIN   .     .     .     .     tree
        tree   .     .     .     .     .     .     .     tree  tree
      `,
      solution: 'UUR3DDRDRUL4U4RDRRLUUR5D',
      hints: [
        'LONELY TEXT IS DONE would be the end of TREE IS STOP, and of much else.',
        'A word on a daisy is not lonely. There are five daisies, and you need two sentences.',
        'Cross MIAU IS YOU and FLAG IS WIN on the daisies, and only then bring DONE.',
      ],
      needs: [{ make: 'LONELY TEXT IS DONE' }, { make: 'FLAG IS WIN' }, { break: 'TREE IS STOP' }],
    },
    {
      id: 'the-last-word',
      title: 'The Last Word',
      chapter: 'Making and Unmaking',
      place: 'volcano',
      intro: 'A thing that WRITEs a word turns into that word’s tile.',
      board: `
        MIAU IS   YOU  wall  WALL IS   STOP wall
        wall .    .    .     .    wall wall wall
        .    .    OWL  WRITE .    wall wall owl
        miau .    OWL  .     .    wall wall IS
        wall flag .    .     .    FLAG wall owl
        leaf wall wall wall  WIN  wall wall wall
      `,
      solution: 'R3LLUURDDUURDDLLDRL',
      hints: [
        'Both owls write whatever you ask, and they write only once. FLAG IS FLAG will not do, and nor will WIN IS WIN.',
        'An owl can write two words at once, in one cell. A sentence may use either of them.',
        'One WRITE in the corner can serve both sentences. Put one OWL above the corner, then push WRITE in with the other OWL behind it.',
      ],
      needs: [{ make: 'OWL WRITE FLAG' }, { make: 'OWL WRITE WIN' }, { make: 'FLAG IS WIN' }],
    },
    {
      id: 'a-rose-by-any-name',
      title: 'A Rose by Any Name',
      chapter: 'Strange Nouns',
      place: 'ruins',
      intro: 'An object that is WORD can stand in a sentence for its own name. That does not make it PUSH.',
      board: `
        TREE   AND   ROSE  IS    WORD   .     MIAU  IS    YOU
        wall   wall  wall  wall  wall   wall  wall  wall  wall
        .      .     .     .     sprout .     .     .     .
        .      tree  .     .     .      IS    .     tree  .
        .      .     .     miau  .      .     .     .     sprout
        .      rose  .     tree  .      .     .     .     wall
        sprout .     .     .     .      .     tree  .     WIN
        wall   wall  wall  wall  wall   wall  wall  wall  wall
        .      .     TREE  AND   WALL   IS    STOP  .     .
      `,
      solution: 'RUURDRDL4ULDDLDR6',
      hints: [
        'The garden is full of nouns, and you have one IS.',
        'A tree can be WIN, but you cannot step on a tree. If only a rose grew there.',
        'Put IS between a tree and the rose, reading downwards. Then push the same IS between a new rose and WIN.',
      ],
      needs: [{ make: 'TREE IS ROSE' }, { make: 'ROSE IS WIN' }],
    },
    {
      id: 'the-whole-room',
      title: 'The Whole Room',
      chapter: 'Strange Nouns',
      place: 'ruins',
      intro: 'LEVEL is the board itself. It touches everything on the ground at once, however far away.',
      board: `
        MIAU  AND   GHOST IS    MELT  .     spark .     GHOST IS    DEFEAT
        pine  pine  pine  pine  pine  pine  pine  pine  pine  pine  pine
        pine  .     .     .     .     .     pine  pine  ghost flag  pine
        .     .     .     .     .     .     pine  pine  pine  pine  pine
        .     .     LEVEL .     .     IS    HOT   pine  FLAG  IS    WIN
        .     miau  .     .     cloud pine  pine  pine  .     spark .
        pine  .     pine  .     .     pine  .     .     PINE  IS    STOP
        pine  .     IS    YOU   pine  pine  spark .     .     .     .
        pine  pine  pine  pine  pine  pine  .     .     MIAU  IS    YOU
        MIAU  ON    CLOUD IS    FLOAT .     .     .     .     .     .
      `,
      solution: 'URURDLDRDRUULUURRDL3ULD4',
      hints: [
        'If the level were YOU, it would touch the flag. It would touch the ghost too.',
        'LEVEL IS HOT melts the ghost, and any cat on the ground.',
        'Push LEVEL into IS HOT so that you finish on the cloud. Push it straight out again, and take it to IS YOU.',
      ],
      needs: [{ make: 'LEVEL IS HOT' }, { make: 'LEVEL IS YOU' }],
    },
    {
      id: 'wink',
      title: 'Wink',
      chapter: 'Strange Nouns',
      place: 'ruins',
      intro: 'Letters in a row stand for any word that they spell, even if some are left over.',
      board: `
        LOG   AND   TREE  IS    STOP  tree  tree  tree  .     tree  tree  tree
        tree  tree  tree  tree  tree  tree  WATER IS    [S]   [I]   [N]   [K]
        .     .     .     .     .     tree  tree  tree  .     tree  tree  tree
        .     [O]   [W]   [L]   .     tree  .     .     .     .     water water
        .     .     .     .     .     log   .     .     .     .     lotus water
        miau  .     .     .     .     tree  .     .     .     .     water water
        tree  tree  tree  .     tree  tree  tree  tree  tree  tree  tree  tree
        tree  tree  tree  .     [O]   [G]   IS    PUSH  tree  MIAU  IS    YOU
      `,
      solution: 'U3RRDURD4ULLUR6DRU3DRR',
      hints: [
        'The owl has two letters to lend. One of them will shift the log.',
        'There is most of a better word inside SINK.',
        'Spell LOG IS PUSH. Then push W up in place of S: the K left over does no harm.',
      ],
      needs: [{ make: 'LOG IS PUSH' }, { make: 'WATER IS WIN' }],
    },
    {
      id: 'a-rising-tide',
      title: 'A Rising Tide',
      chapter: 'Strange Nouns',
      place: 'ruins',
      intro: 'ALL means every object on the board. Words are not objects.',
      board: `
        TEXT  AND   MIAU  IS    MELT  wall  lava  .     LAVA  IS    HOT
        wall  wall  wall  wall  wall  wall  lava  .     .     .     .
        .     .     .     .     .     .     lava  .     .     spark .
        .     .     FLAG  .     rock  .     lava  .     IS    WIN   .
        .     ALL   .     .     .     .     lava  .     .     .     .
        miau  .     .     .     flag  .     lava  .     MIAU  IS    YOU
        wall  .     wall  wall  wall  wall  lava  .     .     .     spark
        wall  .     IS    FLOAT wall  .     lava  .     ROCK  IS    PUSH
        wall  wall  wall  wall  wall  .     lava  .     .     .     .
        WALL  IS    STOP  .     .     .     lava  .     spark .     .
      `,
      solution: 'UURURDLD3UUR3DRULLURRDDL',
      hints: [
        'A word melts only if it touches the lava. What if the lava were up in the air?',
        'If everything floats, you are no safer than before. But what is left on the ground?',
        'Make ALL IS FLOAT, then push FLAG under the lava, with the rock between you and the word.',
      ],
      needs: [{ make: 'ALL IS FLOAT' }, { make: 'FLAG IS WIN' }],
    },
    {
      id: 'lucky-dip',
      title: 'Lucky Dip',
      chapter: 'Strange Nouns',
      place: 'ruins',
      intro: 'Anything that IS GROUP joins the group, and GROUP then stands for every member at once.',
      board: `
        VASE IS   WEAK AND  HAS  GROUP wall MIAU KEY
        wall wall wall wall wall wall  wall IS   IS
        miau .    KEY  .    IS   GROUP wall YOU  OPEN
        .    .    .    wall wall wall  wall wall wall
        .    VASE AND  KEY  IS   PUSH  wall leaf leaf
        .    .    .    wall wall wall  wall wall wall
        wall wall .    vase vase door  door door flag
        leaf wall wall wall wall wall  FLAG IS   WIN
        DOOR IS   SHUT AND  STOP wall  WALL IS   STOP
      `,
      solution: 'RRDLLDDRUUDDRUUD4RLR6',
      hints: [
        'A vase holds one of every member of the group. Two vases make two keys, and there are three doors.',
        'With your last wish, wish for more wishes. Do the vases need to be PUSH?',
        'Make VASE AND KEY IS GROUP. Break a vase and step back: each new vase breaks on the key in its cell, and the keys pile up.',
      ],
      needs: [{ make: 'KEY IS GROUP' }, { make: 'VASE IS GROUP' }],
    },
    {
      id: 'thin-air',
      title: 'Thin Air',
      chapter: 'Strange Nouns',
      place: 'ruins',
      intro:
        'EMPTY is every vacant cell. If it is PUSH, you push the whole line of air ahead: into a cloud, but never off the edge.',
      board: `
        cloud FLAG  .    WIN   .    cloud wall MIAU
        .     wall  wall cloud wall wall  wall IS
        cloud EMPTY IS   .     PUSH .     wall YOU
        cloud .     .    miau  .    flag  wall wall
        wall  wall  wall wall  wall WALL  IS   STOP
      `,
      solution: 'L3URLUURLD3R3UUDDRR',
      hints: [
        'IS can reach the top row in only one place, and the gap between FLAG and WIN is not there yet.',
        'Pushing FLAG closes the gap, unless the gap can be pushed too.',
        'Push EMPTY IS up against PUSH. Shove FLAG once, air and all, and then send the same IS up into the gap.',
      ],
      needs: [{ make: 'EMPTY IS PUSH' }, { make: 'FLAG IS WIN' }],
    },
  ],
};
