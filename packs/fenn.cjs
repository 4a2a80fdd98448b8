// A model mod: copy this file, change its id, and make it your own.
// `miau play FILE` opens it and follows your edits; `miau check FILE` tests it.

/** @type {import('miau').PackDefinition} */
module.exports = {
  // Progress is saved under the ids, so keep them once others are playing.
  id: 'fenn',
  title: 'FENN in the Forest',
  description: 'An example mod: a day in the woods with a fox, a snail and a duck.',
  // Shown when the last proof is won.
  ending: 'FENN curls up in the log and sleeps. The next forest is yours to write.',

  // How it looks and sounds. A proof or a map can name another place.
  place: 'forest',
  // Your own places. Whatever one leaves out comes from the built-in place that it is `like`.
  places: {
    evening: {
      like: 'forest',
      dark: { ground: '#3b3340', sky: '#221a3d', haze: '#59345c', glow: '#e6f58a' },
      light: { sky: '#f5dccb', glow: '#c7a021' },
      life: 'fireflies',
      music: { tempo: 56, voice: 'bell' },
    },
  },

  // Your own nouns, beside the built-in ones such as TREE and WATER.
  palette: {
    // The simplest entry is a plain glyph. The cat looks the way it went, even when a pack repeats it.
    MIAU: '🐈',
    // Other glyphs are not mirrored unless you ask, which suits a face seen from the front.
    // `color` tints the noun's word tile.
    FENN: { glyph: '🦊', color: '#ffa45e' },
    APPLE: { glyph: '🍎', color: '#ff9c94' },
    FUNGI: { glyph: '🍄', color: '#f2b3c6' },
    LOG: { glyph: '🪵', color: '#d6a97a' },
    PINE: { glyph: '🌲', color: '#7fc99a' },
    // For a glyph in profile, `faces` is the way its artwork looks. It then turns to look where it goes.
    // Nearly all animals look left in the game's art, whatever your editor's font shows.
    DUCK: { glyph: '🦆', faces: 'left', color: '#9fd6a8' },
    SNAIL: { glyph: '🐌', faces: 'left', color: '#e8c08e' },
    // A few glyphs look right. No board here has a `hiker` yet: add one, and make HIKER IS MOVE.
    HIKER: { glyph: '🚶‍➡️', faces: 'right', color: '#ffb27a' },
    // `floor` draws it as ground, under everything else.
    LEAF: { glyph: '🍂', floor: true },
    // A built-in noun can be restyled. With `terrain`, its objects join up into one shape of this colour.
    WATER: { glyph: '🌊', terrain: 'water', color: '#6fc3d6' },
  },

  // Your own properties, each made of sentences. On a board, TAME is a tile like PUSH or WIN.
  words: {
    TAME: {
      // Players read this in the glossary, and when they inspect the tile.
      meaning: 'Walks towards FENN every turn, and stops beside the fox.',
      // THIS is whatever has the word, so DUCK IS TAME gives DUCK FOLLOW FENN, and so on.
      rules: ['THIS FOLLOW FENN', 'THIS NOT NEXTTO FENN IS AUTO'],
      // The tile's colour. Leave it out, and the name picks one.
      color: '#b9d98a',
    },
  },

  // A map is a board that leads to proofs. Play starts on the first. Leave `maps` out, and the pack is a list.
  maps: [
    {
      id: 'forest',
      title: 'The Forest',
      intro: 'Morning lies to the left of the stream, and evening to the right.',
      // What is SELECT walks the paths. `@id` is the icon of a proof, or of another map.
      // `~line` is a path. It is hidden until a win beside it, unless you add `:open`.
      // `:wins=3` makes a path a gate, and a `:hidden` icon shows only when a path reaches it.
      board: `
        FENN IS               SELECT .              pine  water       pine          .                        pine
        pine .                leaf   @cat-up-a-tree ~line water+~line ~line         @fairy-ring              ~line
        .    @windfall:open   ~line  ~line          fungi water       ~line         pine                     ~line
        leaf ~line:open+fenn  .      ~line          .     water       @sitting-duck fungi                    @a-bed-for-the-night
        .    ~line:open       log    ~line          pine  water       ~line:wins=3  .                        leaf
        pine @snail-mail:open ~line  ~line          .     water+duck  ~line         @walking-the-duck:hidden pine
      `,
    },
  ],

  // A proof is a level. They are listed in this order.
  proofs: [
    {
      id: 'windfall',
      title: 'Windfall',
      // Neighbouring proofs with the same chapter are listed together.
      chapter: 'Morning',
      // A line for the player, shown with the board.
      intro: 'FENN would like an apple. The apple has other plans.',
      // And one for after the win.
      outro: 'An apple that cannot be pushed away is an apple at last.',
      // CAPITALS are words, lower case is an object, and a dot is nothing.
      // An object can also be written as its glyph: 🍎 is the same as `apple`.
      board: `
        FENN  IS    YOU   .     .     .     APPLE IS    WIN
        .     .     .     .     .     .     .     .     .
        pine  .     .     .     .     leaf  leaf  .     pine
        pine  .     fenn  .     .     🍎    leaf  .     pine
        pine  .     .     .     .     leaf  .     .     pine
        .     .     APPLE IS    PUSH  .     .     .     .
        pine  .     .     .     .     .     PINE  IS    STOP
      `,
      // Up, Down, Left, Right and Wait; R3 is RRR. `miau solve FILE` can find one for you.
      solution: 'DDUR3U',
      // The idea of the proof: what every win must make or break.
      // `miau solve FILE --shortcuts` looks for wins that dodge it.
      needs: [{ break: 'APPLE IS PUSH' }],
      // Given one at a time, so go from a nudge to the idea itself.
      hints: ['To win, you must share a cell with the apple.', 'Break APPLE IS PUSH, and it will lie still.'],
    },
    {
      id: 'snail-mail',
      title: 'Snail Mail',
      chapter: 'Morning',
      intro: 'What is MOVE takes a step on every turn, even while you wait.',
      board: `
        FENN  IS    YOU   .     .     pine  PINE  IS    STOP
        .     .     .     .     .     .     pine  pine  pine
        .     .     .     .     MOVE  .     .     leaf  apple
        .     SNAIL .     .     .     IS    .     .     leaf
        .     .     .     fenn  .     .     .     .     .
        pine  pine  pine  pine  pine  pine  pine  pine  pine
        APPLE IS    leaf  WIN   leaf  leaf  snail leaf  pine
      `,
      solution: 'R3ULLRUULDRDLR4U',
      needs: [{ make: 'SNAIL IS MOVE' }, { make: 'APPLE IS WIN' }],
      hints: [
        'Somebody behind the pines could deliver that WIN.',
        'Make SNAIL IS MOVE. It sets off the wrong way, but turns at the end of the lane.',
      ],
    },
    {
      id: 'cat-up-a-tree',
      title: 'Cat up a Tree',
      chapter: 'Morning',
      intro: 'A visitor has climbed too high, and will not come down.',
      // A plus stacks pieces in one cell, from the bottom up.
      board: `
        FENN  IS    YOU   tree  MIAU  IS    WIN   tree      tree
        tree  .     .     tree  IS    tree  tree  .         .
        .     .     TREE  IS    .     .     tree  leaf      tree
        .     .     .     .     .     tree  leaf  tree+miau tree
        .     PUSH  .     fenn  .     .     leaf  leaf      tree
        tree  .     .     .     .     tree  TREE  IS        STOP
      `,
      solution: 'RUULLULDRDLRDLR6U',
      needs: [{ make: 'TREE IS PUSH' }],
      hints: [
        'You must share a cell with the cat, but the tree stops you.',
        'Move the tree, and leave the cat where it is. How many sentences does that gap finish?',
        'Make TREE IS PUSH without MIAU IS PUSH, and push from a side that leaves the tree room.',
      ],
    },
    {
      id: 'sitting-duck',
      title: 'Sitting Duck',
      chapter: 'Evening',
      place: 'evening',
      intro:
        'DEFEAT destroys whatever is YOU, so keep those paws dry. What is MOVE takes a step on every turn.',
      // A piece heads right unless you add :left, :up or :down. MOVE follows that heading.
      board: `
        DUCK  IS    MOVE  water water           water APPLE IS    WIN
        water water water water water           water water water water
        water water water water water+duck:left water water leaf  water
        water water water water water           water water leaf  water
        .     .     .     .     .               .     .     leaf  .
        .     DUCK  IS    .     .               .     .     .     .
        .     .     .     fenn  .               APPLE .     .     .
        FENN  IS    YOU   .     .               .     WATER IS    DEFEAT
      `,
      solution: 'RDR4URULLR3U3',
      needs: [{ make: 'DUCK IS APPLE' }],
      hints: [
        'There is no apple yet, and one in the water would be no use.',
        'DUCK IS APPLE makes an apple wherever the duck is just then. Watch it cross the jetty.',
        'Wait, and finish the sentence on the very turn that the duck steps on to the leaves.',
      ],
    },
    {
      id: 'fairy-ring',
      title: 'Fairy Ring',
      chapter: 'Evening',
      place: 'evening',
      board: `
        FUNGI IS    DEFEAT pine  .     .     pine  APPLE
        .     .     .      .     .     .     .     IS
        fungi fungi fungi  .     FUNGI .     IS    WIN
        fungi apple fungi  .     .     .     .     .
        fungi fungi fungi  fenn  .     .     .     leaf
        .     leaf  pine   .     pine  .     .     .
        PINE  IS    STOP   pine  FENN  IS    YOU   pine
      `,
      solution: 'UURURRDULLDRURDDL5',
      needs: [{ make: 'FUNGI IS YOU' }],
      hints: [
        'DEFEAT comes before WIN. It destroys whatever is YOU, and that need not be the fox.',
        'What would become of something that was both YOU and DEFEAT?',
        'Build FUNGI IS YOU downwards, ending on the YOU that FENN uses.',
      ],
    },
    {
      id: 'walking-the-duck',
      title: 'Walking the Duck',
      chapter: 'Evening',
      place: 'evening',
      intro: 'TAME is a word of this forest alone. Whatever is TAME walks towards FENN.',
      board: `
        FENN  IS    YOU   pine  .     .     .     PINE  IS    STOP
        pine  .     .     .     .     .     .     .     .     pine
        .     .     .     .     pine  pine  pine  pine  .     .
        .     .     .     .     pine  leaf  leaf  pine  .     leaf
        pine  .     .     pine  pine  WIN   duck  pine  .     .
        DUCK  .     pine  APPLE IS    leaf  pine  .     .     .
        IS    .     .     pine  pine  pine  apple .     leaf  .
        .     .     TAME  .     fenn  .     .     .     .     pine
      `,
      solution: 'L3U3RURUUDDLDLDDRDR4U',
      needs: [{ make: 'DUCK IS TAME' }, { make: 'APPLE IS WIN' }],
      hints: [
        'Only the duck can reach that WIN, and it pushes words as well as you do.',
        'Make DUCK IS TAME. It steps along the longer gap between you, so walk round the pen to steer it.',
        'Draw it up, then to the left, and then down, by way of the left side of the pen.',
      ],
    },
    {
      id: 'a-bed-for-the-night',
      title: 'A Bed for the Night',
      chapter: 'Evening',
      place: 'evening',
      intro: 'What is SINK vanishes with whatever touches it, and leaves dry ground.',
      board: `
        FENN  IS    YOU   pine  pine  water water PINE  IS    STOP
        .     .     .     .     .     water water pine  pine  pine
        .     LOG   .     log   .     water water leaf  pine  pine
        .     IS    .     .     .     water water leaf  leaf  WIN
        .     PUSH  .     log   .     water water leaf  pine  pine
        fenn  .     .     .     .     water water pine  pine  pine
        pine  pine  .     .     pine  water water WATER IS    SINK
      `,
      solution: 'URDRULLURLUURDRRURDL4DR6LLDL',
      needs: [{ break: 'LOG IS PUSH' }, { make: 'LOG IS WIN' }],
      hints: [
        'If both logs sink, what is left to be WIN?',
        'A word fills the stream as well as a log does. Which word will you have finished with?',
        'Sink one log, then PUSH. Take LOG and IS across, and come back to the other log.',
      ],
    },
  ],
};
