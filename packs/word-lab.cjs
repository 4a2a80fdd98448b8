module.exports = {
  id: 'word-lab',
  title: 'Word Lab',
  description: 'Experiments with the rarer words.',
  ending: 'Even thin air is something to work with. The editor is waiting for an experiment of your own.',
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
    REED: { glyph: '🌾', color: '#e3cf85' },
    MOUSE: { glyph: '🐁', faces: 'left', color: '#d9d2e0' },
    WIND: { glyph: '💨', points: 'right', color: '#bfe3ea' },
    BED: { glyph: '🛏️', color: '#a9c2f2' },
    LAMP: { glyph: '🏮', color: '#ff9c85' },
    HEDGE: { glyph: '🍃', terrain: 'hedge', color: '#8fd18a' },
    TULIP: { glyph: '🌷', color: '#f7a1c4' },
    CLOCK: { glyph: '🕰️', color: '#d9b07c' },
    CHAIR: { glyph: '🪑', color: '#d6a97a' },
    CRAB: { glyph: '🦀', color: '#ff9c85' },
    SHELL: { glyph: '🐚', color: '#f3d3c4' },
    PALM: { glyph: '🌴', color: '#8fd18a' },
    BOAT: { glyph: '⛵', color: '#cfe3f7' },
    HARE: { glyph: '🐇', faces: 'left', color: '#e8e2f0' },
    DRUM: { glyph: '🥁', color: '#ff9c94' },
    COG: { glyph: '⚙️', color: '#c3ccd8' },
    BULB: { glyph: '💡', color: '#ffeaa0' },
    GEM: { glyph: '💎', color: '#9fe0f5' },
    EGG: { glyph: '🥚', color: '#f3e6cf' },
    VINE: { glyph: '🌿', color: '#8fd18a', floor: true },
  },
  maps: [
    {
      id: 'lab',
      title: 'The Lab',
      intro: 'Five rooms, and no door is locked. Begin wherever you like.',
      board: `
        MIAU IS                           SELECT     .                         .          spark                     .          .                         .          cloud                      .
        wall wall                         wall       wall                      wall       wall                      wall       wall                      wall       wall                       wall
        wall @conditions:open:picture=owl .          bulb                      wall       @forces:open:picture=drum wall       cog                       .          @motions:open:picture=boat wall
        wall ~line:open                   .          .                         wall       ~line:open                wall       .                         .          ~line:open                 wall
        wall ~line:open                   ~line:open ~line:open                ~line:open ~line:open                ~line:open ~line:open                ~line:open ~line:open                 wall
        wall .                            .          ~line:open                wall       ~line:open+miau           wall       ~line:open                .          vase                       wall
        wall box                          .          @making:open:picture=rose wall       .                         wall       @nouns:open:picture=ghost .          .                          wall
        wall wall                         wall       wall                      wall       .                         wall       wall                      wall       wall                       wall
      `,
    },
    {
      id: 'conditions',
      title: 'Conditions',
      place: 'forest',
      intro: 'Every rule here begins with an if.',
      board: `
        MIAU                IS         SELECT        pine             tree       .                 tree       pine                  .           .                   tree          pine
        @eyes-on-the-fish   ~line      @walkies      ~line            .          pine              .          .                     owl         ~line               @wait-for-it  pine
        tree                .          .             @moral-support   ~line      ~line             leaf       ~line                 @miles-away ~line               .             tree
        pine                leaf       .             .                .          @small-print:open .          @freeze-and-thaw:open .           .                   leaf          .
        ~line:open+miau     ~line:open ~line:open    ~line:open       ~line:open ~line:open        ~line:open ~line:open            ~line:open  ~line:open          log           pine
        tree                .          .             @only-child:open .          .                 dog        .                     .           @dont-look-now:open .             .
        pine                .          ~line         ~line            .          tree              .          leaf                  .           ~line               @second-sight tree
        @when-the-cats-away ~line      @twos-company .                pine       pine              tree       .                     @good-dog   .                   ~line         pine
        tree                pine       .             tree             .          .                 pine       .                     ~line       ~line               ~line         tree
      `,
    },
    {
      id: 'forces',
      title: 'Forces',
      place: 'volcano',
      intro: 'Stand well back. Some of these go off.',
      board: `
        MIAU                  IS    SELECT            .                      rock       .               rock       lava       lava            rock          .                       .                     .
        @sticky-paws          ~line @clinging-vine    ~line                  .          rock            lava       lava       lava            lava          rock                    .                     @the-ghosts-dog
        .                     rock  .                 ~line                  .          .               rock       lava       lava            rock          .                       .                     ~line
        fire                  .     .                 @breakfast-in-bed:open .          .               .          rock       lava            .             @ghost-of-a-chance:open ~line                 @ghost-writer
        .                     .     ~line:open        ~line:open             ~line:open ~line:open      ~line:open ~line:open lava+~line:open ~line:open    ~line:open              .                     .
        @double-time          ~line @with-a-bang:open .                      .          ~line:open      .          rock       lava            .             @soft-landing:open      .                     fire
        ~line                 .     .                 rock                   .          ~line:open      .          lava       lava            rock          ~line                   @have-it-and-drink-it ~line
        @bull-in-a-china-shop drum  .                 .                      .          ~line:open+miau rock       lava       .               .             .                       .                     @forty-winks
        .                     .     rock              .                      .          .               lava       lava       .               @room-service ~line                   @spare-keys           ~line
      `,
    },
    {
      id: 'motions',
      title: 'Motions',
      place: 'shore',
      intro: 'Things here fall sideways, drift, wander and steer.',
      board: `
        MIAU            IS         SELECT             .                       palm       .                water            water               water                       water                       water                   water            water
        @flush-right    ~line      @the-back-stairs   ~line                   .          water            water            water+~line         water+@that-sinking-feeling water+~line                 water+@the-crab-shuffle water            water+boat
        palm            .          .                  ~line                   shell      water            water            water+~line         water                       water                       water                   water            water
        .               crab       .                  @coming-up-for-air:open .          water            water            water+@tugboat:open water                       water                       water+fish              water            water
        ~line:open+miau ~line:open ~line:open         ~line:open              ~line:open water+~line:open water+~line:open water+~line:open    water+~line:open            water+~line:open            water                   water            water
        .               .          .                  @walk-it-off:open       .          .                water            water               water                       water+@learner-drivers:open water                   water            water
        palm            hare       .                  ~line                   .          shell            .                water               water                       water+~line                 water+@lily-hop         water+~line      water
        @hare-brained   ~line      @no-room-to-fidget ~line                   .          .                palm             .                   water                       water                       water                   water+@side-door water
      `,
    },
    {
      id: 'making',
      title: 'Making and Unmaking',
      place: 'garden',
      intro: 'What grows here is mostly words, and what is pruned is too.',
      board: `
        MIAU  IS                SELECT hedge                       hedge      hedge           hedge      hedge                hedge       hedge      hedge
        hedge @a-word-underfoot ~line  @self-service               rose       hedge           rose       @pressed-flowers     ~line       @sign-here hedge
        hedge sprout            .      ~line                       .          daisy           .          ~line                .           sprout     hedge
        hedge rose              .      @the-one-that-got-away:open ~line:open ~line:open      ~line:open @eat-your-words:open .           rose       hedge
        hedge hedge             hedge  .                           .          ~line:open      .          .                    hedge       hedge      hedge
        hedge @the-last-word    ~line  @cuttings:open              ~line:open ~line:open      .          water                water+lotus water      hedge
        hedge daisy             .      .                           sprout     ~line:open+miau .          water                water       snail      hedge
        hedge hedge             hedge  hedge                       hedge      .               hedge      hedge                hedge       hedge      hedge
      `,
    },
    {
      id: 'nouns',
      title: 'Strange Nouns',
      place: 'ruins',
      intro: 'Not everything that has a name is a thing.',
      board: `
        MIAU IS              SELECT .                        .          wall            .          .                   spark .          .
        wall @the-whole-room .      wall                     .          ghost           .          wall                .     @thin-air  wall
        .    ~line           .      wall                     .          .               .          wall                .     ~line      .
        .    @wink           ~line  @a-rose-by-any-name:open ~line:open ~line:open      ~line:open @a-rising-tide:open ~line @lucky-dip .
        wall .               grass  .                        .          ~line:open      .          .                   vase  .          wall
        wall wall            .      rose                     wall       ~line:open+miau wall       grass               .     wall       wall
      `,
    },
  ],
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
      id: 'freeze-and-thaw',
      title: 'Freeze and Thaw',
      chapter: 'Conditions',
      intro: 'An IDLE rule holds only on a turn when you wait instead of moving.',
      board: `
        IDLE  ICE   IS    WATER tree   tree  IDLE  WATER IS    ICE
        tree  tree  tree  MIAU  IS     YOU   tree  WATER IS    SINK
        .     .     .     water water  ice   ice   water .     FLAG
        .     WIN   .     ice   water  ice   water water .     IS
        .     miau  rock  ice   sprout ice   water water .     .
        .     .     .     ice   water  water ice   water .     flag
        ROCK  IS    PUSH  tree  tree   tree  tree  TREE  IS    STOP
      `,
      solution: 'RUULDLDR3LWWRRWR4DR',
      hints: [
        'Waiting swaps ice and water. To wait halfway across, you and WIN both need dry ground.',
        'The island is one dry cell. A sunken rock leaves another, but it must be next to the island.',
        'Leave the rock on the ice just past the island, and wait twice on dry ground. Then push WIN into the hole, and wait on the island.',
      ],
      needs: [{ make: 'FLAG IS WIN' }],
    },
    {
      id: 'miles-away',
      title: 'Miles Away',
      chapter: 'Conditions',
      board: `
        wall MIAU wall .    FIRE IS   DEFEAT wall FLAG  IS    WIN
        wall IS   .    .    .    .    wall   wall wall  wall  wall
        .    .    .    IDLE .    .    fire   fire skull skull flag
        MIAU wall .    MOVE .    .    wall   wall wall  wall  wall
        IS   wall .    .    miau .    wall   wall SKULL IS    DEFEAT
        YOU  wall wall wall wall wall wall   wall WALL  IS    STOP
      `,
      solution: 'UULRDDLURULLR7W',
      hints: [
        'IDLE can tame the fire, but not the skulls. Whom do they both harm?',
        'Under IDLE MIAU IS YOU, you are YOU only when you wait. Something else must do the walking.',
        'Push IDLE into the nook with MOVE behind it. Keep pressing any direction while the cat walks, and wait as it steps on to the flag.',
      ],
      needs: [{ make: 'IDLE MIAU IS YOU' }, { make: 'MIAU IS MOVE' }],
    },
    {
      id: 'wait-for-it',
      title: 'Wait for It',
      chapter: 'Conditions',
      board: `
        wall .    WATER IS    SINK wall  FLAG IS   WIN
        wall .    wall  wall  wall wall  wall wall wall
        .    IDLE miau  .     .    water wall wall flag
        .    MIAU IS    FLOAT .    water fire wall fire
        .    .    .     .     .    water fire fire fire
        wall wall wall  wall  wall wall  FIRE IS   DEFEAT
        MIAU IS   YOU   wall  WALL IS    STOP wall wall
      `,
      solution: 'RRDDL4URUUDDRDR6UWU',
      hints: [
        'You must float over the fire, and stop floating at the flag, when every word is out of reach.',
        'Waiting is something that you can do from anywhere. What could it destroy?',
        'Make IDLE WATER IS SINK, and slide MIAU IS FLOAT along until FLOAT lies on the water. Go to the flag, and wait.',
      ],
      needs: [{ make: 'IDLE WATER IS SINK' }, { break: 'MIAU IS FLOAT' }],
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
      solution: 'RRUR3URDL4UUR3DD',
      hints: [
        'One cat must be left, and the puddle sinks only once.',
        'Water takes everything in its cell, and cats can share a cell.',
        'Use the trees to gather three cats in one cell, keep the fourth apart, and sink the three together.',
      ],
      needs: [{ make: 'WATER IS SINK' }],
    },
    {
      id: 'twos-company',
      title: 'Two’s Company',
      chapter: 'Conditions',
      board: `
        DOOR   WITHOUT DOOR IS   STOP   wall FLAG IS   WIN
        FIRE   WITHOUT DOOR IS   DEFEAT wall MIAU IS   YOU
        wall   wall    wall wall wall   wall wall wall wall
        daisy  wall    wall .    .      wall KEY  IS   PUSH
        wall   wall    .    .    DOOR   IS   SHUT wall wall
        KEY    IS      OPEN .    .      .    wall wall wall
        wall   wall    .    miau key    .    door fire flag
        sprout wall    .    .    .      wall WALL IS   STOP
      `,
      solution: 'U3RDDRDLLDLUR6',
      hints: [
        'Unlock the door, and the fire turns deadly. You must get past the door and keep it too.',
        'A door is STOP only while there is no other door.',
        'Take the word DOOR from DOOR IS SHUT, and make KEY IS DOOR.',
      ],
      needs: [{ make: 'KEY IS DOOR' }],
    },
    {
      id: 'when-the-cats-away',
      title: 'When the Cat’s Away',
      chapter: 'Conditions',
      board: `
        .     lava .      .     .       MIAU IS    YOU  wall
        .     .    .      skull .       wall wall  wall wall
        wall  rock .      MOUSE WITHOUT wall mouse .    flag
        wall  .    miau   .     .       wall wall  wall wall
        wall  wall wall   wall  wall    wall FLAG  IS   WIN
        MIAU  IS   MELT   wall  LAVA    IS   HOT   wall daisy
        SKULL IS   DEFEAT wall  ROCK    IS   PUSH  wall wall
        wall  wall wall   wall  wall    wall WALL  IS   STOP
      `,
      solution: 'RRUUDLDLUUDDLUULUR3',
      hints: [
        'Only the mouse can reach the flag. Two words in front of MIAU IS YOU would let it play, once the cat has gone.',
        'The push that finishes the sentence is the cat’s last, and the skull ignores a cat that is no longer YOU.',
        'Put WITHOUT in place. Line up the rock on the lava, with MOUSE just beyond it, and push them both from the corner.',
      ],
      needs: [{ make: 'MOUSE WITHOUT MIAU IS YOU' }],
    },
    {
      id: 'dont-look-now',
      title: 'Don’t Look Now',
      chapter: 'Conditions',
      intro: 'SEEING looks straight ahead, as far as the first thing that is STOP, PUSH or PULL.',
      board: `
        MIAU  SEEING  GHOST  IS    DEFEAT  wall  MIAU       IS    YOU
        .     .       .      wall  wall    wall  wall       wall  wall
        .     .       .      .     .       .     .          .     ghost:left
        .     box     .      wall  wall    wall  .          wall  wall
        leaf  .       .      .     miau    wall  .          wall  WALL
        BOX   IS      .      PUSH  .       wall  wall+moon  wall  IS
        MIAU  SEEING  MOON   IS    WIN     wall  vase       leaf  STOP
      `,
      solution: 'DLULLULUR6D',
      needs: [{ make: 'BOX IS PUSH' }],
      hints: [
        'The moon is in the window, but the way there leads straight towards the ghost.',
        'You cannot see through a box that is PUSH. Make BOX IS PUSH, and keep the box in front of you.',
      ],
    },
    {
      id: 'second-sight',
      title: 'Second Sight',
      chapter: 'Conditions',
      intro: 'The owl has not taken its eyes off that flag all day.',
      board: `
        FLAG   IS     WIN    tree   owl:down  tree   TREE   IS     STOP
        tree   tree   tree   grass  .         grass  tree   pine   tree
        water  water  water  .      flag      water  water  water  water
        tree   water  water  water  water     water  water  water  tree
        tree   .      .      .      .         .      tree   tree   pine
        tree   .      .      .      .         .      tree   tree   tree
        tree   .      OWL    .      SEEING    MIAU   IS     YOU    tree
        tree   miau   .      .      .         tree   tree   tree   tree
        pine   tree   .      .      .         tree   WATER  IS     DEFEAT
      `,
      solution: 'R3UDL3URURURD3',
      needs: [{ make: 'OWL SEEING MIAU IS YOU' }],
      hints: [
        'You will never cross the water, but the owl is there already. Two words in front of MIAU IS YOU would change who it is about.',
        'OWL SEEING MIAU IS YOU is no use unless the owl can see you. Where will you be standing when the sentence is finished?',
        'Push SEEING up out of the line, put OWL in place, and push SEEING back down.',
      ],
    },
    {
      id: 'good-dog',
      title: 'Good Dog',
      chapter: 'Conditions',
      board: `
        MIAU  SEEING  GHOST     IS    DEFEAT  wall  MIAU      IS          YOU
        leaf  miau    .         wall  wall    wall  wall      wall        wall
        .     wall    MIAU      wall  vase    wall  WALL      IS          STOP
        .     SEEING  DOG       IS    STOP    wall  FLAG      IS          WIN
        .     .       .         .     wall    vase  leaf      .           leaf
        .     .       .         .     wall    wall  wall      wall        wall
        wall  wall    .         wall  wall    wall  wall      wall        wall
        vase  wall    dog:left  .     flag    .     dog:left  ghost:left  wall
      `,
      solution: 'RDULLD3RDRRULLDLURRD3RR',
      needs: [{ make: 'DOG SEEING MIAU IS STOP' }],
      hints: [
        'One dog is in your way. The other hides the ghost, but only while it is STOP.',
        'The two dogs need different rules. Only one of them will ever have you in front of its nose.',
        'Push MIAU down in place of DOG, and take DOG round to the front: DOG SEEING MIAU IS STOP.',
      ],
    },
    {
      id: 'with-a-bang',
      title: 'With a Bang',
      chapter: 'Forces',
      place: 'volcano',
      intro: 'What is BOOM blows up at once, and takes everything in its cell with it.',
      board: `
        DRUM IS   .    BOOM .    rock FIRE IS   DEFEAT
        IS   .    .    .    .    rock rock rock rock
        PUSH miau .    drum .    fire .    fish rock
        rock .    .    .    .    rock rock rock rock
        MIAU IS   YOU  rock FISH IS   WIN  rock gem
        rock rock rock rock rock rock ROCK IS   STOP
      `,
      solution: 'R3UULRDDR3',
      needs: [{ make: 'DRUM IS BOOM' }],
      hints: [
        'The drum will go off only once. Where should it be when it does?',
        'Push the drum on to the fire first, and then make DRUM IS BOOM.',
      ],
    },
    {
      id: 'double-time',
      title: 'Double Time',
      chapter: 'Forces',
      place: 'volcano',
      intro: 'A second BOOM rule makes the blast reach the eight cells around, words and all.',
      board: `
        MIAU IS   YOU  DRUM rock rock   ROCK IS   STOP
        rock rock rock IS   rock rock   rock rock rock
        rock .    .    .    BOOM .      rock rock rock
        rock DRUM IS   PUSH .    .      FISH IS   WIN
        rock .    .    miau drum .      fire fire fish
        rock rock rock rock .    .      rock rock rock
        gem  rock rock FIRE IS   DEFEAT rock rock gem
      `,
      solution: 'RURDL3UDLURDR3UULRDDR3',
      needs: [{ make: 'DRUM IS BOOM' }, { break: 'FIRE IS DEFEAT' }],
      hints: [
        'One BOOM clears one fire. But one tile can end two sentences.',
        'A big blast on the fire takes FISH with it. Is there a word that you would rather lose?',
        'Leave the drum just above DEFEAT. Move DRUM IS up a row, so that one push of BOOM finishes both sentences.',
      ],
    },
    {
      id: 'bull-in-a-china-shop',
      title: 'Bull in a China Shop',
      chapter: 'Forces',
      place: 'ruins',
      intro: 'What is SAFE lives through any blast, even its own.',
      board: `
        MIAU IS YOU  AND  SAFE wall WALL IS   STOP
        .    .  .    .    .    wall wall vase vase
        .    .  DRUM .    drum wall wall .    .
        .    .  MIAU .    .    wall wall .    fish
        .    .  .    miau .    wall wall .    vase
        .    IS BOOM AND  BOOM wall FISH IS   WIN
      `,
      solution: 'ULLRRULLULDDR5LLDR5U',
      needs: [{ make: 'MIAU IS BOOM' }, { break: 'MIAU IS BOOM' }],
      hints: [
        'The drum goes off once, and the wall is two thick. Who could go off again and again?',
        'Your first blast destroys any word that you are next to. Push MIAU home with DRUM in between.',
        'Dig through, but keep away from the fish. Go back and blow up both BOOMs first.',
      ],
    },
    {
      id: 'breakfast-in-bed',
      title: 'Breakfast in Bed',
      chapter: 'Forces',
      place: 'house',
      intro:
        'What is HOLD picks up whatever it touches, and takes it along. ON asks for something in the same cell.',
      board: `
        MIAU IS   YOU  wall WALL IS   STOP
        IS   .    .    .    wall wall wall
        .    .    .    .    yarn .    fish
        .    .    HOLD .    wall .    wall
        .    .    .    miau wall .    bed
        wall wall wall wall wall wall wall
        FISH ON   BED  IS   WIN  wall lamp
      `,
      solution: 'LURULLR5LDDR',
      needs: [{ make: 'MIAU IS HOLD' }],
      hints: [
        'The fish cannot be pushed, but it could be carried.',
        'Make MIAU IS HOLD, step on the fish, and go to bed.',
      ],
    },
    {
      id: 'clinging-vine',
      title: 'Clinging Vine',
      chapter: 'Forces',
      place: 'ruins',
      intro:
        'What is held cannot walk away. It can be pushed, but it springs back as the turn ends, in time for the next.',
      board: `
        VINE IS   HOLD wall WALL IS   STOP wall
        wall wall wall wall wall wall wall wall
        .    .    FISH .    .    wall .    vase
        .    MIAU IS   YOU  .    vine .    fish
        miau WIN  .    .    .    wall leaf .
        wall .    .    .    .    wall wall wall
      `,
      solution: 'R3DRUL4URRW',
      needs: [{ make: 'MIAU IS WIN' }],
      hints: [
        'You will never get past the vine. What would it do to a word?',
        'A held word springs back even if another has taken its place. Two words in one cell are both read.',
        'Push WIN on to the vine with the whole of MIAU IS YOU. Push once more, and wait.',
      ],
    },
    {
      id: 'sticky-paws',
      title: 'Sticky Paws',
      chapter: 'Forces',
      place: 'hill',
      intro: 'Picking a thing up is the easy part.',
      board: `
        hedge hedge .     .     .         .     hedge MIAU  IS    YOU
        .     miau  FISH  .     wind:left .     IS    WIN   hedge hedge
        .     MIAU  .     IS    HOLD      .     hedge WIND  IS    SHIFT
        .     hedge hedge hedge hedge     .     hedge hedge hedge hedge
        .     wind  .     fish  hedge     hedge hedge HEDGE IS    STOP
      `,
      solution: 'LDRRLURRURRDDLUL3D3RR',
      needs: [{ make: 'FISH IS WIN' }, { break: 'MIAU IS HOLD' }],
      hints: [
        'You cannot step on a word, but the wind can blow one on to you.',
        'With MIAU IS HOLD you can carry FISH round to its place. It stays there only if the step that takes you away also breaks that sentence.',
        'Slide MIAU IS HOLD along until HOLD is under the gap. Carry FISH in from above, and leave downwards.',
      ],
    },
    {
      id: 'ghost-of-a-chance',
      title: 'Ghost of a Chance',
      chapter: 'Forces',
      place: 'house',
      intro: 'A PHANTOM passes through everything, and so pushes nothing. Even the edge will not stop it.',
      board: `
        MIAU IS . PHANTOM .    wall WALL  IS   STOP
        IS   .  . .       .    wall wall  wall wall
        YOU  .  . .       miau wall .     .    clock
        wall .  . .       .    wall .     fish .
        FISH IS . WIN     .    wall chair .    lamp
      `,
      solution: 'DDLRU4LR4D3',
      needs: [{ make: 'MIAU IS PHANTOM' }],
      hints: [
        'A phantom cat can walk through the wall, but it cannot move a word.',
        'Finish FISH IS WIN first, and then make MIAU IS PHANTOM.',
      ],
    },
    {
      id: 'ghost-writer',
      title: 'Ghost Writer',
      chapter: 'Forces',
      place: 'house',
      intro: 'TEXT means every word on the board.',
      board: `
        WALL IS   STOP    wall wall wall MIAU IS   YOU
        .    .    .       .    wall wall wall wall wall
        .    miau TEXT    .    wall lamp .    .    clock
        MIAU .    .       .    wall .    .    fish .
        .    .    .       .    wall .    .    .    .
        .    IS   PHANTOM wall wall FISH IS   .    WIN
      `,
      solution: 'URDDRDLLUULDRU3DRD4R3URRU',
      needs: [{ make: 'TEXT IS PHANTOM' }, { break: 'WALL IS STOP' }, { break: 'TEXT IS PHANTOM' }],
      hints: [
        'A phantom cat gets through the wall, but cannot finish FISH IS WIN. What else could be a phantom?',
        'Under TEXT IS PHANTOM, the edge of the board no longer holds a word up.',
        'Push a word of WALL IS STOP over the edge. Phantom words do not push each other, so get rid of PHANTOM too before you move FISH.',
      ],
    },
    {
      id: 'the-ghosts-dog',
      title: 'The Ghost’s Dog',
      chapter: 'Forces',
      place: 'night',
      intro: 'A PHANTOM cannot push, but what is PULL still follows it. TEXT means every word on the board.',
      board: `
        MIAU  IS    YOU   AND   PHANTOM cloud FISH  IS    .     fire
        cloud cloud cloud cloud cloud   cloud cloud cloud .     cloud
        moon  cloud .     DOG   cloud   cloud miau  .     .     fish
        cloud cloud .     cloud cloud   cloud dog   WIN   .     cloud
        cloud cloud TEXT  IS    PULL    cloud .     .     .     cloud
        spark cloud .     cloud cloud   cloud cloud cloud cloud cloud
        cloud cloud cloud CLOUD IS      STOP  cloud FIRE  IS    DEFEAT
      `,
      solution: 'L5RD3R5UURDLDRURLU4DRD',
      needs: [{ make: 'DOG IS PULL' }, { make: 'FISH IS WIN' }],
      hints: [
        'To pull WIN into the top row, you would have to step over the edge. It must be pushed.',
        'You push nothing, but whatever follows you does.',
        'Pull DOG down through TEXT to make DOG IS PULL. Then walk up through WIN with the dog at your heels.',
      ],
    },
    {
      id: 'soft-landing',
      title: 'Soft Landing',
      chapter: 'Forces',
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
      id: 'have-it-and-drink-it',
      title: 'Have It and Drink It',
      chapter: 'Forces',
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
      id: 'forty-winks',
      title: 'Forty Winks',
      chapter: 'Forces',
      intro:
        'What is SLEEP does not move by itself, even if it is YOU. Others can still move it. ON asks for something in the same cell.',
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
      id: 'spare-keys',
      title: 'Spare Keys',
      chapter: 'Forces',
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
      solution: 'UULD3LUUDWURRDDLULUR6UULURDRUDLL',
      hints: [
        'Three doors take three keys, but a house full of keys leaves no room to push WIN.',
        'A sentence need not stay true for long.',
        'Push MORE up to KEY IS, and on past it before the keys fill the room. Then line up three keys with the doors.',
      ],
      needs: [{ make: 'KEY IS MORE' }, { break: 'KEY IS MORE' }],
    },
    {
      id: 'room-service',
      title: 'Room Service',
      chapter: 'Forces',
      intro: 'UP, DOWN, LEFT and RIGHT turn a thing to head that way, and SHIFT carries the way it heads.',
      board: `
        wall wall ICE   IS     .      ICE    wall        pine   pine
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
      id: 'coming-up-for-air',
      title: 'Coming Up for Air',
      chapter: 'Motions',
      intro: 'What is FALLUP drops upwards until something holds it.',
      board: `
        MIAU  IS   YOU    rock  rock  .      .          shell
        rock  rock rock   rock  .     .      .          .
        FISH  IS   .      .     .     FALLUP .          miau
        rock  rock rock   shell .     .      .          .
        ROCK  IS   STOP   rock  water water  water      water
        WATER IS   DEFEAT rock  water water  water+fish water
        FISH  IS   WIN    rock  water water  water      water
      `,
      solution: 'L4R3UU',
      needs: [{ make: 'FISH IS FALLUP' }],
      hints: [
        'You cannot go down to the fish. Could it come up to you?',
        'Make FISH IS FALLUP, and meet it at the top.',
      ],
    },
    {
      id: 'the-back-stairs',
      title: 'The Back Stairs',
      chapter: 'Motions',
      intro: 'FALLLEFT drops things to the left. A fall touches only the cell where it ends.',
      board: `
        fish  water rock   rock  rock  rock   rock  MIAU IS   YOU
        rock  water water  water water shell  shell rock rock rock
        water water rock   rock  water .      .     .    rock rock
        water rock  shell  water water .      MIAU  .    IS   FALLLEFT
        water water rock   water .     IS     .     .    rock rock
        FISH  IS    WIN    rock  .     FALLUP .     .    rock rock
        WATER IS    DEFEAT rock  .     miau   .     ROCK IS   STOP
      `,
      solution: 'LURRLLURRLUR',
      needs: [{ make: 'MIAU IS FALLUP' }, { make: 'MIAU IS FALLLEFT' }],
      hints: [
        'Either fall leaves you stranded, a long way from the other word.',
        'A cat that falls two ways takes them in turn, and does not land until both are blocked.',
        'Stand IS FALLUP under the gap before IS FALLLEFT. Then one push of MIAU makes both sentences.',
      ],
    },
    {
      id: 'flush-right',
      title: 'Flush Right',
      chapter: 'Motions',
      intro: 'FALLRIGHT drops things to the right. TEXT means every word on the board.',
      board: `
        MIAU       IS    YOU   rock rock rock      rock ROCK  IS    STOP
        water      rock  .     .    .    .         rock water water water
        water+FISH water .     .    .    .         .    water water water
        rock       water .     TEXT IS   .         .    water water rock
        water+WIN  water .     .    .    FALLRIGHT .    water water water
        water      rock  shell .    fish miau      rock water water water
        water      water rock  rock rock rock      rock WATER IS    DEFEAT
      `,
      solution: 'LLUULURRLDRDD',
      needs: [{ make: 'TEXT IS FALLRIGHT' }],
      hints: [
        'FISH and WIN fall one cell too far. What could land ahead of them?',
        'Once the words have fallen, you have no more use for TEXT or FALLRIGHT. IS can serve twice.',
        'Spell TEXT IS FALLRIGHT downwards, with TEXT in the row of FISH and FALLRIGHT in the row of WIN.',
      ],
    },
    {
      id: 'tugboat',
      title: 'Tugboat',
      chapter: 'Motions',
      intro: 'What is NUDGEUP drifts one cell up every turn, and pushes as it goes.',
      board: `
        MIAU IS   YOU  reed    reed  FISH  IS    water
        reed reed reed .       .     reed  water water
        BOAT IS   .    .       .     reed  water water+WIN
        reed .    .    NUDGEUP .     water water water
        reed fish .    .       .     water water water+boat
        reed reed miau .       lotus water water water
        REED IS   STOP reed    reed  WATER IS    DEFEAT
      `,
      solution: 'RUURULDDLL',
      needs: [{ make: 'BOAT IS NUDGEUP' }],
      hints: [
        'WIN is out on the water, with a boat below it.',
        'Make BOAT IS NUDGEUP, and go to the fish while the boat does the work.',
      ],
    },
    {
      id: 'that-sinking-feeling',
      title: 'That Sinking Feeling',
      chapter: 'Motions',
      intro: 'NUDGEDOWN drifts a thing one cell down, after you have taken your step.',
      board: `
        MIAU  IS    YOU   hedge     hedge HEDGE IS    STOP
        .     miau  fish  .         hedge hedge hedge hedge
        .     MIAU  IS    .         hedge FISH  IS    .
        .     .     .     NUDGEDOWN hedge hedge hedge rose+WIN
        daisy .     .     .         .     .     .     .
        hedge hedge hedge hedge     hedge hedge hedge hedge
        tulip daisy .     tulip     hedge ROSE  IS    DEFEAT
      `,
      solution: 'RDULDLR8UL4UULUU',
      needs: [{ make: 'MIAU IS NUDGEDOWN' }, { break: 'MIAU IS NUDGEDOWN' }],
      hints: [
        'The rose harms you only if you are still on it when the turn ends.',
        'A drifting cat can push WIN up and drop back. But it can never climb to the fish.',
        'Build MIAU IS NUDGEDOWN low enough to break it from the bottom row. Push WIN up, then come back and break it.',
      ],
    },
    {
      id: 'the-crab-shuffle',
      title: 'The Crab Shuffle',
      chapter: 'Motions',
      intro: 'NUDGERIGHT and NUDGELEFT drift a thing sideways. Right goes first.',
      board: `
        MIAU IS   YOU        rock rock crab .     .     .     .     water
        ROCK IS   STOP       rock rock rock WIN   rock  rock  rock  water
        rock .    .          .    .    rock IS    rock  WATER IS    SINK
        rock .    NUDGERIGHT .    .    rock FISH  rock  water water water
        rock .    .          AND  .    .    .     rock  water water water
        rock .    miau       .    .    .    fish  rock  water water water
        CRAB IS   NUDGELEFT  .    .    rock rock  rock  water water water
        rock rock .          rock rock rock water water water water water
      `,
      solution: 'LUURURDDLDRURDRRU4D4',
      needs: [{ make: 'CRAB IS NUDGERIGHT' }],
      hints: [
        'The three words must turn the corner one at a time. A crab that only drifts right takes the first one out to sea.',
        'Opposite nudges do not cancel. The crab takes both steps, and pushes on the way.',
        'Make CRAB IS NUDGELEFT AND NUDGERIGHT. Then feed the words up to the crab.',
      ],
    },
    {
      id: 'walk-it-off',
      title: 'Walk It Off',
      chapter: 'Motions',
      intro:
        'What is CHILL takes a random step every turn. If that way is blocked, it tries the opposite one.',
      board: `
        FISH IS   WIN  tree .     .     water fish+dog
        tree tree tree .    .     .     .     water
        DOG  IS   .    .    CHILL .     .     .
        tree tree tree .    .     .     .     daisy
        MIAU IS   YOU  tree miau  .     tree  tree
        TREE IS   STOP tree tree  DOG   IS    DEFEAT
        tree tree tree tree tree  WATER IS    SINK
      `,
      solution: 'RUULLR4UU',
      needs: [{ make: 'DOG IS CHILL' }],
      hints: [
        'The dog has two ways out of its corner. Does it matter which it takes?',
        'Make DOG IS CHILL, and go in by the way that it dries.',
      ],
    },
    {
      id: 'no-room-to-fidget',
      title: 'No Room to Fidget',
      chapter: 'Motions',
      intro:
        'A WEAK thing breaks when it tries to move and cannot. NEAR asks for something in the same cell, or one of the eight around it.',
      board: `
        MIAU NEAR FISH  IS   WIN  tree tree daisy rose fish
        EGG  HAS  MIAU  tree tree tree tree rose  egg  rose
        tree tree tree  tree .    .    tree daisy rose daisy
        tree tree tree  .    PUSH .    tree tree  tree tree
        tree EGG  tree  .    .    .    tree MIAU  IS   YOU
        ROSE IS   .     .    .    tree tree EGG   IS   WEAK
        tree .    CHILL .    miau tree tree ROSE  IS   DEFEAT
        tree tree tree  tree tree tree tree TREE  IS   STOP
      `,
      solution: 'UURUULDRDLULDRDLDLR',
      needs: [{ make: 'ROSE IS PUSH' }, { make: 'EGG IS CHILL' }],
      hints: [
        'Whichever way the egg rolls, it hatches on a rose. It must hatch where it is.',
        'A thing that is PUSH, and has nowhere to go, is as solid as a wall.',
        'Make ROSE IS PUSH first, and only then EGG IS CHILL.',
      ],
    },
    {
      id: 'hare-brained',
      title: 'Hare-Brained',
      chapter: 'Motions',
      intro:
        'LEFT turns a thing to head that way. A thing that is MOVE has no time to wander: what will it do with its CHILL step?',
      board: `
        tree HARE tree  HARE IS   MOVE  AND  WIN tree
        tree IS   tree  tree tree tree  tree .   hare:down
        .    .    .     .    .    .     fire .   .
        tree .    CHILL LEFT .    .     fire .   .
        tree .    .     .    miau daisy fire .   .
        TREE IS   STOP  tree tree tree  FIRE IS  HOT
        MIAU IS   YOU   tree MIAU AND   HARE IS  MELT
      `,
      solution: 'DLUDLLURRDRURUL3RD',
      needs: [{ make: 'HARE IS LEFT' }, { make: 'HARE IS CHILL' }],
      hints: [
        'With CHILL as well as MOVE, the hare runs two cells a turn, and leaves nothing to chance.',
        'The hare keeps its heading after LEFT has gone. It must turn first, and speed up at the very edge of the fire.',
        'Line up LEFT with CHILL behind it, and push twice, so that each follows HARE IS in turn. Then step into the hare’s path.',
      ],
    },
    {
      id: 'learner-drivers',
      title: 'Learner Drivers',
      chapter: 'Motions',
      intro:
        'You steer one 3D thing at a time. Up steps ahead, left and right turn, and down picks the next.',
      board: `
        MIAU IS   3D   wall wall WALL IS   STOP
        wall wall wall wall wall fish wall cog
        FISH IS   .    wall wall .    .    .
        .    .    WIN  .    wall wall .    .
        miau .    .    cog  wall cog  .    miau:up
      `,
      solution: 'UULUDUULUURU',
      needs: [{ make: 'FISH IS WIN' }],
      hints: [
        'One cat can reach the word, and the other can reach the fish.',
        'Drive under WIN, turn left and push it up. Then press down to change cats.',
      ],
    },
    {
      id: 'lily-hop',
      title: 'Lily Hop',
      chapter: 'Motions',
      intro: 'UP and RIGHT turn a thing that way at the end of every turn.',
      board: `
        MIAU IS    3D   AND     MOVE  reed  water water water fish
        reed reed  reed reed    reed  water water water water water
        MIAU IS    .    reed    water water water lotus water lotus
        IS   .     UP   .       reed  water water water water water
        .    RIGHT .    .       .     .     .     .     water water
        reed .     .    miau:up reed  water water FISH  IS    WIN
        REED IS    STOP reed    reed  water water WATER IS    DEFEAT
      `,
      solution: 'RRULR6U3',
      needs: [{ make: 'MIAU IS UP' }, { make: 'MIAU IS RIGHT' }],
      hints: [
        'Going ahead takes you two cells, but turning takes you one as well. You must be facing a leap before you make it.',
        'Under MIAU IS UP, left and right are sidesteps, and you always end up facing the first lotus. The second needs another heading.',
        'Make both MIAU IS UP and MIAU IS RIGHT, and they take turns. Sidestep to the end of the jetty, and leap three times.',
      ],
    },
    {
      id: 'side-door',
      title: 'Side Door',
      chapter: 'Motions',
      board: `
        MIAU  IS    3D   AND       SHIFT wall FISH IS   WIN
        wall  wall  wall wall      wall  wall wall door fish
        lamp  .     .    .         wall  wall wall paw  wall
        .     miau  .    .         .     key  .    .    .
        .     .     KEY  IS        PUSH  wall wall wall wall
        .     .     .    wall      wall  wall KEY  IS   OPEN
        wall  wall  wall wall      wall  wall DOOR IS   SHUT
        clock chair vase wall      WALL  AND  DOOR IS   STOP
      `,
      solution: 'RUULULULURURU6LUURU',
      needs: [{ break: 'KEY IS PUSH' }],
      hints: [
        'Pushed, the key goes straight past the turning. If it were not PUSH, you could stand on it.',
        'You can turn on the spot, and SHIFT sends the key the way you face. If only the passage ended at the turning.',
        'Push the word KEY out of KEY IS PUSH, and along to the end of the passage. Step on to the key at the turning, and turn left.',
      ],
    },
    {
      id: 'the-one-that-got-away',
      title: 'The One That Got Away',
      chapter: 'Making and Unmaking',
      place: 'shore',
      intro: 'A BONUS is collected when YOU touches it, before it can win. It leaves behind whatever it HAS.',
      board: `
        palm BOX  HAS  FISH  IS   WIN  palm palm
        .    .    .    IS    palm palm palm shell
        .    IS   .    BONUS .    fish miau palm
        .    .    .    .     .    palm palm crab
        .    box  .    .     palm PALM IS   STOP
        palm palm palm palm  palm MIAU IS   YOU
      `,
      solution: 'L3DLLUDRRULDDL',
      needs: [{ make: 'BOX IS BONUS' }],
      hints: [
        'That fish is gone, but there is another in the box. What would open it?',
        'Take BONUS away from FISH, make BOX IS BONUS, and step on the box.',
      ],
    },
    {
      id: 'self-service',
      title: 'Self-Service',
      chapter: 'Making and Unmaking',
      intro:
        'A BONUS is collected, and leaves the board, as soon as it shares a cell with anything that is YOU. WITHOUT holds while the board has none of a thing.',
      board: `
        FLAG WITHOUT STAR IS    WIN  wall WALL IS      STOP
        wall wall    wall wall  wall wall WIND IS      SHIFT
        .    .       .    .     .    .    wall star    wall
        .    STAR    IS   BONUS .    .    wall wind:up wall
        .    .       .    .     .    .    .    .       .
        miau .       star .     IS   .    .    flag    .
        wall wall    .    .     .    star .    .       .
        MIAU IS      YOU  wall  .    .    .    .       daisy
      `,
      solution: 'U3RRDDLLURURDDUURRURDDRDLRR',
      hints: [
        'Whoever rides the wind to the last star stays there. Who is there already?',
        'A thing that is both YOU and BONUS collects itself.',
        'Let one STAR begin two sentences: down to the YOU that you already use, and across to IS BONUS.',
      ],
      needs: [{ make: 'STAR IS YOU' }, { make: 'STAR IS BONUS' }],
    },
    {
      id: 'a-word-underfoot',
      title: 'A Word Underfoot',
      chapter: 'Making and Unmaking',
      place: 'night',
      intro: 'A thing that HAS TEXT leaves its own word behind.',
      board: `
        STAR  HAS   TEXT  cloud cloud cloud MIAU  IS    YOU
        IS    cloud .     .     .     .     cloud cloud cloud
        BONUS cloud .     .     .     .     .     cloud moon
        cloud .     .     star  IS    WIN   .     cloud cloud
        cloud .     .     .     .     star  miau  cloud cloud
        cloud cloud cloud cloud cloud cloud CLOUD IS    STOP
      `,
      solution: 'ULLDLLUURRDLDLUDR3',
      needs: [{ make: 'TEXT IS WIN' }],
      hints: [
        'STAR IS WIN is no use, because a star is collected before it can win. What are you touching just afterwards?',
        'A word always slides away from your paws, unless it appears beneath them.',
        'Make TEXT IS WIN down from STAR HAS TEXT, and save a star to collect last.',
      ],
    },
    {
      id: 'eat-your-words',
      title: 'Eat Your Words',
      chapter: 'Making and Unmaking',
      intro:
        'An eater walks straight into what it EATs, without pushing, and swallows it. EAT takes the place of IS. TEXT means every word on the board.',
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
      intro:
        'Whatever is DONE leaves the board at once, wherever it is. A thing is LONELY when it has a cell to itself.',
      board: `
        LONELY TEXT  IS         .        tree      tree  tree  TREE  IS    STOP
        tree   tree  tree       DONE     .         .     .     tree  tree  tree
        .      .     .          .        .         .     .     tree  flag  tree
        .      .     .          FLAG     daisy     .     .     tree  tree  tree
        .      .     MIAU+daisy IS+daisy YOU+daisy .     .     .     .     .
        .      miau  .          WIN      daisy     .     .     .     .     tree
        tree   .     .          .        .         .     .     .     tree  tree
      `,
      solution: 'RRLLUURRUUDDLLDRURUR5',
      hints: [
        'LONELY TEXT IS DONE would be the end of TREE IS STOP, and of every word that is not on a daisy.',
        'The words of LONELY TEXT IS DONE are lonely too. How long will that sentence last?',
        'Push FLAG and WIN on to the spare daisies, and bring DONE. Afterwards, slide MIAU IS YOU along until its IS stands between them.',
      ],
      needs: [{ make: 'LONELY TEXT IS DONE' }, { break: 'FLAG IS WIN' }, { break: 'TREE IS STOP' }],
    },
    {
      id: 'sign-here',
      title: 'Sign Here',
      chapter: 'Making and Unmaking',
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
        'Make MIAU MAKE TEXT downwards, sign a few cells, and push MAKE away. Then push a spare MIAU on to the paw prints.',
      ],
      needs: [{ make: 'MIAU MAKE TEXT' }, { make: 'MIAU IS FLOAT' }, { break: 'MIAU MAKE TEXT' }],
    },
    {
      id: 'cuttings',
      title: 'Cuttings',
      chapter: 'Making and Unmaking',
      intro: 'What is REVERT turns back into whatever it first was.',
      board: `
        KEY     IS    OPEN  AND   PUSH  wall  DOOR    IS    SHUT  AND   STOP
        wall    wall  .     miau  .     wall  wall    wall  wall  wall  wall
        wall    wall  ROSE  .     LEAF  .     key     door  door  flag  wall
        KEY     IS    .     AND   .     .     wall    wall  wall  wall  wall
        wall    wall  .     .     .     wall  wall    wall  MIAU  IS    YOU
        vase    wall  .     .     .     IS    REVERT  wall  FLAG  IS    WIN
        sprout  wall  wall  wall  .     wall  wall    wall  WALL  IS    STOP
      `,
      solution: 'RDLULD3UURDDUURDDURUR4',
      needs: [{ make: 'ROSE IS REVERT' }, { make: 'LEAF IS REVERT' }],
      hints: [
        'Two doors need two keys. A thing can turn into two things at once.',
        'A rose that was once a key remembers it. So does a leaf.',
        'Make KEY IS ROSE AND LEAF, with ROSE going in last. Then take it apart, and let each of them be REVERT.',
      ],
    },
    {
      id: 'the-last-word',
      title: 'The Last Word',
      chapter: 'Making and Unmaking',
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
      id: 'wink',
      title: 'Wink',
      chapter: 'Strange Nouns',
      intro: 'Letters in a row stand for any word that they spell, even if some are left over.',
      board: `
        LOG   AND   TREE  IS    STOP  tree  tree  tree  .     tree  tree  tree
        tree  tree  tree  tree  tree  tree  WATER IS    [S]   [I]   [N]   [K]
        .     .     .     .     .     tree  tree  tree  .     tree  tree  tree
        .     [O]   [W]   [L]   .     tree  .     .     .     .     water water
        .     .     .     .     .     log   .     .     .     .     water water+lotus
        miau  .     .     .     .     tree  .     .     .     .     water water
        tree  tree  tree  .     tree  tree  tree  tree  tree  tree  tree  tree
        tree  tree  tree  .     [O]   [G]   IS    PUSH  tree  MIAU  IS    YOU
        tree  tree  tree  tree  tree  tree  tree  LOTUS IS    WIN   AND   FLOAT
      `,
      solution: 'U3RRDURD4ULLUR6DRU3DRR',
      hints: [
        'The owl has two letters to lend. One of them will shift the log.',
        'The lotus floats, and you never will. But there is most of a better word inside SINK.',
        'Spell LOG IS PUSH. Then push W up in place of S: the K left over does no harm.',
      ],
      needs: [{ make: 'LOG IS PUSH' }, { make: 'WATER IS WIN' }],
    },
    {
      id: 'the-whole-room',
      title: 'The Whole Room',
      chapter: 'Strange Nouns',
      intro:
        'LEVEL is the board itself. It touches everything on the ground at once, however far away. ON asks for something in the same cell.',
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
      id: 'a-rising-tide',
      title: 'A Rising Tide',
      chapter: 'Strange Nouns',
      intro: 'ALL means every object on the board. Words are not objects: they are TEXT.',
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
      solution: 'RRDLLDDRUUDDRUUD3RLR6',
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
      intro:
        'EMPTY is every vacant cell. If it is PUSH, you push the whole line of air ahead: into a cloud, but never off the edge.',
      board: `
        cloud FLAG  .    WIN   .    cloud wall MIAU
        .     wall  wall cloud wall wall  wall IS
        cloud EMPTY IS   .     PUSH .     wall YOU
        cloud .     .    miau  .    .     flag wall
        wall  wall  wall wall  wall WALL  IS   STOP
      `,
      solution: 'L3URLUURLD3R3UUDDR3',
      hints: [
        'IS can reach the top row in only one place, and the gap between FLAG and WIN is not there yet.',
        'Pushing FLAG closes the gap, unless the gap can be pushed too.',
        'Push EMPTY IS up against PUSH. Shove FLAG once, air and all, and then send the same IS up into the gap.',
      ],
      needs: [{ make: 'EMPTY IS PUSH' }, { make: 'FLAG IS WIN' }],
    },
  ],
};
