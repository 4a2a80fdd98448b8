module.exports = {
  id: 'basic',
  title: 'Basic Proofs',
  description: 'Short and gentle, with one basic word each.',
  ending: 'You have all the words a cat needs, and there is still time for a nap.',
  place: 'shore',
  palette: {
    MIAU: '🐈',
    FISH: { glyph: '🐟', faces: 'left', color: '#8fd0f5' },
    DOG: { glyph: '🐕', faces: 'left', color: '#e0b584' },
    YARN: { glyph: '🧶', color: '#f59aa8' },
    MILK: { glyph: '🥛', color: '#eef0f6' },
    DAISY: { glyph: '🌼', floor: true },
    SPROUT: { glyph: '🌱', floor: true },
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
    DUCK: { glyph: '🦆', faces: 'left', color: '#9fd6a8' },
    FROG: { glyph: '🐸', color: '#a6dc6e' },
    REED: { glyph: '🌾', color: '#e3cf85' },
    MOUSE: { glyph: '🐁', faces: 'left', color: '#d9d2e0' },
    SWIRL: { glyph: '🌀', color: '#86b9f7' },
    BED: { glyph: '🛏️', color: '#a9c2f2' },
    CRAB: { glyph: '🦀', color: '#ff9c85' },
    SHELL: { glyph: '🐚', color: '#f3d3c4' },
    PALM: { glyph: '🌴', color: '#8fd18a' },
    SEAL: { glyph: '🦭', faces: 'left', color: '#b9c4d6' },
    BOAT: { glyph: '⛵', color: '#cfe3f7' },
  },
  maps: [
    {
      id: 'beach',
      title: 'The Beach',
      intro: 'Fourteen short strolls, with one word each.',
      board: `
        MIAU            IS         SELECT               .                     .           palm             .                 .           palm        .                   .           palm            palm
        palm            ~line:open @at-arms-length:open ~line                 ~line       @a-life-to-spare ~line             ~line       @warm-paws  ~line               ~line       @duck-post      ~line
        ~line:open+miau ~line:open crab                 ~line                 shell       .                ~line             rock        .           ~line               shell       .               ~line
        .               ~line:open @staying-in:open     ~line                 ~line       @down-the-drain  ~line             ~line       @locked-out ~line               ~line       @mind-your-head ~line
        water           .          .                    shell                 .           .                .                 .           .           crab                .           .               ~line
        water           water      water                water+@change-places  water+~line water+~line      water+@come-along water+~line water+~line @spilt-milk         ~line       ~line           ~line
        water           water+boat water                water                 water       water+~line      water             water+seal  water+~line water               water       ~line           water
        water           water      water                water+@now-you-see-it water+~line water+~line      water+@downstream water+~line water+~line water+@gone-fishing water+~line water+~line     water
        water           water      water                water                 water       water            water             water       water       water               water       water           water
      `,
    },
  ],
  proofs: [
    {
      id: 'at-arms-length',
      title: 'At Arm’s Length',
      intro: 'Nothing can walk into what is STOP. Everything else is only scenery.',
      board: `
        TREE  IS    .     wall  .     .     MIAU  IS    YOU
        WALL  IS    STOP  tree  .     .     .     .     .
        tree  tree  tree  tree  .     .     .     .     grass
        .     .     .     .     GRASS miau  wall  wall  wall
        .     .     .     .     .     .     wall  flag  wall
        FLAG  IS    WIN   .     .     .     wall  wall  wall
      `,
      solution: 'LLDLUUDR5D',
      needs: [{ break: 'WALL IS STOP' }, { make: 'TREE IS STOP' }],
      hints: [
        'Push STOP up and the walls give way. But where does that leave you?',
        'Push STOP with another word, so that you can still step out of the trees.',
      ],
    },
    {
      id: 'staying-in',
      title: 'Staying In',
      intro: 'What is PUSH moves ahead of you, and shoves whatever can be pushed beyond it.',
      board: `
        MIAU  IS    YOU   .     .     .     WALL  IS    STOP
        wall  wall  wall  wall  wall  wall  .     .     BED
        WALL  IS    .     .     .     wall  .     .     IS
        .     .     .     PUSH  .     wall  WIN   .     .
        .     bed   .     .     miau  wall  .     .     daisy
        wall  wall  wall  wall  wall  wall  .     daisy .
      `,
      solution: 'LURULRDRRLLDL3',
      needs: [{ make: 'WALL IS PUSH' }, { make: 'BED IS WIN' }],
      hints: [
        'The bed is indoors, but the word it needs is out in the garden.',
        'Make WALL IS PUSH, and let a piece of the wall shove WIN into place.',
      ],
    },
    {
      id: 'a-life-to-spare',
      title: 'A Life to Spare',
      intro: 'What is DEFEAT destroys any YOU that touches it. It does words no harm.',
      board: `
        MIAU  IS    YOU   .     .     SKULL IS    DEFEAT
        leaf  .     .     .     .     .     skull skull
        .     miau  .     .     .     .     skull MILK
        .     .     .     .     .     skull skull IS
        .     miau  .     .     WIN   .     skull .
        .     .     milk  leaf  .     skull skull skull
      `,
      solution: 'RRUULLD4R3LL',
      needs: [{ make: 'MILK IS WIN' }],
      hints: [
        'Whoever pushes WIN home will not come back.',
        'One cat is enough to win. Use the edge to put the two out of step.',
      ],
    },
    {
      id: 'down-the-drain',
      title: 'Down the Drain',
      intro: 'What is SINK vanishes, together with whatever lands on it.',
      board: `
        WATER IS    .     .     .     reed  REED  IS    STOP
        .     .     .     .     .     reed  FROG  IS    WIN
        .     .     .     SINK  .     reed  reed  reed  reed
        .     miau  .     .     .     log   .     water reed
        lotus .     .     .     .     reed  reed  .     reed
        LOG   IS    PUSH  .     .     reed  frog  .     reed
        MIAU  IS    YOU   .     lotus reed  reed  reed  reed
      `,
      solution: 'RRUURULRD3R3DDL',
      needs: [{ make: 'WATER IS SINK' }],
      hints: [
        'The log jams at the bend. If only the puddle were deeper.',
        'Make WATER IS SINK, then push the log in.',
      ],
    },
    {
      id: 'warm-paws',
      title: 'Warm Paws',
      intro: 'What is MELT is gone the moment it touches something HOT.',
      board: `
        MIAU  IS    YOU   .     .     ice   ice   .     ICE
        IS    .     .     FIRE  .     ice   ice   fish  IS
        .     .     .     IS    .     ice   ice   .     DEFEAT
        .     .     .     HOT   .     ice   ice   fire  AND
        .     miau  .     .     .     ice   ice   ice   MELT
        paw   .     .     .     .     ice   FISH  IS    WIN
      `,
      solution: 'RRURUL3R6U',
      needs: [{ make: 'MIAU IS HOT' }],
      hints: [
        'The fire is not going to touch the ice. Who could?',
        'Borrow HOT for MIAU. The ice melts before it can hurt you.',
      ],
    },
    {
      id: 'locked-out',
      title: 'Locked Out',
      intro: 'When something OPEN meets something SHUT, both disappear.',
      board: `
        .     wall  wall  wall  wall  wall  WALL  IS    STOP
        KEY   IS    OPEN  AND   PUSH  wall  KEY   IS    WIN
        .     .     .     .     .     wall  wall  wall  wall
        .     FISH  .     fish  .     door  .     .     .
        .     .     .     miau  .     wall  .     key   .
        DOOR  IS    SHUT  AND   STOP  wall  MIAU  IS    YOU
      `,
      solution: 'LULDLUURRDR5D',
      needs: [{ make: 'FISH IS OPEN' }],
      hints: [
        'The key is on the wrong side of the door. What else might fit the lock?',
        'Push FISH up into the place of KEY, then try the fish in the door.',
      ],
    },
    {
      id: 'duck-post',
      title: 'Duck Post',
      intro: 'What is MOVE takes a step each turn, even while you wait, and turns round when it is blocked.',
      board: `
        MIAU   IS    YOU   .     water WATER IS    DEFEAT
        DUCK   IS    .     .     water water lotus DUCK
        .      .     .     .     water water water IS
        .      MOVE  .     .     water duck  WIN   .
        .      .     .     miau  water water water water
        sprout .     .     .     .     water lotus water
      `,
      solution: 'LLULURDRURDDU',
      needs: [{ make: 'DUCK IS MOVE' }, { make: 'DUCK IS WIN' }],
      hints: [
        'You cannot cross the pond, but somebody is already in it.',
        'Make DUCK IS MOVE. She will finish her own sentence, then swim back to meet you.',
      ],
    },
    {
      id: 'mind-your-head',
      title: 'Mind Your Head',
      intro: 'What is FLOAT is up in the air, and touches only other things that float.',
      board: `
        MIAU  IS    YOU   .     .     LAVA  IS    DEFEAT
        IS    .     .     .     .     IS    .     .
        .     .     FLOAT .     .     .     .     .
        .     .     .     miau  .     .     .     lava
        lava  lava  .     .     lava  lava  lava  lava
        lava  lava  lava  lava  lava  .     .     .
        STAR  IS    WIN   .     .     .     star  spark
      `,
      solution: 'LLUR3DRRD3',
      needs: [{ make: 'LAVA IS FLOAT' }],
      hints: [
        'A floating cat can cross, but cannot come down for the star.',
        'Make LAVA IS FLOAT, and walk underneath.',
      ],
    },
    {
      id: 'spilt-milk',
      title: 'Spilt Milk',
      intro: 'What is WEAK breaks at a touch, even if it is STOP.',
      board: `
        MIAU  IS    YOU   .     .     .     VASE  IS    STOP
        VASE  AND   MILK  IS    .     .     MILK  IS    WIN
        .     .     .     .     .     .     vase  vase  vase
        .     miau  .     WEAK  .     .     vase  .     .
        paw   .     .     .     .     .     vase  .     milk
        .     paw   .     .     .     .     vase  .     .
      `,
      solution: 'RRDRUUR3L3URDRRDRD',
      needs: [{ make: 'VASE IS WEAK' }],
      hints: [
        'The word that breaks the vases will spill the milk as well.',
        'Smash a way through first. Then go back and take the sentence apart.',
      ],
    },
    {
      id: 'gone-fishing',
      title: 'Gone Fishing',
      intro:
        'When a thing is destroyed, it leaves behind what it HAS. What is SINK vanishes with whatever touches it.',
      board: `
        WATER  IS    SINK  .     .     MIAU  IS    YOU
        .      .     .     .     .     YARN  IS    PUSH
        WATER  HAS   .     FISH  miau  .     .     .
        .      .     .     .     yarn  water water .
        sprout .     .     .     .     water water water
        .      .     .     IS    WIN   .     water lotus
      `,
      solution: 'LDRLUULD3RRUR',
      needs: [{ make: 'WATER HAS FISH' }, { make: 'FISH IS WIN' }],
      hints: [
        'There is no fish yet, and only one FISH for two sentences.',
        'Make WATER HAS FISH and drop the yarn in. Then take FISH down to IS WIN.',
      ],
    },
    {
      id: 'come-along',
      title: 'Come Along',
      intro: 'What is PULL follows you when you step straight away from it.',
      board: `
        DOG   IS    .     .        pine     PINE  IS    STOP
        .     .     PULL  .        pine     DOG   IS    STOP
        .     miau  .     pine     pine     pine  pine  pine
        .     .     .     dog:left dog:left bed   .     pine
        leaf  .     .     pine     pine     pine  pine  pine
        MIAU  IS    YOU   .        leaf     BED   IS    WIN
      `,
      solution: 'RUDDLLURURDULLDDR5',
      needs: [{ make: 'DOG IS PULL' }],
      hints: [
        'The dogs will not be pushed, but they would love a walk.',
        'Make DOG IS PULL and back away from them. Then lead the nearer one aside.',
      ],
    },
    {
      id: 'downstream',
      title: 'Downstream',
      intro: 'What is SHIFT carries whatever stands on it, the way that it points.',
      board: `
        ROSE   water:left water:left water:left water:left water:left water:left water:left water:left
        reed   reed       reed       reed       reed       .          .          .          water:up
        .      .          .          .          .          .          WIN        .          water:up
        sprout .          rose       .          .          IS         .          miau       water:up
        MIAU   IS         YOU        .          .          .          .          .          water:up
        WATER  IS         SHIFT      AND        DEFEAT     reed       REED       IS         STOP
      `,
      solution: 'DLLUURRLLUDDL3',
      needs: [{ make: 'ROSE IS WIN' }],
      hints: [
        'The stream goes where you cannot, and words do not mind getting wet.',
        'They arrive in the order you send them: IS first, then WIN.',
      ],
    },
    {
      id: 'change-places',
      title: 'Change Places',
      intro: 'What is SWAP changes places with whatever it walks into.',
      board: `
        MIAU  IS    YOU   .     cloud MIAU  IS    .     WIN
        IS    .     .     .     cloud .     .     .     .
        .     .     .     .     cloud cloud .     moon  .
        .     .     SWAP  .     .     cloud cloud cloud cloud
        .     .     .     miau  .     .     .     .     .
        spark .     .     .     spark .     CLOUD IS    STOP
      `,
      solution: 'LURULLRRUR4UR',
      needs: [{ make: 'MIAU IS SWAP' }],
      hints: [
        'No push will ever get WIN out of that corner.',
        'Make MIAU IS SWAP, slip through the clouds, and walk into WIN from the gap beside it.',
      ],
    },
    {
      id: 'now-you-see-it',
      title: 'Now You See It',
      intro: 'What is TELE sends whatever stands on it to another of its kind, on every turn.',
      board: `
        SWIRL IS    .     .     rock  MOUSE IS    swirl
        .     .     .     .     rock  rock  rock  rock
        .     .     TELE  .     .     .     .     spark
        .     miau  .     .     .     .     mouse .
        ROCK  IS    STOP  .     .     .     .     .
        MIAU  IS    YOU   .     WIN   .     swirl .
      `,
      solution: 'RUURD4R4UU',
      needs: [{ make: 'SWIRL IS TELE' }, { make: 'MOUSE IS WIN' }],
      hints: [
        'One swirl lies just where a word is missing.',
        'Make SWIRL IS TELE and push WIN into the other. It comes and goes, so stand on the mouse and wait.',
      ],
    },
  ],
};
