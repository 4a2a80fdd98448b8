module.exports = {
  id: 'core',
  title: 'Core',
  description: 'A cat’s long way home, from the garden gate to the night sky.',
  ending: 'The owl flies on, and the lamp burns low. MIAU turns round twice and curls up. Good night.',
  place: 'fields',
  places: {
    fields: { like: 'dusk', dark: { ground: '#34493f' }, light: { ground: '#eff2cf' }, pattern: 'grass' },
  },
  palette: {
    YARN: { glyph: '🧶', color: '#f59aa8' },
    MILK: { glyph: '🥛', color: '#eef0f6' },
    ROSE: { glyph: '🌹', color: '#ff93a0' },
    SNAIL: { glyph: '🐌', faces: 'left', color: '#e8c08e' },
    DAISY: { glyph: '🌼', floor: true },
    SPROUT: { glyph: '🌱', floor: true },
    FISH: { glyph: '🐟', faces: 'left', color: '#8fd0f5' },
    DUCK: { glyph: '🦆', faces: 'left', color: '#9fd6a8' },
    FROG: { glyph: '🐸', color: '#a6dc6e' },
    OWL: { glyph: '🦉', color: '#cfae8c' },
    LOG: { glyph: '🪵', color: '#d6a97a' },
    REED: { glyph: '🌾', color: '#e3cf85' },
    MOON: { glyph: '🌙', color: '#ffe9a0' },
    LOTUS: { glyph: '🪷', floor: true },
    MOUSE: { glyph: '🐁', faces: 'left', color: '#d9d2e0' },
    VASE: { glyph: '🏺', color: '#e9b27a' },
    PAW: { glyph: '🐾', floor: true },
    BIRD: { glyph: '🐦', faces: 'left', color: '#9cc4f7' },
    DOG: { glyph: '🐕', faces: 'left', color: '#e0b584' },
    PINE: { glyph: '🌲', color: '#7fc99a' },
    WIND: { glyph: '💨', points: 'right', color: '#bfe3ea' },
    SWIRL: { glyph: '🌀', color: '#86b9f7' },
    LEAF: { glyph: '🍂', floor: true },
    BED: { glyph: '🛏️', color: '#a9c2f2' },
    LAMP: { glyph: '🏮', color: '#ff9c85' },
    CLOUD: { glyph: '☁️', color: '#dfe8f5' },
    SPARK: { glyph: '✨', floor: true },
    HEDGE: { glyph: '🍃', terrain: 'hedge' },
    FENCE: { glyph: '🚧', terrain: 'fence' },
    TULIP: { glyph: '🌷', color: '#f7a1c4' },
    HOUSE: { glyph: '🏠', color: '#f0c28a' },
    CLOCK: { glyph: '🕰️', color: '#d9b07c' },
    CHAIR: { glyph: '🪑', color: '#d6a97a' },
    HILL: { glyph: '⛰️', color: '#b9c79b' },
    KITE: { glyph: '🪁', color: '#8fd0f5' },
    SHEEP: { glyph: '🐑', faces: 'left', color: '#f1e9dc' },
    PLANET: { glyph: '🪐', color: '#f3c98b' },
  },
  maps: [
    {
      id: 'the-way-home',
      title: 'The Way Home',
      place: 'fields',
      intro: 'A cat is a long way from home. The path begins at the garden gate.',
      board: `
        MIAU  IS                        SELECT .     .            cloud              cloud       .                        spark .     cloud                  cloud                   moon
        .     .                         .      pine  pine         .                  hill        hill                     .     .     .                      @night-sky:picture=moon spark
        tree  tree                      .      pine  .            hill               .           @windy-hill:picture=kite ~line ~line ~line                  ~line                   .
        tree  .                         .      ~line ~line:maps=2 ~line              ~line       ~line                    .     pine  pine                   cloud                   cloud
        hedge hedge                     hedge  ~line sheep        pine               .           ~line                    pine  pine  tree                   house                   tree
        rose  @garden:open:picture=rose ~line  ~line .            .                  .           ~line                    ~line ~line @old-house:picture=key .                       .
        rose  ~line:open                hedge  ~line water        water              water       reed                     reed  .     ~line                  fence                   fence
        hedge ~line:open+miau           daisy  ~line water+lotus  @pond:picture=duck water+~line ~line                    ~line ~line ~line                  tulip                   tree
        tree  hedge                     .      ~line ~line        ~line              water       water                    reed  .     .                      tree                    tree
      `,
    },
    {
      id: 'garden',
      title: 'The Garden',
      place: 'garden',
      intro: 'Roses, sprouts and one slow snail. Here the words are learnt.',
      clear: 4,
      board: `
        MIAU  IS    SELECT          hedge             hedge                     hedge          hedge hedge      hedge            hedge       hedge  hedge          hedge
        .     .     .               .                 tree                      daisy          .     ~line      @a-snails-supper ~line       ~line  @green-fingers hedge
        hedge hedge rose            ~line             ~line                     @ring-of-roses ~line ~line      .                sprout      .      ~line          hedge
        hedge .     .               ~line             daisy                     .              .     .          water            water       .      ~line:here=4   hedge
        hedge daisy ~line:open      @first-steps:open .                         rose           rose  .          water            water+lotus water  ~line          hedge
        hedge .     ~line:open      .                 .                         rose           tulip .          .                water       tulip  @blossom-time  hedge
        hedge .     ~line:open      ~line:open        @finish-the-sentence:open ~line          ~line @after-you daisy            .           .      rose           hedge
        hedge tulip ~line:open+miau .                 .                         sprout         .     .          snail            sprout      sprout rose           hedge
        hedge hedge .               hedge             hedge                     hedge          fence fence      fence            hedge       hedge  hedge          hedge
      `,
    },
    {
      id: 'pond',
      title: 'The Pond',
      place: 'pond',
      intro: 'Still water, and a duck who has somewhere to be.',
      clear: 5,
      board: `
        MIAU            IS         SELECT         .     reed            reed               tree         tree        .              DUCK        IS             MOVE tree
        .               .          .              .     ~line           ~line              @heavy-words ~line       ~line          reed        reed           .    tree
        reed            reed       ~line          ~line ~line           water              water        water       ~line          ~line       @fish-and-moon .    .
        .               .          @wet-paws:open water water           water              water+lotus  water       water          water       ~line          reed .
        ~line:open+miau ~line:open ~line:open     water water+fish      water+@duck:hidden water+~line  water+~line @three-puddles water+~line ~line          .    tree
        .               .          @thaw:open     water water           water+lotus        water        water       water          water       ~line          .    reed
        reed            .          ~line          reed  water           water              water        water+duck  water          reed        @punting       frog reed
        reed            .          ~line          ~line @under-the-pond ~line              ~line        ~line       ~line          ~line       ~line          .    tree
        tree            tree       .              log   reed            reed               reed         .           REED           IS          STOP           tree tree
      `,
    },
    {
      id: 'old-house',
      title: 'The Old House',
      place: 'house',
      intro: 'Nobody has lived here for years, except the mouse.',
      clear: 4,
      board: `
        MIAU IS    SELECT .                     .          .                      tree  .              .     .               .     tree              .
        wall wall  wall   wall                  wall       wall                   wall  wall           wall  wall            wall  wall              wall
        wall clock .      @whats-in-the-box     ~line      ~line                  ~line @eyes-front    .     wall            box   @special-delivery wall
        wall .     .      ~line                 .          wall                   chair ~line          ~line ~line:here=3    ~line ~line             wall
        wall wall  wall   ~line                 wall       wall                   wall  ~line          wall  wall            box   .                 wall
        wall vase  .      @wrong-way-round:open .          wall                   .     @cat-and-mouse .     wall            wall  wall              wall
        wall .     .      ~line:open            paw        wall                   yarn  ~line          .     .               mouse milk              wall
        wall lamp  .      ~line:open            ~line:open @handle-with-care:open ~line ~line          ~line @there-and-back .     .                 wall
        wall wall  wall   ~line:open+miau       wall       wall                   wall  wall           wall  wall            wall  wall              wall
      `,
    },
    {
      id: 'windy-hill',
      title: 'The Windy Hill',
      place: 'hill',
      intro: 'Up and up, with the wind in your whiskers.',
      clear: 5,
      board: `
        cloud           .                        .          .              kite                    .     .                    cloud .      .            cloud .     .
        MIAU            IS                       SELECT     .              wind                    hill  @the-top-of-the-hill hill  .      bird         CLOUD IS    MOVE
        .               .                        .          .              hill                    rock  ~line:here=5         rock  hill   .            .     .     .
        .               .                        pine       pine           @brittle-words          ~line ~line                ~line @fetch pine         pine  .     .
        .               pine                     pine       ~line          ~line                   .     sheep                .     ~line  ~line        pine  pine  .
        pine            pine                     .          @forget-me-not .                       leaf  fence                fence fence  @second-wind .     pine  pine
        pine            @a-bird-in-the-hand:open ~line      ~line          leaf                    .     @never-say-never     ~line ~line  ~line        leaf  sheep pine
        pine            ~line:open               .          .              leaf                    .     ~line                sheep pine   .            .     .     pine
        ~line:open+miau ~line:open               ~line:open ~line:open     @by-return-of-post:open ~line ~line                leaf  pine   rock         pine  pine  pine
      `,
    },
    {
      id: 'night-sky',
      title: 'The Night Sky',
      place: 'night',
      intro: 'Above the last roof, the stars make a path of their own.',
      board: `
        MIAU  IS    SELECT              spark      .                     .         star   .                    spark .                      .     moon  .
        .     .     .                   .          .                     @new-moon ~line  ~line                ~line .                      spark .     .
        spark .     ~line               ~line      ~line                 ~line     .      spark                ~line ~line                  @home lamp  .
        .     .     @the-milky-way:open .          spark                 .         planet .                    ~line .                      house .     spark
        .     .     ~line:open          .          .                     .         .      .                    ~line .                      cloud cloud .
        star  .     ~line:open          ~line:open @all-but-the-cat:open ~line     ~line  @turn-and-turn-about ~line .                      .     .     star
        .     cloud ~line:open          .          .                     spark     .      ~line                .     .                      spark .     .
        cloud cloud ~line:open+miau     cloud      .                     .         .      ~line                ~line @southern-cross:hidden .     owl   cloud
        cloud cloud cloud               cloud      cloud                 .         spark  .                    .     .                      cloud cloud cloud
      `,
    },
  ],
  proofs: [
    {
      id: 'first-steps',
      title: 'First Steps',
      chapter: 'The Garden',
      intro: 'The words on the board are the rules. You are MIAU, the cat: walk to what is WIN.',
      board: `
        MIAU   IS    YOU   .      .      .      YARN   IS    WIN
        .      .     .     .      .      .      .      .     .
        sprout .     .     .      tree   tree   tree   tree  .
        .      .     miau  .      tree   yarn   sprout tree  .
        .      .     .     .      tree   tree   sprout tree  .
        .      .     .     sprout sprout sprout sprout .     .
        TREE   IS    STOP  .      .      .      .      .     tree
      `,
      solution: 'RDDR3UUL',
      hints: [
        'MIAU IS YOU, so the cat goes where you steer.',
        'YARN IS WIN. Follow the sprouts round the trees.',
      ],
    },
    {
      id: 'finish-the-sentence',
      title: 'Finish the Sentence',
      chapter: 'The Garden',
      intro: 'Words can be pushed. Line up three, across or down, to make a rule.',
      board: `
        MIAU  IS     YOU   .      .      .      TREE  IS    STOP
        .     .      .     .      .      .      .     .     .
        .     tree   tree  tree   .      .      .     .     .
        .     tree   YARN  IS     sprout sprout WIN   .     .
        .     tree   tree  tree   .      .      .     .     .
        .     .      .     .      .      .      .     miau  .
        tree  sprout yarn  sprout .      .      .     .     tree
      `,
      solution: 'UULLD3L3',
      hints: [
        'The yarn is only yarn until a sentence says otherwise.',
        'Push WIN along the sprouts to the end of YARN IS, then go to the yarn.',
      ],
    },
    {
      id: 'ring-of-roses',
      title: 'Ring of Roses',
      chapter: 'The Garden',
      intro: 'A rule holds only while its words stay in line.',
      board: `
        MIAU  IS    YOU   .     .     .     .      MILK   IS     WIN
        .     .     .     .     .     .     .      .      .      .
        .     ROSE  IS    STOP  .     .     rose   rose   rose   .
        .     .     .     .     .     rose  .      sprout .      rose
        .     .     miau  .     .     rose  sprout milk   sprout rose
        .     .     .     .     .     rose  .      sprout .      rose
        daisy daisy .     .     .     .     rose   rose   rose   .
      `,
      solution: 'UUDR5D',
      needs: [{ break: 'ROSE IS STOP' }],
      hints: [
        'There is no gap in the ring. But why do roses stop you?',
        'Push any word out of ROSE IS STOP, and stroll through.',
      ],
    },
    {
      id: 'after-you',
      title: 'After You',
      chapter: 'The Garden',
      intro: 'Whatever is PUSH slides along as words do, even if it is also STOP.',
      board: `
        MIAU  IS    YOU   .     .     wall  MILK   IS     WIN
        .     .     .     .     .     wall  .      .      .
        .     SNAIL IS    .     .     wall  sprout sprout sprout
        .     .     .     .     .     snail .      .      .
        .     miau  .     PUSH  .     wall  sprout sprout sprout
        .     .     .     .     .     wall  milk   .      .
        SNAIL IS    STOP  .     .     wall  WALL   IS     STOP
      `,
      solution: 'RDRUUR3DD',
      needs: [{ make: 'SNAIL IS PUSH' }],
      hints: [
        'SNAIL IS STOP is wedged in its corner, and the snail is in no hurry.',
        'Make SNAIL IS PUSH, and help it through the gateway.',
      ],
    },
    {
      id: 'a-snails-supper',
      title: 'A Snail’s Supper',
      chapter: 'The Garden',
      intro: 'Anything can be WIN, and anyone can be YOU.',
      board: `
        .     .     daisy  IS    WIN   wall  WALL   IS     STOP
        .     .     .      .     .     wall  .      .      .
        .     .     SPROUT .     .     wall  sprout sprout sprout
        SNAIL .     .      .     miau  wall  sprout sprout sprout
        .     .     .      .     .     wall  .      .      .
        MIAU  IS    YOU    .     .     wall  .      snail  .
        .     .     .      .     daisy wall  wall   wall   wall
      `,
      solution: 'LLUUDLLDDUU',
      needs: [{ make: 'SPROUT IS WIN' }, { make: 'SNAIL IS YOU' }],
      hints: [
        'The cat will never get over that wall. Who is already on the other side?',
        'Make SPROUT IS WIN first, while you still have paws.',
        'Then push SNAIL into the place of MIAU.',
      ],
    },
    {
      id: 'green-fingers',
      title: 'Green Fingers',
      chapter: 'The Garden',
      intro: 'A sentence can end in a noun, too. Then the first thing turns into the second.',
      board: `
        MIAU   IS     YOU    .      .      .     ROSE  IS    WIN
        .      .      .      .      .      .     .     .     .
        .      .      .      ROSE   .      .     wall  wall  wall
        .      SPROUT IS     .      .      .     wall  rose  wall
        .      .      .      .      miau   .     wall  wall  wall
        sprout sprout sprout sprout sprout .     .     .     .
        sprout sprout sprout sprout sprout .     WALL  IS    STOP
      `,
      solution: 'LLUDLUDD',
      needs: [{ make: 'SPROUT IS ROSE' }],
      hints: [
        'That rose is walled in for good, but any rose will do.',
        'Grow your own: make SPROUT IS ROSE.',
      ],
    },
    {
      id: 'blossom-time',
      title: 'Blossom Time',
      chapter: 'The Garden',
      intro: 'One word can serve two sentences at once: one across, and one down.',
      board: `
        tree  tree  .     .     .     .     TREE   IS     STOP
        .     .     .     .     .     .     .      .      .
        .     daisy .     TREE  .     .     .      tree   tree
        MIAU  IS    YOU   .     .     miau  .      sprout tree
        .     daisy .     .     ROSE  .     .      tree   tree
        .     .     .     WIN   .     .     .      .      .
        tree  tree  .     .     .     .     sprout sprout sprout
      `,
      solution: 'DL3RRUULLRRD3LLDLLUURRDDLURRUURULLULU',
      needs: [{ make: 'TREE IS ROSE' }, { make: 'ROSE IS WIN' }],
      hints: [
        'Borrow the IS in MIAU IS YOU without moving it: put a word on each daisy.',
        'You cannot step on a tree, even one that is WIN. Could it be something else?',
        'Make TREE IS ROSE: the roses stay when the sentence goes. Push ROSE out from the left, bring it round to the top daisy, and make ROSE IS WIN.',
      ],
    },
    {
      id: 'wet-paws',
      title: 'Wet Paws',
      chapter: 'The Pond',
      intro: 'When anything touches what is SINK, both of them vanish.',
      board: `
        MIAU   IS    YOU   .     water water WATER  IS    SINK
        sprout .     .     .     water water water  water water
        .      log   log   .     water water sprout flag  .
        miau   .     .     .     water water .      .     .
        .      .     PUSH  .     water water .      .     sprout
        LOG    IS    .     .     water water FLAG   IS    WIN
      `,
      solution: 'RRDLLUUR7',
      hints: [
        'Something else must go into the water before you do.',
        'The logs will not budge until a sentence says so.',
        'Make LOG IS PUSH. Each log clears one square of water, so push both along the same row.',
      ],
      needs: [{ make: 'LOG IS PUSH' }],
    },
    {
      id: 'thaw',
      title: 'Thaw',
      chapter: 'The Pond',
      intro: 'What is MELT vanishes when it touches something HOT.',
      board: `
        MIAU   IS    MELT  reed  reed  reed  reed  ICE   IS    PUSH
        reed   reed  reed  reed  reed  reed  reed  ICE   IS    MELT
        reed   reed  .     .     .     reed  reed  reed  reed  reed
        FLAG   IS    WIN   .     .     ice   ice   ice   flag  reed
        .      .     .     .     .     reed  reed  reed  reed  reed
        .      miau  .     HOT   .     .     reed  lotus lotus reed
        sprout .     .     .     .     .     reed  reed  reed  reed
        MIAU   IS    YOU   reed  reed  reed  reed  REED  IS    STOP
      `,
      solution: 'RDRUURUULLDURRDLR4L3DDLLURRUR4',
      hints: [
        'The ice has nowhere to go but on to the flag.',
        'The flag need not be WIN all the time.',
        'Make FLAG IS HOT and feed it the ice. Cool it again before you touch it.',
      ],
      needs: [{ make: 'FLAG IS HOT' }, { break: 'FLAG IS HOT' }],
    },
    {
      id: 'heavy-words',
      title: 'Heavy Words',
      chapter: 'The Pond',
      board: `
        MIAU   IS    YOU   .     .     water water WATER  IS    SINK
        sprout .     .     .     .     water water water  water water
        .      miau  log   .     .     water water sprout .     .
        .      .     .     log   .     water water .      .     WIN
        .      LOG   IS    PUSH  .     water water .      .     .
        sprout .     .     .     .     water water water  .     sprout
      `,
      solution: 'DR3DDLUDLUDLULUR6L4U',
      hints: [
        'Two logs would bridge the water, but what would be WIN then?',
        'A word sinks as well as a log does. Which one can you spare?',
        'Sink one log, then the word PUSH. Take LOG IS across to WIN, and come back for the other log.',
      ],
      needs: [{ break: 'LOG IS PUSH' }, { make: 'LOG IS WIN' }],
    },
    {
      id: 'under-the-pond',
      title: 'Under the Pond',
      chapter: 'The Pond',
      intro: 'What is FLOAT touches only what floats too, though it can still push and be stopped.',
      board: `
        MIAU   IS    YOU   .     .     water water water FLAG  IS    WIN
        sprout .     .     .     .     water water water water water water
        .      MIAU  .     miau  .     .     WATER water water water flag
        .      .     .     .     .     water water water water water sprout
        .      .     .     .     .     water water water water water water
        reed   reed  IS    reed  reed  water water water water water water
        reed   reed  FLOAT reed  reed  reed  water water water water water
        REED   IS    STOP  reed  reed  reed  reed  reed  WATER IS    SINK
      `,
      solution: 'LULDDLDRUR6UL3ULDDRDLR7UU',
      hints: [
        'A floating cat crosses the water, but sails over the flag as well.',
        'You need not be the one who floats. Could you fetch the word WATER?',
        'Float out behind WATER and push it ashore. Then put it in the place of MIAU, and walk underneath.',
      ],
      needs: [{ make: 'MIAU IS FLOAT' }, { make: 'WATER IS FLOAT' }],
    },
    {
      id: 'fish-and-moon',
      title: 'Fish and Moon',
      chapter: 'The Pond',
      intro: 'AND adds one more word to a sentence, at either end.',
      board: `
        REED  IS    STOP  reed  reed  reed  reed  reed  moon
        reed  reed  reed  .     .     .     reed  reed  reed
        LOG   IS    STOP  .     .     .     log   .     .
        .     .     .     .     .     .     log   .     .
        .     .     FISH  .     AND   .     log   .     MOON
        .     miau  .     .     .     .     reed  .     IS
        MIAU  IS    YOU   reed  reed  reed  reed  lotus WIN
      `,
      solution: 'RULURRDDRURULDLURRUULLDR4DDL5UR5L',
      hints: [
        'Neither LOG IS STOP nor MOON IS WIN can be broken, but both can grow.',
        'A log can be STOP and something else. What it becomes, it stays.',
        'Make LOG IS STOP AND FISH, then use the same two words for FISH AND MOON IS WIN.',
      ],
      needs: [{ make: 'LOG IS FISH' }, { make: 'FISH IS WIN' }],
    },
    {
      id: 'punting',
      title: 'Punting',
      chapter: 'The Pond',
      intro: 'What is DEFEAT puts an end to whatever is YOU, and harms nothing else.',
      board: `
        FLAG   IS    WIN   .     .     .     frog  .     lotus .
        MIAU   IS    YOU   .     .     .     frog  .     .     .
        .      .     .     .     .     .     frog  .     .     lotus
        .      DUCK  IS    PUSH  .     .     frog  .     .     .
        .      .     .     miau  duck  .     frog  .     .     .
        .      .     YOU   .     .     .     frog  flag  .     lotus
        sprout .     .     .     .     .     frog  FROG  IS    DEFEAT
      `,
      solution: 'LLDR3UL4UR3DRULURURD3',
      hints: [
        'The frogs do not mind a duck, so long as it is not YOU.',
        'The duck must go right past the frogs. You need a pole.',
        'Push the duck across with the whole of DUCK IS PUSH. Then spell DUCK IS YOU downwards, beside the frogs.',
      ],
      needs: [{ make: 'DUCK IS YOU' }],
    },
    {
      id: 'three-puddles',
      title: 'Three Puddles',
      chapter: 'The Pond',
      board: `
        MIAU   IS    YOU   reed  reed  reed   reed  FLAG  IS    WIN
        reed   reed  .     .     .     sprout reed  WATER IS    SINK
        reed   reed  .     WATER .     .      reed  reed  reed  reed
        ICE    IS    PUSH  .     ice   .      reed  reed  reed  reed
        .      .     .     ice   .     .      frog  .     frog  flag
        .      miau  .     .     ice   .      reed  reed  reed  reed
        sprout .     .     .     .     .      reed  reed  reed  reed
        REED   IS    STOP  reed  reed  reed   reed  FROG  IS    DEFEAT
      `,
      solution: 'UR3LDDRULURRUULDLDRRUULLULDRD3LLUR8',
      hints: [
        'Frogs sink like anything else. How could water get to them?',
        'Ice can be pushed on to a frog, and turned to water afterwards.',
        'Push all three blocks into the lane, make ICE IS WATER, and fill the middle puddle with the word PUSH.',
      ],
      needs: [{ make: 'ICE IS WATER' }],
    },
    {
      id: 'duck',
      title: 'Duck!',
      chapter: 'The Pond',
      intro: 'When two things are YOU, you steer both at once.',
      board: `
        MIAU  AND   DUCK  IS    YOU    reed  FLAG  IS    WIN   reed  REED  IS    STOP
        .     .     .     .     reed   reed  .     water .     owl   .     water .
        reed  reed  .     .     .      reed  .     water .     owl   reed  water .
        DUCK  IS    .     .     .      reed  duck  reed  .     owl   .     water .
        .     .     .     FLOAT .      reed  .     water .     owl   .     water .
        .     miau  .     .     reed   reed  .     water .     owl   .     water flag
        OWL   IS    FLOAT AND   DEFEAT reed  reed  reed  reed  reed  WATER IS    SINK
      `,
      solution: 'RRDURULRRDLLURUURLLDDLRRDURULLDRDD',
      hints: [
        'The owls float, and the water does not. Which of them can touch a floating duck?',
        'Push FLOAT in for each stream, and out again for the owls and the flag.',
        'When one of you is held up, the other still moves. Rest the duck against the right side of a lone reed while the cat walks left, ready for the next push.',
      ],
      needs: [{ make: 'DUCK IS FLOAT' }, { break: 'DUCK IS FLOAT' }],
    },
    {
      id: 'wrong-way-round',
      title: 'Wrong Way Round',
      chapter: 'The Old House',
      intro: 'When something OPEN meets something SHUT, both are gone.',
      board: `
        MIAU  IS    YOU   wall  FISH  IS    WIN   wall  WALL  IS    STOP
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        .     .     .     wall  .     .     IS    PUSH  wall  fish  .
        .     key   .     wall  .     DOOR  .     .     wall  .     paw
        miau  .     .     door  .     .     door  .     wall  wall  paw
        .     .     .     wall  .     .     .     .     .     .     key
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        KEY   IS    OPEN  AND   PUSH  wall  DOOR  IS    SHUT  AND   STOP
      `,
      solution: 'URURDLDR4URDLDR5UULU',
      hints: [
        'The second key is wedged in its corner, and will never reach a door.',
        'It does not matter which of the two does the travelling.',
        'Make DOOR IS PUSH, and bring the spare door to the key.',
      ],
      needs: [{ make: 'DOOR IS PUSH' }],
    },
    {
      id: 'handle-with-care',
      title: 'Handle with Care',
      chapter: 'The Old House',
      intro: 'What is WEAK breaks when it touches anything, or is pushed and cannot go.',
      board: `
        MIAU  IS    YOU   wall  VASE  IS    PUSH  wall  WALL  IS    STOP
        wall  wall  wall  wall  IS    wall  wall  wall  wall  wall  wall
        .     .     WEAK  .     .     .     .     wall  FISH  IS    WIN
        .     .     .     .     .     miau  .     wall  wall  wall  wall
        wall  .     wall  wall  vase  wall  wall  wall  .     .     .
        wall  vase  .     .     .     paw   paw   milk  .     fish  .
        wall  wall  wall  wall  wall  wall  wall  wall  .     .     .
        MILK  IS    SINK  wall  wall  wall  wall  wall  .     .     yarn
      `,
      solution: 'L4URRDLLDDUURRURDDUL3DDR8',
      hints: [
        'One vase is for the milk. The other is standing where you need to be.',
        'A WEAK vase breaks against a wall, but it also breaks on a paw print.',
        'Make VASE IS WEAK and smash the vase in the corner. Break the sentence again before you push the other one to the milk.',
      ],
      needs: [{ make: 'VASE IS WEAK' }, { break: 'VASE IS WEAK' }],
    },
    {
      id: 'whats-in-the-box',
      title: 'What’s in the Box?',
      chapter: 'The Old House',
      intro: 'When a thing is destroyed, it leaves behind what it HAS.',
      board: `
        MIAU  IS    YOU   wall  FISH  IS    WIN   wall  WALL  IS    STOP
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        wall  wall  .     .     .     wall  .     .     .     wall  wall
        BOX   HAS   .     .     .     wall  .     FISH  .     wall  wall
        wall  wall  .     KEY   .     wall  .     .     .     wall  wall
        wall  miau  .     key   .     box   .     .     .     box   wall
        wall  .     .     .     .     wall  .     .     .     wall  wall
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        KEY   IS    OPEN  AND   PUSH  wall  BOX   IS    SHUT  AND   STOP
      `,
      solution: 'RRURULDDR4URULULDDRDL4DLUURRDR5',
      hints: [
        'FISH IS WIN, but there is no fish. Not yet.',
        'What is in a box is not settled until you open it.',
        'Open the first box under BOX HAS KEY. Fetch FISH, and open the second under BOX HAS FISH.',
      ],
      needs: [{ make: 'BOX HAS KEY' }, { make: 'BOX HAS FISH' }],
    },
    {
      id: 'there-and-back',
      title: 'There and Back',
      chapter: 'The Old House',
      intro:
        'What is MOVE walks the way it is heading, and turns round when blocked. CAT names the other cat, not you.',
      board: `
        MIAU  IS    YOU      wall  FIRE  IS    DEFEAT wall  WALL  IS    STOP
        wall  wall  wall     .     .     .     .      wall  mouse .     .
        wall  MOUSE IS       MOVE  .     WIN   .      wall  wall  wall  wall
        wall  wall  wall     .     .     .     .      wall  yarn  wall  FISH
        wall  wall  wall     .     .     .     .      wall  wall  wall  IS
        paw   paw   cat:down .     .     .     .      fire  fire  fire  .
        wall  wall  wall     .     .     .     .      wall  wall  wall  wall
        wall  CAT   IS       .     miau  .     .      paw   fish  wall  wall
        wall  wall  wall     wall  wall  wall  wall   wall  CAT   IS    PUSH
      `,
      solution: 'U6RD3LU3LD5ULR4DRDRR',
      hints: [
        'The fire only harms what is YOU. Somebody else could carry WIN across.',
        'The other cat is heading for a wall. A push will turn it, even a push the wrong way.',
        'Give MOVE to the cat, push it into its nook, and leave WIN in its path for when it walks back.',
      ],
      needs: [{ make: 'CAT IS MOVE' }, { make: 'FISH IS WIN' }],
    },
    {
      id: 'eyes-front',
      title: 'Eyes Front',
      chapter: 'The Old House',
      board: `
        MIAU  IS    YOU   wall  .     .     .     wall  WALL  IS    STOP
        CAT   IS    STOP  wall  .     IS    .     wall  FIRE  IS    DEFEAT
        wall  wall  wall  wall  FISH  .     WIN   wall  wall  wall  wall
        wall  wall  wall  wall  fire  fire  fire  wall  wall  wall  wall
        cat   cat   cat   .     paw   paw   paw   .     .     .     .
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        wall  wall  .     .     .     .     .     wall  wall  yarn  .
        CAT   IS    MOVE  .     .     YOU   .     wall  wall  wall  wall
        wall  wall  .     .     miau  .     .     fish  wall  milk  .
        wall  wall  .     .     .     .     .     wall  wall  wall  wall
      `,
      solution: 'LUULDRRDRRUL3DDLUR5',
      hints: [
        'The parade could push the words into line, if only it would turn.',
        'Cats that are YOU turn when you do, and keep that heading afterwards. The fire spares them once they are not YOU.',
        'Push MOVE down one cell, and make CAT IS YOU. With the cats on the paw prints, push MOVE back up into its place.',
      ],
      needs: [{ make: 'CAT IS YOU' }, { break: 'CAT IS YOU' }, { make: 'FISH IS WIN' }],
    },
    {
      id: 'cat-and-mouse',
      title: 'Cat and Mouse',
      chapter: 'The Old House',
      board: `
        MIAU  IS    YOU   wall  VASE  HAS   MOUSE HAS   KEY   wall  WALL  IS    STOP
        wall  wall  .     .     IS    wall  IS    wall  wall  wall  wall  wall  wall
        MOUSE wall  .     .     .     .     MOVE  wall  wall  wall  FISH  IS    WIN
        IS    wall  .     .     .     .     wall  wall  wall  wall  wall  wall  wall
        .     .     .     .     WEAK  .     .     .     door  paw   .     fish  .
        wall  wall  .     .     .     miau  .     .     wall  wall  wall  wall  wall
        paw   .     .     .     .     .     .     .     .     vase  wall  yarn  .
        wall  wall  .     .     .     .     .     .     wall  wall  wall  wall  wall
        KEY   IS    OPEN  AND   PUSH  wall  wall  wall  DOOR  IS    SHUT  AND   STOP
      `,
      solution: 'LUURDRRDDRRL4U4LLULDDRDLLR3D3UULUR8',
      hints: [
        'The key is in the mouse, and the mouse is in the vase. One WEAK must do for both.',
        'A WEAK mouse drops the key at the first thing it meets, and a key at the end of a hole is no use.',
        'Smash the vase, then make MOUSE IS WEAK while the mouse has a long run ahead, and stand in its way in the middle of the room.',
      ],
      needs: [{ make: 'VASE IS WEAK' }, { make: 'MOUSE IS WEAK' }],
    },
    {
      id: 'special-delivery',
      title: 'Special Delivery',
      chapter: 'The Old House',
      intro: 'Even when nothing is YOU, you can still wait, and the world goes on.',
      board: `
        KEY   IS    OPEN  AND   MOVE  wall  DOOR  IS    SHUT  wall   WALL  IS    STOP
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall   wall  wall  wall
        .     .     .     .     .     .     wall  MIAU  IS    YOU    wall  yarn  .
        .     DOOR  HAS   KEY   .     .     wall  FISH  IS    WIN    wall  .     .
        .     .     .     .     .     .     wall  FIRE  IS    DEFEAT wall  .     .
        .     MIAU  .     .     HAS   .     wall  wall  wall  wall   wall  .     fish
        .     .     miau  .     .     .     paw   fire  fire  fire   door  paw   .
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall   wall  wall  wall
      `,
      solution: 'RRURULLRUULDULDRDLRRDDR8U',
      hints: [
        'You cannot cross the fire, but a key could. Who else might be carrying one?',
        'If MIAU HAS KEY, the fire sends a key on its way. And the door could have somebody inside.',
        'Let DOOR HAS MIAU and MIAU HAS KEY share their MIAU. Walk into the fire, and wait.',
      ],
      needs: [{ make: 'MIAU HAS KEY' }, { make: 'DOOR HAS MIAU' }],
    },
    {
      id: 'a-bird-in-the-hand',
      title: 'A Bird in the Hand',
      chapter: 'The Windy Hill',
      intro: 'A SWAP thing trades places with whatever moves into it.',
      board: `
        BIRD  IS    WIN   AND   SWAP  rock  MIAU  IS    YOU
        rock  rock  rock  rock  rock  rock  rock  rock  rock
        leaf  .     .     .     .     pine  pine  .     leaf
        .     miau  .     SWAP  .     pine  pine  .     .
        .     .     .     .     .     pine  pine  bird  .
        PINE  IS    .     .     .     pine  pine  .     .
        rock  rock  .     .     leaf  rock  rock  rock  rock
        rock  rock  rock  rock  ROCK  AND   PINE  IS    STOP
      `,
      solution: 'RURDDRDLUR4ULLDRULLDRULLDRULLDRDDLU',
      hints: [
        'The bird always hops to the cell that its visitor has just left.',
        'Let something else be the visitor, with you close behind it.',
        'Make PINE IS SWAP, and swap the bird out to your side, a cell at a time. Then push the word SWAP into it.',
      ],
      needs: [{ make: 'PINE IS SWAP' }, { break: 'PINE IS SWAP' }],
    },
    {
      id: 'by-return-of-post',
      title: 'By Return of Post',
      chapter: 'The Windy Hill',
      intro: 'On every turn, two TELE things of one kind send each other whatever is on them.',
      board: `
        MIAU  IS    YOU   pine  pine  pine  FLAG  swirl     WIN
        pine  .     .     .     .     .     pine  pine      pine
        LEAF  .     .     .     .     .     pine  .         .
        pine  .     .     .     IS    .     pine  leaf+flag .
        SWIRL swirl .     .     TELE  .     pine  .         .
        pine  .     .     .     .     .     pine  pine      pine
        pine  .     miau  leaf  .     .     PINE  IS        STOP
      `,
      solution: 'RRUURUULRDDLURULLULDDUULDDRRD3',
      hints: [
        'If you go to the flag, nobody is left to finish FLAG IS WIN. Have it come to you.',
        'Only one IS is loose, and it can travel while it is part of a sentence.',
        'Make LEAF IS TELE, and break it while the flag is on your side. Then make SWIRL IS TELE with IS on the swirl.',
      ],
      needs: [{ make: 'LEAF IS TELE' }, { make: 'SWIRL IS TELE' }],
    },
    {
      id: 'forget-me-not',
      title: 'Forget-Me-Not',
      chapter: 'The Windy Hill',
      intro: 'NOT denies the word after it. When two rules disagree, the one with NOT wins.',
      board: `
        MIAU  IS    YOU   pine  FLAG  pine  pine  pine  pine
        pine  pine  .     .     IS    pine  pine  .     leaf
        leaf  .     .     .     NOT   .     pine  .     .
        .     miau  .     .     WIN   .     pine  .     flag
        pine  pine  .     .     .     .     pine  .     .
        PINE  IS    .     STOP  pine  pine  PINE  IS    STOP
      `,
      solution: 'RRDRRUULLULD3RRUR4',
      hints: [
        'NOT is no help where it stands. What would you rather deny?',
        'PINE IS STOP cannot be broken, but it can be overruled.',
        'Push NOT into the gap to make PINE IS NOT STOP. Then close up FLAG IS WIN.',
      ],
      needs: [{ make: 'PINE IS NOT STOP' }],
    },
    {
      id: 'never-say-never',
      title: 'Never Say Never',
      chapter: 'The Windy Hill',
      intro: 'Two NOTs undo each other. NOT can deny a noun as well as a property.',
      board: `
        MIAU  IS    YOU   pine   pine  pine  FLAG  IS    NOT   .     WIN
        pine  .     .     .      .     dog   .     .     .     .     pine
        pine  .     .     .      .     dog   .     .     .     .     .
        DOG   IS    NOT   DEFEAT .     dog   .     .     .     flag  .
        pine  pine  .     .      .     dog   .     DOG   .     .     .
        leaf  miau  .     .      .     dog   .     .     .     .     leaf
        PINE  IS    STOP  pine   pine  pine  pine  pine  DOG   IS    DEFEAT
      `,
      solution: 'R7UL4DLULUULUR7DRUDD',
      hints: [
        'The flag needs a second NOT, but the only loose one is keeping the dogs friendly.',
        'Be rid of the dogs for good, and NOT is free to travel. What is left of a dog that is not a dog?',
        'Fetch DOG and make DOG IS NOT DOG. Then make FLAG IS NOT NOT WIN.',
      ],
      needs: [{ make: 'DOG IS NOT DOG' }, { make: 'FLAG IS WIN' }],
    },
    {
      id: 'second-wind',
      title: 'Second Wind',
      chapter: 'The Windy Hill',
      intro: 'SHIFT carries whatever is on it, the way that it points: one cell for each rule.',
      board: `
        MIAU  IS    YOU   pine  WIND  pine  pine  pine  .     IS    WIN
        pine  .     .     .     IS    pine  pine  .     .     .     pine
        .     .     .     .     SHIFT pine  pine  .     .     .     .
        .     FLAG  .     .     .     wind  rose  .     .     .     .
        .     .     IS    WIND  .     pine  pine  .     .     flag  .
        leaf  miau  .     .     .     pine  pine  leaf  .     .     .
        PINE  IS    STOP  pine  pine  pine  pine  pine  ROSE  IS    DEFEAT
      `,
      solution: 'RUUDLLURRLURDRRDLDLUUR3DRU3RD3',
      hints: [
        'The wind drops you on the rose. If only it blew harder.',
        'Two rules can share one SHIFT, and then the wind carries you two cells.',
        'Make WIND IS SHIFT across as well as down. Send FLAG over first, then follow it.',
      ],
      needs: [{ make: 'FLAG IS WIN' }],
    },
    {
      id: 'brittle-words',
      title: 'Brittle Words',
      chapter: 'The Windy Hill',
      intro: 'TEXT means every word on the board.',
      board: `
        DOG   IS    DEFEAT pine  pine  pine  pine  MIAU  IS    YOU
        pine  pine  .      .     .     pine  pine  pine  pine  pine
        .     .     .      .     .     leaf  dog   .     .     .
        .     WEAK  .      TEXT  .     leaf  dog   .     WIN   .
        .     .     IS     .     .     leaf  dog   .     .     .
        pine  miau  .      .     .     pine  pine  pine  pine  pine
        pine  pine  pine   pine  pine  pine  pine  PINE  IS    STOP
      `,
      solution: 'URDRUUDL3URRU3DRDR6DL6DLU3RDR3',
      hints: [
        'A word in a corner cannot be moved. Could it be broken?',
        'With TEXT IS WEAK, a word breaks when it is pushed against the edge, or on to anything at all.',
        'Crush DEFEAT, break TEXT IS WEAK, and bring WIN over the leaves to fill the gap.',
      ],
      needs: [{ make: 'TEXT IS WEAK' }, { break: 'TEXT IS WEAK' }, { make: 'DOG IS WIN' }],
    },
    {
      id: 'fetch',
      title: 'Fetch',
      chapter: 'The Windy Hill',
      intro: 'A PULL thing blocks the way, and follows whatever steps straight away from it.',
      board: `
        MIAU  IS    YOU   pine     DOG   pine  FLAG  IS    WIN
        pine  pine  .     .        IS    pine  ROSE  IS    DEFEAT
        leaf  .     .     .        .     .     pine  pine  pine
        .     miau  .     .        PULL  .     rose  rose  pine
        .     .     .     .        .     .     rose  rose  flag:up
        FLAG  IS    .     dog:left MOVE  .     rose  rose  pine
        pine  pine  .     .        .     leaf  pine  pine  pine
        pine  pine  pine  pine     pine  pine  PINE  IS    STOP
      `,
      solution: 'DR3ULDURDRUULLULD3RDDRU3RDW4',
      hints: [
        'Roses only hurt what is YOU. Who could go in for you?',
        'A dog that bumps into a PULL flag turns round and brings it back.',
        'Pull the dog so that it heads along the flag’s row. Make FLAG IS PULL and DOG IS MOVE, and wait in the dog’s path.',
      ],
      needs: [{ make: 'DOG IS PULL' }, { make: 'FLAG IS PULL' }, { make: 'DOG IS MOVE' }],
    },
    {
      id: 'the-top-of-the-hill',
      title: 'The Top of the Hill',
      chapter: 'The Windy Hill',
      intro: 'When two words share a cell, both are read.',
      board: `
        MIAU  IS    YOU   pine  TEXT    IS    NOT   .     pine
        pine  pine  .     .     pine    pine  pine  .     pine
        leaf  .     .     .     .       .     .     .     .
        .     WIN   .     .     wind:up .     .     PUSH  .
        .     .     .     .     .       miau  .     .     .
        pine  .     .     .     WIND    .     .     .     leaf
        pine  pine  IS    pine  IS      pine  pine  pine  pine
        pine  pine  SWAP  pine  SHIFT   pine  PINE  IS    STOP
      `,
      solution: 'DLLUURULDLURULD3LDRRUL3URDRUUDDR5U3W',
      hints: [
        'MIAU IS YOU cannot be moved. Does one word have to leave before another can arrive?',
        'Words could overlap if they were not PUSH, but then something else must move them. The wind could, if it stood in the right place.',
        'Swap the wind to just below YOU, make it SHIFT and push WIN on to it. Then make TEXT IS NOT PUSH, and wait a turn.',
      ],
      needs: [{ make: 'WIND IS SWAP' }, { make: 'TEXT IS NOT PUSH' }, { make: 'MIAU IS WIN' }],
    },
    {
      id: 'the-milky-way',
      title: 'The Milky Way',
      chapter: 'The Night Sky',
      board: `
        TEXT  IS    MELT  cloud star  star  cloud cloud MIAU  IS    YOU
        cloud cloud cloud cloud star  star  cloud MOON  .     WIN   cloud
        .     .     .     .     star  star  .     .     .     .     cloud
        .     IS    .     .     star  star  .     .     .     .     cloud
        .     .     TEXT  .     star  star  .     .     .     .     .
        .     FLOAT .     .     star  star  .     .     .     .     moon
        miau  .     .     .     star  star  .     .     .     cloud cloud
        cloud cloud cloud cloud cloud cloud cloud cloud cloud cloud cloud
        STAR  IS    HOT   cloud MOON  IS    FLOAT cloud CLOUD IS    STOP
      `,
      solution: 'URLUURDDRDRUULDLULUR5DRRULURDDRURDRD',
      hints: [
        'Words melt on the stars unless they float, and the far side needs the very words that would float them.',
        'A sentence stays true while you push it along its own line.',
        'Push TEXT IS FLOAT across in one piece. Then use its IS for both MOON IS WIN and MIAU IS FLOAT.',
      ],
      needs: [{ make: 'TEXT IS FLOAT' }, { make: 'MIAU IS FLOAT' }, { make: 'MOON IS WIN' }],
    },
    {
      id: 'all-but-the-cat',
      title: 'All but the Cat',
      chapter: 'The Night Sky',
      intro: 'A thing that IS TEXT turns into its own word.',
      board: `
        MIAU  IS    YOU   cloud .     .     .     .     .
        cloud .     .     .     .     cloud cloud cloud .
        .     .     MIAU  .     .     cloud WIN   cloud .
        .     IS    .     .     .     cloud cloud cloud .
        .     .     NOT   .     .     .     .     .     .
        miau  .     .     .     .     .     .     .     cloud
        CLOUD IS    STOP  cloud TEXT  cloud cloud cloud cloud
      `,
      solution: 'RRULLURUURDDRLLDRRLLDRRUUUURURRDDRDDLLULLDRURD',
      hints: [
        'The clouds will always be STOP. Must they always be clouds?',
        'You have no CLOUD to spare, but NOT MIAU names everything except you.',
        'Make NOT MIAU IS TEXT downwards, with NOT in place before it closes. Then dig WIN out from above, and make MIAU IS WIN in the lowest free row.',
      ],
      needs: [{ make: 'NOT MIAU IS TEXT' }],
    },
    {
      id: 'new-moon',
      title: 'New Moon',
      chapter: 'The Night Sky',
      board: `
        MIAU  IS    YOU   cloud CLOUD IS    STOP
        cloud cloud cloud cloud cloud cloud cloud
        cloud .     .     .     .     .     cloud
        .     .     HAS   .     WEAK  .     .
        .     IS    .     miau  TEXT  .     .
        cloud cloud .     .     .     .     .
        spark cloud MOON  IS    WIN   cloud cloud
      `,
      solution: 'UULDLLDRRUURRDRRDDLURULLLULDRRRDDLLL',
      hints: [
        'There is no moon tonight. TEXT IS MOON would make plenty, but leave you with no rules.',
        'You need only one word to become a moon. What does HAS leave behind?',
        'Stand TEXT and HAS above MOON, with IS WEAK reading across from the same TEXT. Then crush HAS against the cloud beside it.',
      ],
      needs: [{ make: 'TEXT HAS MOON' }, { make: 'TEXT IS WEAK' }],
    },
    {
      id: 'turn-and-turn-about',
      title: 'Turn and Turn About',
      chapter: 'The Night Sky',
      intro: 'Keep an eye on the word YOU. Waiting takes a turn, too.',
      board: `
        OWL   IS    swirl  cloud cloud cloud cloud cloud MIAU  IS    swirl+YOU
        cloud cloud cloud  MOON  cloud cloud cloud cloud cloud cloud cloud
        moon  .     .      .     star  .     .     .     .     .     cloud
        .     .     .      .     star  .     WIN   miau  .     .     .
        .     .     .      .     star  .     SWIRL IS    TELE  .     .
        .     owl   .      .     star  .     .     .     .     .     spark
        cloud cloud cloud  cloud cloud cloud cloud cloud cloud cloud cloud
        STAR  IS    DEFEAT cloud spark spark spark cloud CLOUD IS    STOP
      `,
      solution: 'LRURLWDWRWRWRWRWDWLWLWLWLUUDDLLULURRLLU',
      hints: [
        'The cat and the owl take turns while YOU hops between the swirls. Who is YOU once it stops?',
        'Whoever breaks SWIRL IS TELE stays YOU. Only the owl can reach the moon, so the owl must be the one to take the IS.',
        'Put WIN in front of SWIRL IS TELE and push the whole line over the stars, unbroken. Then the owl makes MOON IS WIN downwards.',
      ],
      needs: [{ make: 'OWL IS YOU' }, { break: 'SWIRL IS TELE' }],
    },
    {
      id: 'southern-cross',
      title: 'Southern Cross',
      chapter: 'The Night Sky',
      intro: 'The cat is only watching. You are every word at once.',
      board: `
        .     .     cloud .     .     .     .     cloud CLOUD
        WIN   .     .     cloud .     .     MIAU  cloud IS
        .     .     TEXT  IS    YOU   cloud .     cloud STOP
        .     cloud .     .     .     .     .     cloud cloud
        .     .     .     cloud miau  .     .     cloud moon
        .     .     .     .     cloud .     .     cloud spark
      `,
      solution: 'LLULDRRDRRDRRULLURRLLUDLUDRRDRRDL',
      hints: [
        'TEXT IS YOU must stay whole. Aim for a cross, with MIAU above its IS and WIN below, and a word on the cat.',
        'WIN must be held back twice while the sentence steps up. A cloud can hold it, and so can a word that is stuck.',
        'Gather WIN under MIAU on the far right. With the sentence on the far left, step up once with WIN under MIAU at the top edge, and once with WIN where the IS began. Close the cross with TEXT on the cat.',
      ],
      needs: [{ make: 'MIAU IS WIN' }],
    },
    {
      id: 'home',
      title: 'Home',
      chapter: 'The Night Sky',
      intro: 'Touch what is END, and the journey is over. It is time for bed.',
      board: `
        MIAU  IS    YOU   cloud cloud cloud MIAU  BED   cloud spark moon
        owl   .     .     .     .     .     .     .     cloud cloud cloud
        cloud .     .     .     .     .     .     END   cloud cloud STAR
        cloud .     IS    .     FLOAT .     .     cloud cloud cloud IS
        OWL   IS    .     .     miau  .     .     .     .     cloud DEFEAT
        cloud cloud .     .     .     .     .     .     .     cloud cloud
        star  star  star  star  star  star  star  star  star  cloud CLOUD
        spark .     .     .     MOVE  .     .     .     lamp  cloud IS
        .     .     spark .     .     .     .     .     bed   cloud STOP
      `,
      solution: 'UDLLULUR3DRULURD6LLDLU3R4DDRRD',
      hints: [
        'You must float to cross the stars, but a floating cat cannot touch the bed.',
        'One IS has two jobs, and you will be far away when it must move. Who else is in its row?',
        'Make MIAU IS FLOAT downwards, fetch MOVE and make OWL IS MOVE. Be over the stars before the owl pushes IS between BED and END.',
      ],
      needs: [{ make: 'MIAU IS FLOAT' }, { make: 'OWL IS MOVE' }, { make: 'BED IS END' }],
    },
  ],
};
