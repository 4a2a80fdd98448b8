module.exports = {
  id: 'core',
  title: 'Core',
  description: 'A cat’s long way home, from the garden gate to the night sky.',
  ending: 'The owl flies on, and the lamp burns low. MIAU turns round twice, curls up, and begins to dream.',
  secondEnding:
    'The clouds are gone, and the words, and the long way home. There is sun on the blanket, and a cat who has been here all along. Good morning.',
  place: 'fields',
  places: {
    fields: { like: 'dusk', dark: { ground: '#34493f' }, light: { ground: '#eff2cf' }, pattern: 'grass' },
    fair: {
      like: 'house',
      dark: { ground: '#5a3346', haze: '#7a3c4f' },
      light: { ground: '#fde6e0', sky: '#d6ebfb' },
      pattern: 'flagstones',
      life: 'petals',
      music: { key: 'C', scale: 'major', tempo: 108, voice: 'flute' },
    },
    lake: {
      like: 'pond',
      dark: { ground: '#33405e', sky: '#141633', haze: '#35497a', land: '#1a2c4d', glow: '#dfe8f5' },
      light: { ground: '#e3ecf7', land: '#c3d8f0' },
      horizon: 'pines',
      music: { key: 'Ab', scale: 'lydian', voice: 'glass' },
    },
    dream: {
      like: 'night',
      dark: { ground: '#47305f', haze: '#6f3a86' },
      light: { ground: '#f5e4fa' },
      life: 'bubbles',
      music: { key: 'Eb', scale: 'pentatonic', voice: 'bell' },
    },
    dawn: {
      like: 'night',
      dark: { ground: '#3a3358', haze: '#8a4a52', land: '#4a2a48' },
      light: { ground: '#fdeedd', haze: '#ffe2c4' },
      music: { key: 'G', scale: 'major', voice: 'keys' },
    },
  },
  palette: {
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
    DUCK: { glyph: '🦆', faces: 'left', color: '#9fd6a8' },
    FROG: { glyph: '🐸', color: '#a6dc6e' },
    REED: { glyph: '🌾', color: '#e3cf85' },
    MOUSE: { glyph: '🐁', faces: 'left', color: '#d9d2e0' },
    BIRD: { glyph: '🐦', faces: 'left', color: '#9cc4f7' },
    WIND: { glyph: '💨', points: 'right', color: '#bfe3ea' },
    SWIRL: { glyph: '🌀', color: '#86b9f7' },
    BED: { glyph: '🛏️', color: '#a9c2f2' },
    LAMP: { glyph: '🏮', color: '#ff9c85' },
    HEDGE: { glyph: '🍃', terrain: 'hedge', color: '#8fd18a' },
    FENCE: { glyph: '🚧', terrain: 'fence' },
    TULIP: { glyph: '🌷', color: '#f7a1c4' },
    HOUSE: { glyph: '🏠', color: '#f0c28a' },
    CLOCK: { glyph: '🕰️', color: '#d9b07c' },
    CHAIR: { glyph: '🪑', color: '#d6a97a' },
    HILL: { glyph: '⛰️', color: '#b9c79b' },
    KITE: { glyph: '🪁', color: '#8fd0f5' },
    SHEEP: { glyph: '🐑', faces: 'left', color: '#f1e9dc' },
    PLANET: { glyph: '🪐', color: '#f3c98b' },
    BELL: { glyph: '🔔', color: '#ffd76a' },
    CRAB: { glyph: '🦀', color: '#ff9c85' },
    SHELL: { glyph: '🐚', color: '#f3d3c4' },
    PALM: { glyph: '🌴', color: '#8fd18a' },
    SEAL: { glyph: '🦭', faces: 'left', color: '#b9c4d6' },
    BOAT: { glyph: '⛵', color: '#cfe3f7' },
    FUNGI: { glyph: '🍄', color: '#f2b3c6' },
    NUT: { glyph: '🌰', color: '#d6a97a' },
    BEE: { glyph: '🐝', faces: 'left', color: '#ffd76a' },
    HARE: { glyph: '🐇', faces: 'left', color: '#e8e2f0' },
    DRUM: { glyph: '🥁', color: '#ff9c94' },
    HEN: { glyph: '🐓', faces: 'left', color: '#f5c6a5' },
    CAKE: { glyph: '🍰', color: '#f7c9d4' },
    SNOW: { glyph: '❄️', color: '#cfe9fb' },
    GOAT: { glyph: '🐐', faces: 'left', color: '#e3d9c6' },
    SLED: { glyph: '🛷', color: '#ee9c8c' },
    COG: { glyph: '⚙️', color: '#c3ccd8' },
    BOLT: { glyph: '⚡', color: '#ffe27a' },
    ROBOT: { glyph: '🤖', color: '#b7c9e2' },
    TRAIN: { glyph: '🚂', faces: 'left', color: '#e59c8f' },
    BULB: { glyph: '💡', color: '#ffeaa0' },
    IDOL: { glyph: '🗿', color: '#c2c2bd' },
    GEM: { glyph: '💎', color: '#9fe0f5' },
    SNAKE: { glyph: '🐍', faces: 'left', color: '#a6dc6e' },
    SWAN: { glyph: '🦢', faces: 'left', color: '#eef0f6' },
    EGG: { glyph: '🥚', color: '#f3e6cf' },
    CONE: { glyph: '🍦', color: '#f6e3c0' },
    VINE: { glyph: '🌿', color: '#8fd18a', floor: true },
  },
  maps: [
    {
      id: 'the-way-home',
      title: 'The Way Home',
      place: 'fields',
      intro: 'A cat is a long way from home. The path begins at the garden gate.',
      board: `
        MIAU  IS                        SELECT .                        hill  hill               .                        .     cloud                     .     .                      spark                    .     cloud                   .
        .     hill                      ~line  @snowy-pass:picture=snow ~line ~line              .                        ~line @ruins:picture=vase       ~line ~line                  .                        .     @night-sky:picture=moon moon
        hill  .                         ~line  hill                     hill  ~line              ~line                    ~line .                         idol  ~line                  ~line                    ~line ~line                   spark
        pine  .                         ~line  @clock-tower:picture=cog ~line ~line              .                        ~line @mirror-lake:picture=swan ~line ~line                  .                        cloud cloud                   .
        pine  .                         ~line  .                        house .                  .                        water water                     water .                      .                        .     .                       .
        tree  .                         ~line  .                        ~line ~line              @deep-wood:picture=fungi ~line ~line                     pine  ~line                  ~line                    ~line ~line                   palm
        tree  .                         ~line  ~line                    ~line tree               pine                     .     ~line                     ~line ~line                  hill                     hill  ~line                   water
        .     .                         pine   .                        ~line ~line              @parade:picture=drum     ~line ~line                     .     ~line                  hill                     sheep @shore:picture=crab     water
        hedge hedge                     hedge  .                        fence fence              house                    fence .                         .     ~line                  @windy-hill:picture=kite ~line ~line                   water
        rose  @garden:open:picture=rose ~line  ~line                    water water              water                    reed  .                         house .                      .                        .     ~line                   water
        rose  ~line:open                hedge  ~line                    water @pond:picture=duck water+~line              ~line ~line                     ~line @old-house:picture=key ~line                    ~line ~line                   water
        hedge ~line:open+miau           daisy  ~line                    ~line ~line              water                    reed  .                         fence fence                  .                        tree  palm                    water
      `,
    },
    {
      id: 'garden',
      title: 'The Garden',
      place: 'garden',
      intro: 'Roses, sprouts and one slow snail. Here the words are learnt.',
      clear: 6,
      board: `
        MIAU  IS    SELECT          hedge             hedge                     hedge          hedge hedge      hedge            hedge       hedge  hedge          hedge
        .     .     .               .                 tree                      daisy          .     ~line      @a-snails-supper ~line       ~line  @green-fingers hedge
        hedge hedge rose            ~line             ~line                     @ring-of-roses ~line ~line      .                sprout      .      ~line          hedge
        hedge .     .               ~line             daisy                     .              .     .          water            water       .      @crossword     hedge
        hedge daisy ~line:open      @first-steps:open .                         rose           rose  .          water            water+lotus water  ~line          hedge
        hedge .     ~line:open      .                 .                         rose           tulip .          .                water       tulip  @blossom-time  hedge
        hedge .     ~line:open      ~line:open        @finish-the-sentence:open ~line          ~line @after-you daisy            .           .      ~line:here=7   hedge
        hedge tulip ~line:open+miau .                 .                         sprout         .     .          snail            sprout      sprout @late-bloomer  hedge
        hedge hedge .               hedge             hedge                     hedge          hedge fence      fence            fence       hedge  hedge          hedge
      `,
    },
    {
      id: 'pond',
      title: 'The Pond',
      place: 'pond',
      intro: 'Still water, and a duck who has somewhere to be.',
      clear: 9,
      board: `
        MIAU            IS         SELECT                   .                reed       reed        tree           tree       .     .                  DUCK           IS              MOVE           tree               .
        .               .          ~line                    @heavy-words     ~line      ~line       @three-puddles .          reed  .                  .              .               .              .                  tree
        reed            .          ~line                    .                reed       reed        .              .          reed  ~line              @just-desserts ~line           ~line          @thaw              reed
        .               .          @wet-paws:open           ~line            ~line      ~line       ~line          ~line      ~line @breaking-the-ice  .              reed            .              .                  .
        reed            .          ~line:open               water            water      water       water          water      water ~line              reed           reed            water          water              tree
        ~line:open+miau ~line:open ~line:open               water            water+fish water       water+lotus    water+duck water @flying-fish       ~line          @under-the-pond water+~line    water+@duck:hidden water
        reed            .          ~line:open               water            water      water+lotus water          water      water ~line              .              .               water          water              reed
        .               .          @frog-in-the-throat:open ~line            ~line      ~line       ~line          ~line      ~line @and-another-thing ~line          ~line           @fish-and-moon ~line              @table-for-one
        reed            .          ~line                    .                reed       reed        .              frog       .     .                  .              reed            .              .                  reed
        tree            tree       ~line                    @own-worst-enemy ~line      ~line       @punting       .          reed  reed               .              REED            IS             STOP               tree
      `,
    },
    {
      id: 'old-house',
      title: 'The Old House',
      place: 'house',
      intro: 'Nobody has lived here for years, except the mouse.',
      clear: 8,
      board: `
        MIAU  IS                SELECT            .     .                 tree             .               .          .                          tree            .                 .              tree
        wall  wall              wall              wall  wall              wall             wall            wall       wall                       wall            wall              wall           wall
        wall  clock             @special-delivery ~line @whats-in-the-box ~line            wall            box        ~line                      @there-and-back ~line             @eyes-front    wall
        wall  .                 .                 chair .                 ~line            wall            box        ~line                      .               mouse             milk           wall
        wall  wall              wall              wall  wall              @pass-the-parcel wall            wall       @an-inside-job             wall            wall              wall           wall
        wall  @open-door-policy .                 vase  wall              ~line            ~line           ~line      ~line                      wall            yarn              .              wall
        wall  ~line             .                 paw   .                 ~line            .               .          paw                        .               .                 @cat-and-mouse wall
        wall  @wrong-way-round  ~line             ~line @cat-flap:open    ~line:open       ~line:open      ~line:open @walking-on-eggshells:open ~line           @handle-with-care ~line          wall
        wall  wall              wall              wall  wall              wall             ~line:open+miau wall       wall                       wall            wall              wall           wall
      `,
    },
    {
      id: 'shore',
      title: 'The Shore',
      place: 'shore',
      intro: 'The tide takes things out, and brings other things back.',
      clear: 6,
      board: `
        MIAU            IS         SELECT     .                           .          palm       .                      .     palm  .                        palm  .          palm
        .               palm       .          .                           .          shell      .                      .     .     .                        crab  .          .
        ~line:open+miau ~line:open ~line:open ~line:open                  ~line:open ~line:open ~line:open             ~line ~line ~line                    .     shell      .
        .               crab       .          @budge-up:open              .          shell      @catch-of-the-day:open .     .     @plenty-more-fish        .     rock       palm
        water           water      .          ~line                       .          .          ~line                  .     rock  ~line                    .     .          water
        water           water      water      water+@bringing-up-the-rear water      water      water+@fetch           water water water+@rock-pools        water water      water
        water           water      water      water+~line                 water      water      water+~line            water water water+~line              water water+seal water
        water           water+boat water      water+@a-bird-in-the-hand   water      water      water+@undertow        water water water+@by-return-of-post water water      water
        water           water      water      water                       water      water      water                  water water water                    water water      water
      `,
    },
    {
      id: 'windy-hill',
      title: 'The Windy Hill',
      place: 'hill',
      intro: 'Up and up, with the wind in your whiskers.',
      clear: 6,
      board: `
        cloud           .          .                      .            kite                     .          .                    cloud      .                .              cloud          .     .
        MIAU            IS         SELECT                 .            wind                     hill       @the-top-of-the-hill hill       .                bird           CLOUD          IS    MOVE
        .               .          .                      .            hill                     rock       ~line:here=6         rock       hill             .              .              .     .
        .               .          pine                   pine         @a-change-in-the-weather ~line      ~line                ~line      @never-say-never pine           pine           .     .
        .               pine       pine                   ~line        ~line                    .          sheep                .          ~line            ~line          pine           pine  .
        pine            pine       .                      @second-wind .                        .          @brittle-words       .          .                @forget-me-not .              pine  pine
        pine            .          ~line                  ~line        .                        fence      ~line                fence      .                ~line          ~line          sheep pine
        pine            .          @word-on-the-wind:open leaf         .                        fence      @read-it-through     .          leaf             .              @sheepish:open .     pine
        ~line:open+miau ~line:open ~line:open             ~line:open   ~line:open               ~line:open ~line:open           ~line:open ~line:open       ~line:open     ~line:open     pine  pine
      `,
    },
    {
      id: 'deep-wood',
      title: 'The Deep Wood',
      place: 'forest',
      intro: 'Under these trees, every rule has its small print.',
      clear: 6,
      board: `
        MIAU  IS    SELECT    tree        tree         pine            tree            tree           pine  tree             tree              pine  tree
        tree  pine  .         @all-aboard fungi        tree            .               @hold-the-door tree  .                @not-myself-today ~line @backstop:hidden
        tree  .     ~line     ~line       tree         .               ~line           ~line          pine  .                ~line             tree  pine
        pine  .     @leverage .           tree         nut             @old-chestnut   .              tree  ~line            @safety-catch     fungi tree
        tree  leaf  ~line     tree        pine         .               ~line           .              tree  ~line            .                 pine  tree
        tree  .     ~line     ~line       @log-on:open .               @queen-bee:open .              .     @peace-and-quiet .                 owl   tree
        pine  fungi .         leaf        ~line:open   .               ~line:open      tree           .     ~line            leaf              pine  tree
        tree  .     tree      .           ~line:open   ~line:open      ~line:open      ~line          ~line ~line            .                 tree  pine
        tree  pine  tree      .           hare         ~line:open+miau .               tree           pine  tree             tree              pine  tree
      `,
    },
    {
      id: 'parade',
      title: 'The Parade',
      place: 'fair',
      intro: 'Every cat in the village is out, and each looks the way it went.',
      clear: 8,
      board: `
        MIAU            IS             SELECT           .           house      .                     house      house           .                house      .                          .                  CAT          IS                MOVE
        house           .              @pantomime-horse ~line       ~line      @eye-contact          .          @leap-of-fright ~line            ~line      @wallflower                .                  house        .                 house
        .               tree           .                house       drum       ~line                 house      .               house            .          ~line                      .                  cake         .                 .
        fence           .              tulip            .           .          @cake-behind-you:open .          tree            .                .          @sitting-on-the-fence:open .                  house        .                 house
        ~line:open+miau ~line:open     ~line:open       ~line:open  ~line:open ~line:open            ~line:open ~line:open      ~line:open       ~line:open ~line:open                 ~line              ~line:here=8 @the-grand-parade .
        fence           .              tree             @here-kitty .          .                     .          .               @merry-go-round  .          tulip                      .                  house        hen               house
        .               house          .                ~line       .          house                 .          drum            ~line            .          house                      .                  .            tree              .
        .               @absent-minded ~line            @drum-major .          house                 .          .               @emergency-brake ~line      ~line                      @make-up-your-mind .            house             .
        .               .              .                .           .          .                     .          cat:left        cat:left         cat:left   .                          .                  .            .                 .
      `,
    },
    {
      id: 'snowy-pass',
      title: 'The Snowy Pass',
      place: 'snow',
      intro: 'Things fall here, and pile up, and get eaten.',
      clear: 8,
      board: `
        MIAU  IS            SELECT              hill  hill  .                  hill            hill               hill  hill  pine             hill             hill
        hill  hill          hill                hill  pine  .                  snow            .                  pine  .     .                @second-helpings hill
        hill  @self-starter .                   pine  snow  .                  ~line           @fire-eater        ~line ~line @snowball-effect ~line            hill
        hill  ~line         @watered-down       ~line ~line @fresh-tracks      ~line           .                  pine  hill  hill             snow             hill
        hill  pine          .                   hill  hill  .                  ~line           goat               .     hill  hill             .                pine
        hill  hill          ice                 ice   pine  .                  ~line           .                  pine  .     .                @carbon-copy     hill
        pine  @the-crevasse ice                 ice   .     snow               ~line:open      @like-rabbits:open ~line ~line @snowed-in       ~line            hill
        hill  ~line         @a-head-for-heights ~line ~line @fire-curtain:open ~line:open      .                  sled  .     pine             .                pine
        hill  hill          pine                .     pine  .                  ~line:open+miau .                  pine  pine  .                hill             hill
      `,
    },
    {
      id: 'clock-tower',
      title: 'The Clock Tower',
      place: 'workshop',
      intro: 'Some of it runs by itself, and some of it will not run at all.',
      clear: 8,
      board: `
        MIAU IS              SELECT .                    .     wall                   wall                wall               .     .                  spark .             .
        .    .               .      .                    wall  wall                   @a-long-story-short wall               wall  .                  .     .             .
        wall wall            wall   wall                 wall  clock                  ~line:here=9        clock              wall  wall               wall  wall          wall
        wall @power-nap      ~line  @alternating-current ~line @off-and-on-again      ~line               @flattery          ~line @right-twice-a-day ~line @sleepwalker  wall
        wall cog             .      .                    bulb  .                      ~line               .                  robot .                  .     cog           wall
        wall wall            wall   wall                 wall  wall                   ~line               wall               wall  wall               wall  wall          wall
        wall bulb            .      cog                  .     .                      ~line               .                  .     cog                .     train         wall
        wall @stop-the-clock ~line  @look-but-dont-touch ~line @quiet-as-a-mouse:open ~line:open          @mind-the-gap:open ~line @automatic-writing ~line @running-jump wall
        wall wall            wall   wall                 wall  wall                   ~line:open+miau     wall               wall  wall               wall  wall          wall
      `,
    },
    {
      id: 'ruins',
      title: 'The Ruins',
      place: 'ruins',
      intro: 'The oldest nouns of all: everything, nothing, and what lies between.',
      clear: 8,
      board: `
        MIAU                 IS                 SELECT .                wall                        wall       .                   wall  wall      wall             .     grass               wall
        wall                 .                  grass  .                wall                        .          @join-the-club:open ~line ~line     @finders-keepers ~line @members-only       wall
        wall                 @pillar-of-society .      wall             wall                        .          ~line:open          wall  wall      .                idol  .                   .
        .                    ~line              .      idol             .                           wall       ~line:open          .     wall      .                grass wall                wall
        wall                 @the-kitchen-sink  ~line  ~line            @lock-stock-and-barrel:open ~line:open ~line:open+miau     ~line @stand-in ~line            ~line @the-old-switcheroo wall
        wall                 wall               .      grass            wall                        .          ~line               wall  .         vase             .     ~line               .
        .                    .                  snake  .                wall                        wall       ~line               .     wall      wall             .     @famous-last-words  wall
        @off-the-wall:hidden @nothing-to-lose   ~line  @breathing-space ~line                       ~line      @room-for-one-more  wall  .         grass            .     wall                wall
        wall                 wall               .      wall             wall                        wall       .                   wall  wall      gem              .     wall                wall
      `,
    },
    {
      id: 'mirror-lake',
      title: 'The Mirror Lake',
      place: 'lake',
      intro: 'Whatever happens here happens twice, or backwards.',
      clear: 8,
      board: `
        MIAU                  IS                   SELECT           .                reed                  .           moon        .           reed        .           tree                   tree               .
        tree                  @crying-for-the-moon ~line            ~line            @the-ugly-duckling    .           reed        .           reed        .           @double-booked         ~line              @back-to-back
        .                     reed                 .                reed             ~line                 .           tree        .           reed        .           ~line                  reed               .
        water                 water                water            water            water+@swan-lake:open water       water+lotus water       water       water       water+@missed-the-boat water              water
        water+~line:open+miau water+~line:open     water+~line:open water+~line:open water+~line:open      water+~line water+~line water+~line water+~line water+~line water+~line            water+~line:here=9 water+@the-unwritten-rule
        water                 water+lotus          water            water            water+@swan-dive:open water       water       water+swan  water       water       water+@one-two         water              water
        .                     reed                 .                reed             ~line                 .           tree        .           reed        .           ~line                  reed               .
        tree                  @kissing-frogs       ~line            ~line            @true-colours         .           reed        .           reed        .           @water-off-a-cats-back ~line              @out-of-body
        .                     tree                 .                .                reed                  .           moon        .           reed        .           tree                   tree               .
      `,
    },
    {
      id: 'night-sky',
      title: 'The Night Sky',
      place: 'night',
      intro: 'Above the last roof, the stars make a path of their own. One gate opens only for bells.',
      clear: 3,
      board: `
        MIAU  IS    SELECT              spark      .                     .         star   .                    .               .               .     moon  .
        .     .     .                   .          .                     @new-moon ~line  ~line                ~line           spark           .     .     .
        spark .     ~line               ~line      ~line                 ~line     .      spark                ~line           ~line           @home ~line @dream:picture=bed:hidden
        .     .     @the-milky-way:open .          spark                 .         planet .                    ~line           .               .     house .
        .     .     ~line:open          .          .                     .         .      .                    ~line           .               cloud cloud spark
        star  .     ~line:open          ~line:open @all-but-the-cat:open ~line     ~line  @turn-and-turn-about ~line           .               .     .     .
        .     cloud ~line:open          .          .                     spark     .      ~line                .               .               .     spark star
        cloud cloud ~line:open+miau     cloud      .                     .         .      ~line                ~line:bonuses=3 @southern-cross .     owl   cloud
        cloud cloud cloud               cloud      cloud                 .         spark  .                    .               .               cloud cloud cloud
      `,
    },
    {
      id: 'dream',
      title: 'The Dream',
      place: 'dream',
      intro: 'MIAU is asleep, and even the levels are not quite themselves.',
      board: `
        MIAU  IS              SELECT          .                        .          spark .     .     .     .          cloud                   cloud                                .
        .     cloud           .               .                        .          .     .     .     spark .          .                       @behind-the-moon:hidden:picture=moon spark
        OWL   IS              @counting-sheep ~line                    .          .     .     .     .     .          .                       ~line                                .
        .     .               .               ~line                    .          .     .     .     .     cloud      .                       ~line                                cloud
        spark .               @make-your-bed  ~line                    @syllogism .     .     .     .     ~line:open @the-floor-is-lava:open ~line                                cloud
        cloud .               .               ~line                    .          .     .     .     .     .          cloud                   cloud                                .
        cloud cloud           .               @everywhere-at-once:open .          .     .     spark .     .          .                       .                                    spark
        .     ~line:open+miau ~line:open      ~line:open               .          cloud .     .     .     .          .                       bed                                  cloud
      `,
      discoveries: [{ after: ['counting-sheep', 'syllogism'], moves: 'R5W' }],
      hints: [
        'No path will ever reach the far cloud, but the cat rides on whatever it stands on.',
        'This map has a sentence with a level where its last word should be, and it has no owl.',
        'Make LEVEL WRITE MOVE in Counting Sheep, and LEVEL IS OWL in Syllogism. Then stay on the owl, and keep stepping right.',
      ],
    },
    {
      id: 'behind-the-moon',
      title: 'Behind the Moon',
      place: 'dawn',
      intro: 'The last level is the moon itself, and it is out of reach.',
      board: `
        MIAU  IS    SELECT     cloud cloud                     cloud           cloud            cloud      moon@good-morning:open     cloud CAT   IS    YOU
        cloud cloud cloud      cloud .                         IS              FALL             cloud      bolt                       cloud cloud cloud cloud
        spark .     .          .     ~line:open                .               cloud            cloud      bolt                       cloud BOLT  IS    DEFEAT
        .     cloud .          .     ~line:open+@autobiography .               .                cloud      bolt                       cloud cloud cloud cloud
        .     .     .          .     ~line                     .               .                .          .                          cloud spark .     .
        cloud .     ~line      ~line ~line:open                ~line:open+miau ~line:open       ~line:open @catch-a-falling-star:open cloud .     cloud .
        cloud .     ~line      .     planet                    .               ~line:open       cloud      bolt                       cloud cloud cloud cloud
        .     spark @landslide .     cloud                     .               @lights-out:open cloud      bolt                       cloud CLOUD IS    STOP
        cloud .     .          .     cloud                     cloud           .                cloud      .                          cloud cloud cloud cloud
      `,
      discoveries: [{ after: ['autobiography', 'landslide'], moves: 'U3RRUUD3R4UW' }],
      hints: [
        'The moon could fall, if there were a word for it and somebody to push that word.',
        'A falling moon must be caught. A level is solid, but not once it has turned into a cat.',
        'Make LEVEL WRITE MOON in Autobiography, and LEVEL IS CAT in Landslide. Keep Catch a Falling Star a level, and push MOON up to IS FALL.',
      ],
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
      id: 'crossword',
      title: 'Crossword',
      chapter: 'The Garden',
      intro: 'One word can serve two sentences at once: one across, and one down.',
      board: `
        tree  .     .     .     tree  TREE   IS     STOP
        tulip tree  .     .     .     .      .      .
        tree  daisy .     YARN  .     .      .      tulip
        MIAU  IS    YOU   .     .     miau   .      .
        tree  daisy .     WIN   .     .      sprout .
        .     tree  yarn  .     .     sprout sprout tree
      `,
      solution: 'LULLRRDDLLD',
      needs: [{ make: 'YARN IS WIN' }],
      hints: [
        'There is no spare IS, and you cannot do without the one in MIAU IS YOU.',
        'Leave that IS where it is. Push YARN on to the daisy above it, and WIN on to the daisy below.',
      ],
    },
    {
      id: 'blossom-time',
      title: 'Blossom Time',
      chapter: 'The Garden',
      board: `
        tulip hedge  .     .     .     hedge hedge  hedge TREE
        hedge hedge  .     TREE  .     .     tree   hedge IS
        hedge .      .     daisy .     .     miau   hedge STOP
        hedge .      MIAU  IS    YOU   .     tree   hedge hedge
        hedge hedge  hedge daisy ROSE  .     .      tree  hedge
        tulip sprout hedge hedge IS    hedge hedge  hedge hedge
        HEDGE IS     STOP  hedge WIN   hedge sprout tulip sprout
      `,
      solution: 'L5DRUURURDRR',
      needs: [{ make: 'TREE IS ROSE' }],
      hints: [
        'If you push ROSE on to the daisy, it can never go back to IS WIN.',
        'Leave ROSE where it is. Could the IS come to it?',
        'Push all of MIAU IS YOU along from its left end. Then put TREE above the IS.',
      ],
    },
    {
      id: 'late-bloomer',
      title: 'Late Bloomer',
      chapter: 'The Garden',
      intro: 'Whatever is both YOU and WIN wins at once.',
      board: `
        tulip hedge .     .     .     hedge hedge  hedge TREE
        hedge hedge .     ROSE  IS    .     tree   hedge IS
        hedge .     .     daisy .     miau  .      hedge STOP
        hedge .     MIAU  IS    YOU   .     tree   hedge hedge
        hedge hedge .     daisy ROSE  .     .      tree  hedge
        tulip hedge hedge hedge IS    hedge hedge  hedge hedge
        HEDGE IS    STOP  hedge WIN   hedge sprout tulip sprout
      `,
      solution: 'ULULDDUULDD',
      needs: [{ make: 'MIAU IS ROSE' }, { make: 'ROSE IS YOU' }],
      hints: [
        'There is no word for the trees now. Who else could turn into a rose?',
        'You need MIAU IS ROSE and ROSE IS YOU on the same move. A word that is pushed out of one sentence can land in another.',
        'Push the spare IS down into the place of your own. Then push ROSE down into the place of MIAU.',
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
      needs: [{ make: 'LOG IS PUSH' }],
      hints: [
        'Something else must go into the water before you do.',
        'The logs will not budge until a sentence says so.',
        'Make LOG IS PUSH. Each log clears one cell of water, so push both along the same row.',
      ],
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
      needs: [{ break: 'LOG IS PUSH' }, { make: 'LOG IS WIN' }],
      hints: [
        'Two logs would bridge the water, but what would be WIN then?',
        'A word sinks as well as a log does. Which one can you spare?',
        'Sink one log, then the word PUSH. Take LOG IS across to WIN, and come back for the other log.',
      ],
    },
    {
      id: 'frog-in-the-throat',
      title: 'Frog in the Throat',
      chapter: 'The Pond',
      intro:
        'Whatever is YOU vanishes if it touches DEFEAT, or is DEFEAT itself. Nothing else is harmed, not even words.',
      board: `
        MIAU  IS    YOU    frog  FISH  frog       WIN
        .     .     .      .     .     .          frog
        .     .     IS     frog  .     .          .
        lotus miau  .      .     .     frog       water+fish
        .     .     .      .     water water      water+lotus
        FROG  IS    DEFEAT water water water+frog water
      `,
      solution: 'RULUR3DRUDRD',
      needs: [{ make: 'FISH IS WIN' }],
      hints: [
        'A word is safe on a frog, but you cannot step there to push it any further.',
        'Steer IS round the first frog, and leave it on the one between FISH and WIN.',
      ],
    },
    {
      id: 'own-worst-enemy',
      title: 'Own Worst Enemy',
      chapter: 'The Pond',
      intro: 'A BONUS is a keepsake: touch it to collect it. You can win without it.',
      board: `
        FROG  IS    DEFEAT reed  BELL       IS         BONUS      reed        reed  water+frog
        reed  .     miau   .     reed       reed       reed       reed        reed  water
        reed  .     IS     .     water+frog water+frog water      water+lotus reed  bell
        .     .     .      reed  reed       reed       water+fish reed        reed  reed
        .     FROG  .      PUSH  reed       FISH       reed       reed        water water+lotus
        .     .     .      .     .          .          reed       water       water water
        MIAU  IS    YOU    reed  reed       WIN        reed       REED        IS    STOP
      `,
      solution: 'D3ULLDRDR3LLU3R4D',
      needs: [{ make: 'FROG IS YOU' }],
      discoveries: [{ moves: 'RDLDDLRU3LD3RDLDD' }],
      hints: [
        'There is room to push only one frog out of the way. Both must go, and you will still need the IS afterwards.',
        'DEFEAT harms only what is YOU. What if a frog were both?',
        'Share your YOU to make FROG IS YOU downwards. Then push the IS on, between FISH and WIN.',
      ],
    },
    {
      id: 'punting',
      title: 'Punting',
      chapter: 'The Pond',
      board: `
        FLAG   IS    WIN   .     .     .     frog  .     lotus .
        MIAU   IS    YOU   .     .     .     frog  .     .     .
        .      .     .     .     .     .     frog  .     .     lotus
        .      DUCK  IS    PUSH  .     .     frog  .     .     .
        .      .     .     miau  duck  .     frog  .     .     .
        .      .     YOU   .     .     .     frog  flag  .     lotus
        sprout .     .     .     .     .     frog  FROG  IS    DEFEAT
      `,
      solution: 'LLDRRDRULUL3UR3DRULURDD',
      needs: [{ make: 'DUCK IS YOU' }],
      hints: [
        'The frogs do not mind a duck, so long as it is not YOU.',
        'The duck must go right past the frogs. You need a pole.',
        'Push the duck across with the whole of DUCK IS PUSH. Then spell DUCK IS YOU downwards, beside the frogs.',
      ],
    },
    {
      id: 'breaking-the-ice',
      title: 'Breaking the Ice',
      chapter: 'The Pond',
      intro: 'What is MELT vanishes when it touches something HOT. The HOT thing stays.',
      board: `
        LAMP  IS    .     .     ice   ice   ICE   IS    DEFEAT
        IS    .     .     .     ice   ice   ice   ice   ice
        PUSH  .     .     lamp  ice   ice   ice   .     lotus
        .     HOT   .     .     ice   ice   ice   fish  ice
        miau  .     .     ice   ice   ice   ice   ice   ice
        .     .     .     ice   ice   ice   ICE   IS    MELT
        MIAU  IS    YOU   ice   ice   ice   FISH  IS    WIN
      `,
      solution: 'URDRU3DR5D',
      needs: [{ make: 'LAMP IS HOT' }],
      hints: [
        'The ice is deadly, but it melts. What could go ahead of you?',
        'Make LAMP IS HOT, and push the lamp across the ice.',
      ],
    },
    {
      id: 'just-desserts',
      title: 'Just Desserts',
      chapter: 'The Pond',
      board: `
        ICE         IS    DEFEAT reed  ice   ice   reed  CONE  IS    WIN
        IS          reed  reed   .     ice   ice   reed  IS    reed  reed
        MELT        reed  .      miau  .     ice   reed  MELT  reed  lotus
        .           .     .      FIRE  .     ice   ice   reed  .     .
        .           .     MIAU   .     .     ice   ice   fire  cone  .
        reed        reed  IS     reed  ice   ice   ice   .     .     .
        water+lotus reed  YOU    reed  REED  IS    STOP  FIRE  IS    HOT
      `,
      solution: 'DRDL5UL3DR6',
      needs: [{ make: 'FIRE IS YOU' }, { make: 'MIAU IS YOU' }],
      hints: [
        'The fire is next to the ice cream, but can never taste it.',
        'The fire could melt something else, and YOU can be handed back.',
        'Make FIRE IS YOU and walk the fire over the ice. Push MIAU back into place, and take the cat along the melted path.',
      ],
    },
    {
      id: 'thaw',
      title: 'Thaw',
      chapter: 'The Pond',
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
      needs: [{ make: 'FLAG IS HOT' }, { break: 'FLAG IS HOT' }],
      hints: [
        'The ice has nowhere to go but on to the flag.',
        'The flag need not be WIN all the time.',
        'Make FLAG IS HOT and feed it the ice. Cool it again before you touch it.',
      ],
    },
    {
      id: 'flying-fish',
      title: 'Flying Fish',
      chapter: 'The Pond',
      intro:
        'What is FLOAT touches only what floats too, though it can still push and be stopped. What is SINK vanishes with whatever touches it.',
      board: `
        FISH  IS    .     water water water WATER IS    SINK
        IS    water .     water water water water water water
        WIN   water .     .     FLOAT water water water water
        water water water water water water fish  water miau
        water water lotus water water water water water .
        MIAU  IS    YOU   water water water MIAU  IS    FLOAT
      `,
      solution: 'L3ULLDLUUR4DD',
      needs: [{ make: 'FISH IS FLOAT' }],
      hints: [
        'You sail over the water, and over the fish as well. Could the fish come up to you?',
        'Make FISH IS FLOAT. You can stand on the water, but the word must keep to dry land.',
      ],
    },
    {
      id: 'under-the-pond',
      title: 'Under the Pond',
      chapter: 'The Pond',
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
      needs: [{ make: 'MIAU IS FLOAT' }, { make: 'WATER IS FLOAT' }],
      hints: [
        'A floating cat crosses the water, but sails over the flag as well.',
        'You need not be the one who floats. Could you fetch the word WATER?',
        'Float out behind WATER and push it ashore. Then put it in the place of MIAU, and walk underneath.',
      ],
    },
    {
      id: 'and-another-thing',
      title: 'And Another Thing',
      chapter: 'The Pond',
      intro:
        'AND adds one more word to a sentence, at either end. What is SINK vanishes with whatever touches it.',
      board: `
        MIAU  IS    YOU   miau  reed   reed  WATER IS    SINK
        FISH  IS    WIN   AND   DEFEAT reed  water water water
        reed  reed  .     .     .      log   water fish  water
        duck  reed  .     .     .      reed  water water water
        reed  LOG   .     DUCK  IS     PUSH  REED  IS    STOP
      `,
      solution: 'DDRDLULDRRUR3',
      needs: [{ make: 'LOG IS PUSH' }, { break: 'FISH IS DEFEAT' }],
      hints: [
        'Without its AND, the fish is only WIN. Which sentence could use an AND?',
        'Make LOG AND DUCK IS PUSH, and push the log into the water.',
      ],
    },
    {
      id: 'fish-and-moon',
      title: 'Fish and Moon',
      chapter: 'The Pond',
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
      needs: [{ make: 'LOG IS FISH' }, { make: 'FISH IS WIN' }],
      hints: [
        'Neither LOG IS STOP nor MOON IS WIN can be broken, but both can grow.',
        'A log can be STOP and something else. What it becomes, it stays.',
        'Make LOG IS STOP AND FISH, then use the same two words for FISH AND MOON IS WIN.',
      ],
    },
    {
      id: 'table-for-one',
      title: 'Table for One',
      chapter: 'The Pond',
      board: `
        FROG  IS    .     .     .     .     reed  REED       IS          STOP
        reed  .     MIAU  FISH  .     .     reed  water      water       water
        reed  .     .     .     AND   .     reed  water      water+lotus water
        water reed  miau  .     .     reed  water water+frog water       water
        MIAU  IS    YOU   reed  reed  water water FISH       IS          WIN
      `,
      solution: 'ULURDRDRURULDLUDLU',
      needs: [{ make: 'FROG IS MIAU' }, { make: 'FROG IS FISH' }],
      hints: [
        'The pond needs both a cat and a fish, and there is only one frog.',
        'With AND, a thing can turn into two things at once. But it changes as soon as there is a sentence to read.',
        'Make FROG IS MIAU AND FISH, and fill the cell next to IS last.',
      ],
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
      solution: 'RRDRULLUR3UULDLDRRLUULULDRD3LLUR8',
      needs: [{ make: 'ICE IS WATER' }],
      hints: [
        'Frogs sink like anything else. How could water get to them?',
        'Ice can be pushed on to a frog, and turned to water afterwards.',
        'Push all three blocks into the lane, make ICE IS WATER, and fill the middle puddle with the word PUSH.',
      ],
    },
    {
      id: 'duck',
      title: 'Duck!',
      chapter: 'The Pond',
      board: `
        reed  MIAU  reed  water      reed  DUCK  reed  FISH  IS    WIN
        reed  AND   water water      reed  IS    reed  water water water
        reed  DUCK  water water      water PUSH  water water lotus water
        reed  IS    water water+duck water water water water water water
        lotus FLOAT water water      .     miau  fish  water water reed
        reed  reed  water water+duck water .     water water reed  reed
        water water water water      water water water WATER IS    SINK
        MIAU  IS    YOU   water      water water water REED  IS    STOP
      `,
      solution: 'DLLDLURRU3LDRURDDL4R5',
      needs: [{ break: 'DUCK IS PUSH' }, { break: 'DUCK IS FLOAT' }],
      hints: [
        'You must land to touch the fish, and then you need a dry way back. What happens to the water under a duck when she stops floating?',
        'Line the ducks up between FLOAT and the island. Now they are in your way, but only because of a sentence.',
        'With the ducks in a row, break DUCK IS PUSH. Float through them, push FLOAT, and walk back.',
      ],
    },
    {
      id: 'cat-flap',
      title: 'Cat Flap',
      chapter: 'The Old House',
      intro: 'When something OPEN meets something SHUT, both are gone.',
      board: `
        KEY   IS    OPEN  AND   PUSH  wall  wall  MILK  IS    WIN
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        miau  key   key   door  .     .     .     .     wall  paw
        .     .     .     wall  .     WALL  .     .     wall  milk
        clock .     paw   wall  wall  wall  DOOR  IS    SHUT  wall
        wall  wall  wall  wall  chair wall  .     wall  wall  wall
        MIAU  IS    YOU   .     wall  WALL  AND   DOOR  IS    STOP
      `,
      solution: 'R5LDRURDUR3D',
      needs: [{ make: 'WALL IS SHUT' }],
      hints: [
        'One key opens the door. The pantry has no door, but a key fits anything that is SHUT.',
        'Push WALL into the place of DOOR. Then push the second key into the pantry wall.',
      ],
    },
    {
      id: 'wrong-way-round',
      title: 'Wrong Way Round',
      chapter: 'The Old House',
      board: `
        MIAU  IS    YOU   wall  FISH  IS    WIN   wall  WALL  IS    STOP
        wall  wall  wall  wall  wall  wall  wall  wall  wall  wall  wall
        fish  wall  .     .     .     door  .     .     IS    PUSH  wall
        paw   wall  .     .     .     wall  .     DOOR  .     wall  lamp
        key   paw   miau  key   .     door  .     .     .     wall  chair
        wall  wall  .     .     .     wall  wall  wall  wall  wall  wall
        KEY   IS    OPEN  AND   PUSH  wall  DOOR  IS    SHUT  AND   STOP
      `,
      solution: 'RDRUULUR3DDRUDL7UU',
      needs: [{ make: 'DOOR IS PUSH' }],
      hints: [
        'The key below the fish is wedged, and will never reach a door. Could a door reach it?',
        'You must open one door and push the other. Only one of them can be pushed to the wedged key.',
        'Open the upper door, and make DOOR IS PUSH. Then push the lower door from behind, all the way to the wedged key.',
      ],
    },
    {
      id: 'open-door-policy',
      title: 'Open Door Policy',
      chapter: 'The Old House',
      board: `
        MIAU  IS    YOU   wall  wall  KEY   AND   DOOR  IS    PUSH
        wall  .     .     .     wall  wall  wall  wall  wall  wall
        .     .     .     DOOR  AND   CLOCK IS    SHUT  wall  lamp
        .     miau  .     .     .     wall  wall  wall  wall  milk
        .     .     key   .     .     door  paw   clock paw   paw
        paw   KEY   .     .     .     wall  wall  wall  wall  wall
        wall  IS    wall  wall  wall  WALL  AND   CLOCK IS    STOP
        wall  OPEN  wall  chair .     .     wall  MILK  IS    WIN
      `,
      solution: 'RUURD3RDLLRRUR5U',
      needs: [{ make: 'DOOR IS OPEN' }],
      hints: [
        'Two things are SHUT, and the key will open only one.',
        'OPEN and SHUT vanish in pairs. There is a pair in the passage already.',
        'Push DOOR into the place of KEY. Then push the door into the clock.',
      ],
    },
    {
      id: 'walking-on-eggshells',
      title: 'Walking on Eggshells',
      chapter: 'The Old House',
      intro: 'What is WEAK breaks when it touches anything, or bumps into a wall.',
      board: `
        MIAU  IS    YOU    wall  wall  wall  CAKE  IS    WIN
        wall  wall  .      .     .     wall  wall  wall  wall
        MIAU  IS    WEAK   egg   miau  wall  .     .     chair
        wall  .     .      .     .     ghost cake  .     .
        wall  .     .      .     egg   wall  .     .     lamp
        wall  GHOST IS     .     wall  wall  wall  wall  wall
        GHOST IS    DEFEAT wall  .     .     WALL  IS    STOP
      `,
      solution: 'ULLDDLDRURDRURR',
      needs: [{ break: 'MIAU IS WEAK' }, { make: 'GHOST IS WEAK' }],
      hints: [
        'While you are WEAK, even an egg will break you. Who deserves the word more?',
        'A WEAK thing breaks before it can DEFEAT you.',
        'Tiptoe round the egg and push WEAK out. Make GHOST IS WEAK, and walk into the ghost.',
      ],
    },
    {
      id: 'handle-with-care',
      title: 'Handle with Care',
      chapter: 'The Old House',
      intro: 'A WEAK thing also breaks when it is pushed and cannot go.',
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
      needs: [{ make: 'VASE IS WEAK' }, { break: 'VASE IS WEAK' }],
      hints: [
        'One vase is for the milk. The other is standing where you need to be.',
        'A WEAK vase breaks against a wall, but it also breaks on a paw print.',
        'Make VASE IS WEAK and smash the vase in the corner. Break the sentence again before you push the other one to the milk.',
      ],
    },
    {
      id: 'pass-the-parcel',
      title: 'Pass the Parcel',
      chapter: 'The Old House',
      intro:
        'When a thing is destroyed, it leaves behind what it HAS. A sentence can begin with the last word of another. What is WEAK breaks at a touch.',
      board: `
        MIAU  IS    YOU   wall  lamp  wall  BIRD  IS    WIN
        wall  wall  wall  .     .     .     wall  wall  wall
        BOX   HAS   EGG   .     .     .     .     paw   chair
        wall  wall  wall  HAS   .     BIRD  .     box   .
        clock .     miau  .     .     .     .     .     .
        BOX   AND   EGG   IS    WEAK  wall  WALL  IS    STOP
      `,
      solution: 'RURDRURULRRDW',
      needs: [{ make: 'EGG HAS BIRD' }],
      hints: [
        'There is an egg in the box. So far, there is nothing in the egg.',
        'Make BOX HAS EGG HAS BIRD. Then step on the box, and wait a turn.',
      ],
    },
    {
      id: 'whats-in-the-box',
      title: 'What’s in the Box?',
      chapter: 'The Old House',
      intro: 'OPEN and SHUT vanish when they meet.',
      board: `
        MIAU  IS    YOU   wall  KEY    IS    OPEN  AND   PUSH
        wall  wall  wall  .     .      .     wall  wall  wall
        BOX   .     .     HAS   .      miau  wall  lamp  WALL
        IS    wall  .     .     FISH   .     wall  wall  IS
        SHUT  wall  .     .     .      key   paw   box   STOP
        wall  wall  wall  wall  wall   wall  wall  wall  wall
        BOX   HAS   GHOST IS    DEFEAT wall  FISH  IS    WIN
      `,
      solution: 'DLDLLUURLDRDRUDRR',
      needs: [{ make: 'KEY HAS FISH' }],
      hints: [
        'Whatever you put in the box comes out in the same place as the ghost.',
        'When you open the box, it is not the only thing that is destroyed.',
        'Spell KEY HAS FISH downwards, from the KEY of KEY IS OPEN. Then open the box.',
      ],
    },
    {
      id: 'an-inside-job',
      title: 'An Inside Job',
      chapter: 'The Old House',
      intro:
        'What is MOVE takes a step on every turn, even while you wait. It pushes as you do, and turns round when blocked. OPEN and SHUT vanish when they meet.',
      board: `
        KEY   IS    OPEN  AND   PUSH  wall  MILK  IS          WIN
        wall  wall  wall  wall  wall  wall  wall  wall        wall
        MOUSE IS    .     .     wall  wall  milk  .           clock
        wall  .     .     .     door  paw   key   mouse:right .
        .     .     .     MOVE  .     wall  wall  wall        wall
        chair .     .     .     miau  wall  MIAU  IS          YOU
        DOOR  IS    SHUT  wall  WALL  AND   DOOR  IS          STOP
      `,
      solution: 'ULDLUURDRRURRU',
      needs: [{ make: 'MOUSE IS MOVE' }],
      hints: [
        'The key is on the wrong side of the door. So is the mouse.',
        'Make MOUSE IS MOVE. It will turn round, and push the key for you.',
      ],
    },
    {
      id: 'there-and-back',
      title: 'There and Back',
      chapter: 'The Old House',
      intro: 'CAT names the other cat, not you.',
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
      needs: [{ make: 'CAT IS MOVE' }, { make: 'FISH IS WIN' }],
      hints: [
        'The fire only harms what is YOU. Somebody else could carry WIN across.',
        'The other cat is heading for a wall. A push will turn it, even a push the wrong way.',
        'Give MOVE to the cat, push it into its nook, and leave WIN in its path for when it walks back.',
      ],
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
      needs: [{ make: 'CAT IS YOU' }, { break: 'CAT IS YOU' }, { make: 'FISH IS WIN' }],
      hints: [
        'The parade could push the words into line, if only it would turn.',
        'Cats that are YOU turn when you do, and keep that heading afterwards. The fire spares them once they are not YOU.',
        'Push MOVE down one cell, and make CAT IS YOU. With the cats on the paw prints, push MOVE back up into its place.',
      ],
    },
    {
      id: 'cat-and-mouse',
      title: 'Cat and Mouse',
      chapter: 'The Old House',
      intro:
        'OPEN and SHUT vanish when they meet. What is MOVE walks by itself, and what breaks leaves behind what it HAS.',
      board: `
        MIAU  IS    YOU   wall  VASE  HAS   MOUSE HAS   KEY   wall  lamp
        wall  wall  wall  wall  IS    wall  IS    wall  FISH  IS    WIN
        MOUSE IS    .     .     .     .     MOVE  wall  wall  wall  wall
        wall  wall  .     .     WEAK  .     .     door  paw   fish  yarn
        paw   .     .     .     .     miau  .     vase  wall  wall  wall
        wall  wall  .     .     .     .     .     wall  WALL  IS    STOP
        KEY   IS    OPEN  AND   PUSH  wall  DOOR  IS    SHUT  AND   STOP
      `,
      solution: 'LUDR3LLUULWWLRRDRDDULUR4',
      needs: [{ make: 'VASE IS WEAK' }, { make: 'MOUSE IS WEAK' }],
      hints: [
        'The key is in the mouse, and the mouse is in the vase. One WEAK must do for both.',
        'A WEAK mouse drops the key at the first thing it meets, and a key at the end of a hole is no use.',
        'Smash the vase, then make MOUSE IS WEAK while the mouse has a long run ahead, and stand in its way in the middle of the room.',
      ],
    },
    {
      id: 'special-delivery',
      title: 'Special Delivery',
      chapter: 'The Old House',
      intro:
        'Even when nothing is YOU, you can still wait, and the world goes on. What is MOVE takes a step on every turn.',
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
      needs: [{ make: 'MIAU HAS KEY' }, { make: 'DOOR HAS MIAU' }],
      hints: [
        'You cannot cross the fire, but a key could. Who else might be carrying one?',
        'If MIAU HAS KEY, the fire sends a key on its way. And the door could have somebody inside.',
        'Let DOOR HAS MIAU and MIAU HAS KEY share their MIAU. Walk into the fire, and wait.',
      ],
    },
    {
      id: 'budge-up',
      title: 'Budge Up',
      chapter: 'The Shore',
      intro: 'A SWAP thing trades places with whatever moves into it, even if it is STOP.',
      board: `
        MIAU  IS    YOU   palm  water water+boat FISH      water
        SEAL  IS    .     .     palm  palm       IS        palm
        .     .     SWAP  .     .     .          seal:left palm
        shell .     .     miau  WIN   .          palm      palm
        palm  .     .     .     .     .          seal:left fish
        PALM  AND   SEAL  IS    STOP  palm       palm      water
      `,
      solution: 'DRULLUR3DDRR',
      needs: [{ make: 'SEAL IS SWAP' }],
      hints: [
        'One seal is lying where WIN should go. It will change places with anything, not only you.',
        'Make SEAL IS SWAP, and push WIN straight into the seal.',
      ],
    },
    {
      id: 'bringing-up-the-rear',
      title: 'Bringing Up the Rear',
      chapter: 'The Shore',
      board: `
        WATER IS    SINK  AND   SWAP  rock  MIAU  IS    YOU
        palm  .     .     .     palm  rock  palm  rock  FISH
        .     .     .     .     .     rock  rock  rock  IS
        miau  WIN   shell .     .     .     water .     .
        .     .     .     .     .     rock  rock  water rock
        .     .     .     .     palm  palm  rock  fish  rock
        SHELL IS    PUSH  rock  ROCK  AND   PALM  IS    STOP
      `,
      solution: 'DRULURRURDLLDR6DD',
      needs: [{ make: 'FISH IS WIN' }],
      hints: [
        'Watch where the water lands. It never harms the thing that moves into it.',
        'It sinks whatever comes second in the queue. What can you spare?',
        'Put WIN in front, with the shell between it and you.',
      ],
    },
    {
      id: 'a-bird-in-the-hand',
      title: 'A Bird in the Hand',
      chapter: 'The Shore',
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
      solution: 'RURDDRDLUR4ULDLULLD3LUULUR4',
      needs: [{ make: 'PINE IS SWAP' }, { break: 'PINE IS SWAP' }],
      hints: [
        'The bird always hops to the cell that its visitor has just left.',
        'Let something else be the visitor, with you close behind it.',
        'Make PINE IS SWAP, and swap the bird to where a word can reach it. Then push the word SWAP into it.',
      ],
    },
    {
      id: 'catch-of-the-day',
      title: 'Catch of the Day',
      chapter: 'The Shore',
      intro: 'A PULL thing blocks the way, and follows whatever steps straight away from it.',
      board: `
        MIAU  IS    YOU    water FISH  IS              WIN   water
        .     .     .      water IS    water           water water
        .     .     PULL   .     .     .               water water+boat
        shell .     .      .     .     water           water water
        .     miau  .      .     .     water+fish:left water water
        .     .     .      shell water water           water water
        WATER IS    DEFEAT water water water           water water
      `,
      solution: 'UURRDRDLUURDD',
      needs: [{ make: 'FISH IS PULL' }, { break: 'FISH IS PULL' }],
      hints: [
        'Make FISH IS PULL, stand beside the fish and back away.',
        'You cannot step on a fish that is PULL. Once it is ashore, break the sentence.',
      ],
    },
    {
      id: 'fetch',
      title: 'Fetch',
      chapter: 'The Shore',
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
      needs: [{ make: 'DOG IS PULL' }, { make: 'FLAG IS PULL' }, { make: 'DOG IS MOVE' }],
      hints: [
        'Roses only hurt what is YOU. Who could go in for you?',
        'A dog that bumps into a PULL flag turns round and brings it back.',
        'Pull the dog so that it heads along the flag’s row. Make FLAG IS PULL and DOG IS MOVE, and wait in the dog’s path.',
      ],
    },
    {
      id: 'undertow',
      title: 'Undertow',
      chapter: 'The Shore',
      board: `
        FISH  IS    WIN   palm  MIAU  BOAT  IS    FLOAT      water
        IS    palm  palm  palm  IS    IS    palm  water      water
        .     .     .     .     YOU   .     .     water      water
        palm  .     PULL  .     .     .     .     water+boat water
        water .     .     miau  .     shell water water      water
        water water water water water water water water      water
        water water water .     fish  .     water water      water
        PALM  IS    STOP  water shell water WATER IS         DEFEAT
      `,
      solution: 'LULURRL4D4RURURU3L',
      needs: [{ make: 'BOAT IS YOU' }, { make: 'MIAU IS PULL' }],
      hints: [
        'The boat floats, so it cannot touch the fish. Nor can anyone, once FISH IS PULL.',
        'The sea only harms what is YOU. Who else could the boat tow?',
        'Make MIAU IS PULL and BOAT IS YOU. Tow the cat to the island, then sail back and return YOU to MIAU.',
      ],
    },
    {
      id: 'plenty-more-fish',
      title: 'Plenty More Fish',
      chapter: 'The Shore',
      intro: 'On every turn, two TELE things of one kind send each other whatever is on them.',
      board: `
        palm  SWIRL rock  FISH  rock  water      palm      FISH  palm
        rock  IS    rock  IS    rock  water      rock      IS    rock
        .     TELE  .     .     .     rock       .         .     .
        .     .     .     .     .     rock       .         WIN   .
        swirl .     miau  fish  rock  rock       fish:left .     shell
        MIAU  IS    YOU   rock  water water+boat ROCK      IS    STOP
      `,
      solution: 'LULURRDRDRUDL',
      needs: [{ make: 'FISH IS TELE' }],
      hints: [
        'One swirl has nowhere to send you. What are there two of?',
        'Make FISH IS TELE and step on the fish. Then finish the sentence on the other side.',
      ],
    },
    {
      id: 'rock-pools',
      title: 'Rock Pools',
      chapter: 'The Shore',
      board: `
        palm  palm  WATER IS    SINK  palm       FISH  IS    WIN
        palm  rock  IS    rock  rock  rock       rock  rock  palm
        rock  .     .     .     shell .          water .     rock
        palm  .     .     TELE  .     .          rock  .     rock
        SHELL IS    .     .     miau  rock       rock  water fish:left
        IS    rock  .     .     rock  shell+bell rock  rock  rock
        PUSH  palm  palm  rock  palm  rock       BELL  IS    BONUS
        MIAU  IS    YOU   palm  ROCK  AND        PALM  IS    STOP
      `,
      solution: 'ULDLURURRDL4UR6DDR',
      needs: [{ make: 'WATER IS TELE' }],
      discoveries: [{ moves: 'ULULDURR' }],
      hints: [
        'Nothing can be pushed round the bend. The far pool must be filled some other way.',
        'Fill the far pool first, while there are still two.',
        'Make WATER IS TELE and push the shell into the near pool. Then you can spare the word TELE.',
      ],
    },
    {
      id: 'by-return-of-post',
      title: 'By Return of Post',
      chapter: 'The Shore',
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
      needs: [{ make: 'LEAF IS TELE' }, { make: 'SWIRL IS TELE' }],
      hints: [
        'If you go to the flag, nobody is left to finish FLAG IS WIN. Have it come to you.',
        'Only one IS is loose, and it can travel while it is part of a sentence.',
        'Make LEAF IS TELE, and break it while the flag is on your side. Then make SWIRL IS TELE with IS on the swirl.',
      ],
    },
    {
      id: 'word-on-the-wind',
      title: 'Word on the Wind',
      chapter: 'The Windy Hill',
      intro: 'SHIFT carries whatever is on it one cell each turn, the way that it points.',
      board: `
        MIAU  IS    YOU   pine  KITE    pine      .         .             pine
        pine  pine  WIND  pine  IS      pine      .         kite          .
        pine  pine  IS    pine  .       pine      pine      leaf          pine
        .     .     .     .     wind:up wind:left wind:left wind:left+WIN pine
        .     .     .     SHIFT .       pine      pine      pine          pine
        leaf  .     .     .     miau    pine      PINE      IS            STOP
      `,
      solution: 'LURULDUULR5UU',
      needs: [{ make: 'WIND IS SHIFT' }, { break: 'WIND IS SHIFT' }],
      hints: [
        'You cannot get behind WIN, but the wind is already under it.',
        'Make WIND IS SHIFT and let it deliver the word. Then break the sentence, and walk up the lane.',
      ],
    },
    {
      id: 'second-wind',
      title: 'Second Wind',
      chapter: 'The Windy Hill',
      intro: 'SHIFT carries whatever is on it, the way that it points.',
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
      needs: [{ make: 'FLAG IS WIN' }],
      hints: [
        'The wind drops you on the rose. If only it blew harder.',
        'Two rules can share one SHIFT, and then the wind carries you two cells.',
        'Make WIND IS SHIFT across as well as down. Send FLAG over first, then follow it.',
      ],
    },
    {
      id: 'a-change-in-the-weather',
      title: 'A Change in the Weather',
      chapter: 'The Windy Hill',
      intro:
        'UP, DOWN, LEFT and RIGHT turn a thing to head that way. It stays turned when the sentence is gone. SHIFT carries things that way.',
      board: `
        MIAU  IS    YOU   pine  .      IS    KITE  IS    WIN
        pine  wind  wind  wind  wind   wind  wind  wind  pine
        .     WIND  wind  wind  wind   wind  wind  wind  wind
        .     IS    .     .     .      .     .     leaf  pine
        .     .     UP    .     .      .     .     pine  PINE
        pine  .     miau  .     .      leaf  pine  pine  IS
        WIND  IS    SHIFT AND   DEFEAT pine  pine  pine  STOP
      `,
      solution: 'LURRL3UR3L3URDRU',
      needs: [{ make: 'WIND IS UP' }, { make: 'WIND IS KITE' }],
      hints: [
        'The word WIND must go right, and then up. The wind has to turn when the word is already on its way.',
        'A word can begin a sentence as it goes by.',
        'Stand IS and UP at the edge of the wind, in the column of the gap. Then push WIND in.',
      ],
    },
    {
      id: 'sheepish',
      title: 'Sheepish',
      chapter: 'The Windy Hill',
      intro: 'NOT denies the word after it. When two rules disagree, the one with NOT wins.',
      board: `
        MIAU  IS    YOU   pine  pine  pine       KITE  IS    WIN
        pine  .     .     .     .     pine       pine  .     pine
        .     miau  SHEEP .     .     sheep      .     .     .
        .     .     .     IS    .     sheep:left kite  .     .
        pine  .     .     .     .     sheep      .     .     leaf
        pine  pine  .     NOT   .     pine       pine  pine  pine
        SHEEP IS    STOP  pine  pine  pine       PINE  IS    STOP
      `,
      solution: 'URDRDRDLRDLRURRU',
      needs: [{ make: 'SHEEP IS NOT STOP' }],
      hints: [
        'SHEEP IS STOP cannot be broken, but it can be overruled. Where is there a STOP to borrow?',
        'Spell SHEEP IS NOT downwards, on top of the STOP in the bottom row.',
      ],
    },
    {
      id: 'forget-me-not',
      title: 'Forget-Me-Not',
      chapter: 'The Windy Hill',
      intro: 'At the start of a sentence, NOT and a noun mean every object except that one.',
      board: `
        MIAU  IS    YOU    pine  .        kite     .     KITE
        PINE  IS    STOP   pine  dog:left dog:left pine  IS
        pine  miau  .      .     .        pine     pine  WIN
        pine  .     DOG    .     .        pine     pine  AND
        pine  .     IS     .     .        .        .     FLOAT
        pine  .     NOT    .     pine     pine     pine  pine
        pine  pine  .      .     pine     .        .     sheep:left
        DOG   IS    DEFEAT pine  pine     .        leaf  .
      `,
      solution: 'DDRLUURDLDRRDDLULURRURUURU',
      needs: [{ make: 'NOT DOG IS FLOAT' }],
      hints: [
        'Getting past the dogs is not enough. The kite floats, and you do not.',
        'You have no MIAU to spare. But what are you not?',
        'Make NOT DOG IS FLOAT. Everything rises but the dogs.',
      ],
    },
    {
      id: 'never-say-never',
      title: 'Never Say Never',
      chapter: 'The Windy Hill',
      intro: 'Two NOTs undo each other.',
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
      needs: [{ make: 'DOG IS NOT DOG' }, { make: 'FLAG IS WIN' }],
      hints: [
        'The flag needs a second NOT, but the only loose one is keeping the dogs friendly.',
        'Be rid of the dogs for good, and NOT is free to travel. What is left of a dog that is not a dog?',
        'Fetch DOG and make DOG IS NOT DOG. Then make FLAG IS NOT NOT WIN.',
      ],
    },
    {
      id: 'read-it-through',
      title: 'Read It Through',
      chapter: 'The Windy Hill',
      intro:
        'TEXT means every word on the board. Words slide because of a rule that nobody writes down: TEXT IS PUSH.',
      board: `
        MIAU  IS    YOU   pine  pine  KITE  pine  .     sheep:left
        pine  .     .     .     pine  IS    pine  pine  .
        .     miau  .     WIN   .     .     pine  leaf  pine
        .     TEXT  .     .     pine  .     .     kite  .
        pine  .     IS    NOT   PUSH  pine  pine  .     leaf
        PINE  IS    STOP  pine  pine  .     pine  .     .
      `,
      solution: 'R3L3DRRURRDRR',
      needs: [{ make: 'TEXT IS NOT PUSH' }],
      hints: [
        'WIN has to stay in the gateway. Could you walk through a word?',
        'Finish KITE IS WIN while you can still push. Then make TEXT IS NOT PUSH.',
      ],
    },
    {
      id: 'brittle-words',
      title: 'Brittle Words',
      chapter: 'The Windy Hill',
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
      needs: [{ make: 'TEXT IS WEAK' }, { break: 'TEXT IS WEAK' }, { make: 'DOG IS WIN' }],
      hints: [
        'A word in a corner cannot be moved. Could it be broken?',
        'With TEXT IS WEAK, a word breaks when it is pushed against the edge, or on to anything at all.',
        'Crush DEFEAT, break TEXT IS WEAK, and bring WIN over the leaves to fill the gap.',
      ],
    },
    {
      id: 'the-top-of-the-hill',
      title: 'The Top of the Hill',
      chapter: 'The Windy Hill',
      intro: 'When two words share a cell, both are read.',
      board: `
        .     cloud cloud .     pine  KITE  pine      .     kite  .
        pine  pine  pine  pine  pine  IS    pine      pine  .     pine
        .     MIAU  IS    YOU   wind  .     wind:left pine  pine  pine
        .     .     .     .     .     .     .         .     pine  sheep:left
        pine  .     .     WIND  .     miau  WIN       .     pine  leaf
        pine  pine  pine  IS    pine  .     .         pine  pine  pine
        sheep .     pine  SHIFT pine  pine  pine      PINE  IS    STOP
      `,
      solution: 'LLRRDRUUL6URDDRR',
      needs: [{ break: 'WIND IS SHIFT' }, { make: 'KITE IS YOU' }, { make: 'KITE IS WIN' }],
      hints: [
        'Nobody can reach the kite, so it must be both YOU and WIN. There is only one gap.',
        'A word that comes second pushes the first away. What if neither came second?',
        'Stop the wind. Put WIN on one gust, and slide MIAU IS YOU along until YOU is on the other. Then start the wind again.',
      ],
    },
    {
      id: 'log-on',
      title: 'Log On',
      chapter: 'The Deep Wood',
      intro:
        'ON narrows a rule to the things that share a cell with something. It does not matter which got there first.',
      board: `
        FUNGI ON    LOG   IS    WIN   tree  pine
        tree  tree  .     .     .     leaf  tree
        LOG   IS    .     .     log   .     .
        tree  tree  PUSH  .     .     .     .
        leaf  .     miau  .     fungi .     leaf
        tree  .     .     tree  .     .     tree
        MIAU  IS    YOU   tree  TREE  IS    STOP
      `,
      solution: 'URUURDDLLURRDD',
      needs: [{ make: 'LOG IS PUSH' }, { break: 'LOG IS PUSH' }],
      hints: [
        'The fungi will not come to the log, but the log can go to them.',
        'The log rolls away as you step in. Break LOG IS PUSH once it is in place.',
      ],
    },
    {
      id: 'leverage',
      title: 'Leverage',
      chapter: 'The Deep Wood',
      board: `
        tree  .     .      LOG   IS    PUSH  tree  NUT   IS    WIN
        .     .     .      .     .     .     tree  pine  tree  tree
        .     FUNGI ON     .     tree  .     tree  tree  .     nut
        .     .     .      log   .     fungi .     .     .     leaf
        tree  miau  .      .     tree  leaf  tree  tree  leaf  tree
        MIAU  IS    YOU    tree  pine  tree  pine  owl   tree  pine
        FUNGI IS    DEFEAT leaf  .     .     leaf  TREE  IS    STOP
      `,
      solution: 'U3DDR3LLUUR3DDR4U',
      needs: [{ make: 'FUNGI ON LOG IS PUSH' }],
      hints: [
        'A log under the fungi does not make them safe. But two words in front of LOG IS PUSH would change what it is about.',
        'Put the log in place first, then make FUNGI ON LOG IS PUSH.',
        'The fungi leave the log at the first shove, so you get only one. Make it from above.',
      ],
    },
    {
      id: 'all-aboard',
      title: 'All Aboard',
      chapter: 'The Deep Wood',
      intro: 'NOT ON holds wherever ON does not.',
      board: `
        .     .     MIAU  IS    YOU   tree  TREE  IS    STOP
        .     ON    IS    tree  tree  water water water tree
        .     .     YOU   tree  water water water leaf  nut
        .     .     .     log   .     water water .     fungi
        leaf  miau  .     .     tree  water water water water
        .     LOG   IS    PUSH  tree  tree  water water tree
        .     .     tree  tree  pine  tree  NUT   IS    WIN
        tree  tree  pine  WATER NOT   ON    LOG   IS    DEFEAT
      `,
      solution: 'LDDRUURULDLU3DRUDDR7U',
      needs: [{ make: 'LOG ON MIAU IS YOU' }],
      hints: [
        'One log is only one stepping stone, unless it comes along with you.',
        'MIAU IS YOU is written twice, so one copy can be spared. When you are on the log, the log is on you.',
        'Make LOG ON MIAU IS YOU along the top, and step aboard.',
      ],
    },
    {
      id: 'queen-bee',
      title: 'Queen Bee',
      chapter: 'The Deep Wood',
      intro:
        'NEAR asks for something in the same cell, or in one of the eight around it. A bee is not near itself.',
      board: `
        BEE   .     BEE   IS    DEFEAT   tree     NUT      IS    WIN
        .     NEAR  .     tree  tree     tree     tree     pine  tree
        .     miau  .     tree  .        leaf     .        tree  fungi
        leaf  .     log   .     bee:left tree     bee:left nut   .
        tree  .     .     .     .        bee:left tree     .     leaf
        MIAU  IS    YOU   tree  tree     tree     pine     tree  tree
        LOG   IS    PUSH  AND   SINK     leaf     TREE     IS    STOP
      `,
      solution: 'URDDLDR3UURRDR',
      needs: [{ make: 'BEE NEAR BEE IS DEFEAT' }],
      hints: [
        'Under BEE NEAR BEE IS DEFEAT, a bee with no neighbour is harmless. Corners count.',
        'You have one log. Sink the bee that keeps both of the others company.',
      ],
    },
    {
      id: 'old-chestnut',
      title: 'Old Chestnut',
      chapter: 'The Deep Wood',
      board: `
        LOG   NEAR  FIRE  IS    FIRE  IS    DEFEAT leaf  pine  pine
        tree  tree  .     .     tree  tree  leaf   TREE  IS    STOP
        LOG   IS    PUSH  .     .     .     tree   pine  owl   tree
        tree  tree  PULL  .     log   .     tree   fire  tree  leaf
        tree  leaf  .     miau  .     .     .      .     .     nut
        pine  tree  tree  tree  tree  tree  tree   log   log   tree
        MIAU  IS    YOU   leaf  fungi NUT   NEAR   FIRE  IS    WIN
      `,
      solution: 'UURDLDLUR3DR4',
      needs: [{ make: 'LOG IS PULL' }],
      hints: [
        'A log at the mouth of the path carries the fire to the others, and they roast the nut. But which side of it are you on?',
        'The log must arrive after you do.',
        'Push the log down into line with the path. Then make LOG IS PULL, and tow it in.',
      ],
    },
    {
      id: 'hold-the-door',
      title: 'Hold the Door',
      chapter: 'The Deep Wood',
      board: `
        PINE  NOT       NEAR  MIAU  IS    STOP  tree  BEE   IS       DEFEAT
        tree  tree      .     .     tree  tree  BEE   tree  fungi    NUT
        .     .         FLOAT .     tree  tree  IS    tree  tree     IS
        .     hare:left .     .     pine  pine  .     pine  .        WIN
        leaf  .         .     .     tree  tree  tree  .     tree     nut
        tree  miau      .     MOVE  .     .     leaf  .     bee:left bee:left
        tree  HARE      IS    .     tree  tree  tree  tree  tree     tree
        MIAU  IS        YOU   tree  leaf  fungi leaf  TREE  IS       STOP
      `,
      solution: 'RURDDU4LDRDRRLLDDR6U',
      needs: [{ make: 'HARE IS MOVE' }, { make: 'BEE IS FLOAT' }],
      hints: [
        'The pines give way only while you are near them. When you push a word at one, you are two cells off.',
        'One of you must push, and the other must hold the pines open.',
        'Put FLOAT in the hare’s row and make HARE IS MOVE. Then go and stand in the pines, and wait.',
      ],
    },
    {
      id: 'peace-and-quiet',
      title: 'Peace and Quiet',
      chapter: 'The Deep Wood',
      intro: 'A thing is LONELY when it has a cell to itself. Even a leaf is company.',
      board: `
        LONELY MIAU  IS    WIN       tree      tree  pine
        tree   leaf  leaf  leaf      leaf      tree  tree
        tree   tree  leaf  leaf      leaf      leaf  fungi
        LEAF   IS    leaf  leaf+PUSH leaf+miau tree  tree
        tree   tree  leaf  leaf      leaf      leaf  tree
        MIAU   IS    YOU   tree      TREE      IS    STOP
      `,
      solution: 'DLURULULDR',
      needs: [{ make: 'LEAF IS PUSH' }],
      hints: [
        'You could sweep a cell bare, if the leaves had somewhere to go.',
        'There is no leaf under the fungi. Finish LEAF IS PUSH so that you end up in their row.',
      ],
    },
    {
      id: 'safety-catch',
      title: 'Safety Catch',
      chapter: 'The Deep Wood',
      board: `
        MIAU  IS     YOU   tree     tree  BELL  IS    BONUS pine
        tree  .      .     tree+owl .     bell  tree  pine  NUT
        .     .      .     TREE     IS    STOP  tree  leaf  IS
        .     LONELY .     LOG      IS    PUSH  tree  tree  WIN
        .     .      .     LOG      IS    SINK  tree  leaf  tree
        .     .      .     tree     tree  tree  tree  .     tree
        miau  log    .     leaf     leaf  fungi .     nut   tree
        tree  tree   tree  tree     tree  tree  FUNGI IS    DEFEAT
      `,
      solution: 'U4RDLDRDLDR4LLUUDDR5',
      needs: [{ make: 'LONELY LOG IS SINK' }, { break: 'LONELY LOG IS SINK' }],
      discoveries: [{ moves: 'U3RDRULUUR4' }],
      hints: [
        'The log would sink the fungi, but it meets a leaf first.',
        'A log that is touching something is not LONELY. So when would LONELY LOG IS SINK sink anything?',
        'Put LONELY in front of LOG IS SINK, and push the log on to the fungi. Then go back and push LONELY away.',
      ],
    },
    {
      id: 'not-myself-today',
      title: 'Not Myself Today',
      chapter: 'The Deep Wood',
      board: `
        WIND  IS     SHIFT tree  WIND  AND   BEE   IS    DEFEAT
        tree  .      .     wind  wind  wind  .     .     tree
        .     log    .     tree  tree  tree  .     .     .
        .     .      .     .     bee   .     .     .     nut
        .     LONELY .     tree  MIAU  tree  .     .     tree
        miau  .      .     tree  IS    tree  NUT   IS    WIN
        LOG   IS     PUSH  tree  YOU   pine  TREE  IS    STOP
      `,
      solution: 'RULUURURDLLDR3LUURWWDDLR3',
      needs: [{ make: 'LONELY MIAU IS YOU' }, { break: 'LONELY MIAU IS YOU' }],
      hints: [
        'DEFEAT harms only what is YOU. Under LONELY MIAU IS YOU, what are you while the wind carries you?',
        'The nut is company too, so LONELY has to go again once you are across. You cannot step on the bee to move it.',
        'Push the log through the bee’s gap with LONELY behind it. Ride the wind, and push the log back.',
      ],
    },
    {
      id: 'backstop',
      title: 'Backstop',
      chapter: 'The Deep Wood',
      intro:
        'The clearing of Hold the Door, with one word fewer. NEAR means in the same cell, or one of the eight around it.',
      board: `
        PINE  NEAR      MIAU  IS    STOP  tree  tree  BEE   IS       DEFEAT
        tree  tree      .     .     tree  tree  BEE   tree  fungi    NUT
        .     .         FLOAT .     tree  tree  IS    tree  tree     IS
        .     hare:left .     .     pine  pine  .     pine  .        WIN
        leaf  .         .     .     tree  tree  tree  .     tree     nut
        tree  miau      .     MOVE  .     .     leaf  .     bee:left bee:left
        tree  HARE      IS    .     tree  tree  tree  tree  tree     tree
        MIAU  IS        YOU   tree  leaf  fungi leaf  TREE  IS       STOP
      `,
      solution: 'U3RURDLDRDDR4UWWDRRU',
      needs: [{ make: 'HARE IS MOVE' }, { make: 'BEE IS FLOAT' }],
      hints: [
        'Now the pines stop nothing while you are away. That gets FLOAT in, but what would keep it there?',
        'You can make one pine solid, and leave the others open.',
        'Put FLOAT in the hare’s row before you make HARE IS MOVE. Then hurry to the nook below the last pine, and wait for the hare to turn back.',
      ],
    },
    {
      id: 'cake-behind-you',
      title: 'Cake Behind You',
      chapter: 'The Parade',
      intro:
        'FACING asks what is in the one cell straight ahead. A thing that is pushed turns to look the way it went.',
      board: `
        CAT   FACING CAKE  IS    WIN      fence MIAU  IS    YOU
        fence fence  .     .     .        .     .     fence fence
        CAT   IS     PUSH  .     .        .     .     .     tulip
        fence fence  .     .     cat:left cake  .     miau  .
        house fence  daisy .     .        .     FENCE IS    STOP
      `,
      solution: 'L3DLLURLURRD',
      needs: [{ break: 'CAT IS PUSH' }],
      hints: [
        'The cat is in the right place, but it is looking the wrong way.',
        'Push it away from the cake and then back again. Break CAT IS PUSH before you step on it.',
      ],
    },
    {
      id: 'eye-contact',
      title: 'Eye Contact',
      chapter: 'The Parade',
      board: `
        house fence  CAT   FACING   .     IS    WIN   fence house
        CAT   FACING CAKE  IS       .     fence MIAU  IS    YOU
        fence fence  .     fence    .     .     fence fence fence
        CAT   IS     PUSH  .        MIAU  .     paw   paw   cat:left
        fence fence  .     cat:left .     cake  fence fence fence
        tulip fence  .     .        miau  fence fence bell  cat:left
        FENCE IS     STOP  fence    fence fence BELL  IS    BONUS
      `,
      solution: 'LLURLURDRU3RRDRDRR',
      needs: [{ make: 'CAT FACING CAKE IS MIAU' }, { make: 'CAT FACING MIAU IS WIN' }],
      discoveries: [{ moves: 'LLUURDRRULLL' }],
      hints: [
        'Once you step on a cat, it is no longer looking at you.',
        'One MIAU must be looked at while another touches the cat. The word MIAU passes through a second sentence on its way up.',
        'Push the near cat to look at the cake, and break CAT IS PUSH. Then push MIAU to the top, and go down the alley in single file.',
      ],
    },
    {
      id: 'pantomime-horse',
      title: 'Pantomime Horse',
      chapter: 'The Parade',
      board: `
        CAT   FACING   CAT      IS       MOVE  daisy CAT   IS    PUSH  daisy house
        house daisy    fence    fence    fence fence house daisy daisy fence CAT
        fence fence    fence    .        .     fence fence fence fence fence IS
        .     cat:left .        cat:left .     tulip tulip tulip tulip WIN   .
        miau  .        cat:left .        .     fence fence fence fence fence fence
        fence .        .        .        .     fence daisy house TULIP IS    DEFEAT
        MIAU  IS       YOU      fence    fence fence daisy daisy FENCE IS    STOP
      `,
      solution: 'R3DRUL4UR4W4',
      needs: [{ make: 'CAT IS WIN' }],
      hints: [
        'You cannot step on a cat that is PUSH. But a walking cat can step on you.',
        'At the far end, the back cat turns round and stops, because it has no cat in front of it. What if it had?',
        'Line up all three cats before you set them off. Two will come back, so wait in their row.',
      ],
    },
    {
      id: 'sitting-on-the-fence',
      title: 'Sitting on the Fence',
      chapter: 'The Parade',
      intro:
        'A thing runs one step from what it FEARs in the next cell, if it can. Between two frights, it goes straight on if that way is clear, or else takes another way out.',
      board: `
        CAT   FEAR  .     fence fence          CAT   IS    WIN
        .     .     .     .     fence          .     .     tulip
        .     .     MIAU  .     fence+cat:left .     .     .
        .     miau  .     .     fence          .     .     .
        tulip .     .     .     paw            paw   .     daisy
        MIAU  IS    YOU   fence fence          FENCE IS    STOP
      `,
      solution: 'RUURD3RRU3',
      needs: [{ make: 'CAT FEAR MIAU' }],
      hints: [
        'You cannot climb the fence, but the cat could jump down.',
        'Make CAT FEAR MIAU and walk up to the cat. You can catch it once it has nowhere to run.',
      ],
    },
    {
      id: 'wallflower',
      title: 'Wallflower',
      chapter: 'The Parade',
      intro: 'FACING asks what is in the one cell straight ahead.',
      board: `
        CAT   FACING CAKE     IS    WIN   fence MIAU     IS    YOU
        house fence  .        .     .     .     cat:left .     fence
        fence miau   dog:left .     .     .     .        .     fence
        fence fence  .        .     cake  .     .        .     fence
        tulip fence  fence    .     .     .     DOG      IS    PUSH
        daisy fence  CAT      FEAR  MIAU  AND   .        fence fence
        FENCE AND    CAKE     IS    STOP  fence fence    tulip house
      `,
      solution: 'RDRUR3DDURUUL3D',
      needs: [{ make: 'CAT FEAR DOG' }],
      hints: [
        'To send the cat down, you would have to stand above it. Is there another way to leave it no choice?',
        'A cat with a fright on its left and another on its right runs sideways.',
        'Push the dog into the top row, just left of the cake’s column. Then make the cat fear it, and chase the cat towards it.',
      ],
    },
    {
      id: 'leap-of-fright',
      title: 'Leap of Fright',
      chapter: 'The Parade',
      board: `
        .     FEAR  .     fence fence fence    DOG   IS    DEFEAT
        .     .     .     .     .     fence    FENCE IS    STOP
        .     MIAU  .     fence .     dog:left fence fence fence
        .     DOG   .     fence .     dog:left paw   paw   cake
        daisy miau  .     .     .     dog:left fence fence fence
        MIAU  IS    YOU   fence fence fence    CAKE  IS    WIN
      `,
      solution: 'ULURDRUULDLUR4DDR3',
      needs: [{ make: 'MIAU FEAR DOG' }],
      hints: [
        'A frightened dog ends up on the cake. Who else could be frightened?',
        'A fright gives you a second step in the same turn, and DEFEAT only counts where you end up.',
        'Make MIAU FEAR DOG, and come down the alley with the fence at your back. Step on the middle dog: between the other two, you bolt straight on.',
      ],
    },
    {
      id: 'here-kitty',
      title: 'Here, Kitty',
      chapter: 'The Parade',
      intro:
        'FOLLOW turns a thing towards the nearest of what it follows, but does not move it. It turns sideways if the gap is wider than it is tall, and otherwise up or down.',
      board: `
        CAT   IS     WIN   fence fence CAT   IS    MOVE
        CAT   FOLLOW .     fence fence .     .     cat:left
        fence .      .     .     fence .     .     .
        .     MIAU   .     .     fence .     .     .
        .     miau   .     .     tulip .     .     daisy
        daisy .      .     .     fence TULIP IS    DEFEAT
        MIAU  IS     YOU   fence house FENCE IS    STOP
      `,
      solution: 'LURDRUURD3RLUR',
      needs: [{ make: 'CAT FOLLOW MIAU' }],
      hints: [
        'You cannot cross the tulip, but the cat can.',
        'Make CAT FOLLOW MIAU. Stand lower than the gap to draw the cat down, then level with the gap to call it through.',
      ],
    },
    {
      id: 'drum-major',
      title: 'Drum Major',
      chapter: 'The Parade',
      board: `
        MIAU  IS    YOU    fence CAT   FOLLOW MIAU  AND      .
        FLAG  fence house  daisy fence fence  .     DRUM     .
        IS    fence fence  fence fence .      .     drum     .
        .     WIN   tulip  tulip tulip .      .     cat:left .
        fence fence fence  fence fence flag   .     miau     MOVE
        TULIP IS    DEFEAT daisy fence fence  CAT   IS       .
        FENCE IS    STOP   house DRUM  IS     PUSH  fence    fence
      `,
      solution: 'LU3RDRUD3ULRDL3',
      needs: [{ make: 'CAT FOLLOW DRUM' }, { make: 'CAT IS MOVE' }],
      hints: [
        'The cat will never go far from you, unless something else is nearer.',
        'What happens when a cat walks up to a drum that is PUSH?',
        'Put the drum between the cat and the tulips. Make the cat follow it, and only then make CAT IS MOVE.',
      ],
    },
    {
      id: 'absent-minded',
      title: 'Absent-Minded',
      chapter: 'The Parade',
      board: `
        .        FOLLOW PAW   AND       IS        MOVE     fence house    tulip
        MIAU     IS     YOU   fence     fence     fence    CAKE  IS       WIN
        paw+miau .      .     .         .         .        fence cat:left cat:left
        paw      tulip  .     .         MIAU      .        fence daisy    house
        paw      fence  .     fence     fence     fence    fence fence    fence
        paw      paw    paw   paw+tulip paw+tulip paw+cake .     IS       YOU
        FENCE    IS     STOP  fence     fence     fence    TULIP IS       DEFEAT
      `,
      solution: 'R5DLLULDDUULLUW9',
      needs: [{ make: 'MIAU FOLLOW PAW' }, { break: 'MIAU IS YOU' }],
      hints: [
        'The tulips only hurt what is YOU. But only what is YOU can win.',
        'There is an IS YOU beyond the cake, and you can push a word in your sleep.',
        'Leave the spare MIAU on the paw prints in front of the tulips. Then push the other MIAU up, and wait.',
      ],
    },
    {
      id: 'merry-go-round',
      title: 'Merry-Go-Round',
      chapter: 'The Parade',
      intro:
        'What is REVERSE goes the opposite way, whether it walks, runs or rides. A push is not reversed.',
      board: `
        MIAU  IS    YOU     fence WIND             IS                 SHIFT              AND   DEFEAT
        .     IS    REVERSE fence fence            fence              fence              fence house
        .     .     fence   .     wind             wind+cat:left      wind:down          fence tulip
        .     WIND  .       .     wind:up+cat:left drum               wind:down+cat:left fence daisy
        .     CAT   .       fence wind:up          wind:left+cat:left wind:left          fence tulip
        .     .     miau    fence fence            fence              fence              fence daisy
        FENCE IS    STOP    fence daisy            house              CAT                IS    WIN
      `,
      solution: 'ULDLU3DR3U',
      needs: [{ make: 'CAT IS REVERSE' }],
      hints: [
        'REVERSE acts on whatever is moving, and the wind stays where it is.',
        'Make CAT IS REVERSE. A cat that rides backwards misses the corner.',
      ],
    },
    {
      id: 'emergency-brake',
      title: 'Emergency Brake',
      chapter: 'The Parade',
      board: `
        house fence TULIP  CAT   fence daisy house   daisy fence    CAT
        fence fence IS     IS    fence fence fence   fence fence    IS
        .     .     .      .     tulip tulip .       FLOAT cat:left .
        fence fence fence  fence fence fence REVERSE .     .        MOVE
        CAKE  IS    WIN    cake  tulip tulip .       miau  .        .
        MIAU  IS    YOU    fence fence fence fence   fence fence    fence
        TULIP IS    DEFEAT daisy house daisy daisy   FENCE IS       STOP
      `,
      solution: 'RUULLRDDLURRDRUDL6',
      needs: [{ make: 'CAT IS REVERSE' }, { make: 'TULIP IS FLOAT' }],
      hints: [
        'The cat pushes FLOAT too far. What could turn it back at the right moment?',
        'The cat can push two words at once, and there are two gaps side by side.',
        'Line up FLOAT, then REVERSE, then the cat, before you make CAT IS MOVE. Cross the tulips before it comes back.',
      ],
    },
    {
      id: 'make-up-your-mind',
      title: 'Make Up Your Mind',
      chapter: 'The Parade',
      intro: 'A thing runs one step from what it FEARs in the next cell.',
      board: `
        CAT      IS    .       AND     .     fence CAT   FEAR  MIAU
        fence    fence .       .       .     .     .     door  cake
        cat:left .     REVERSE .       PUSH  .     fence fence fence
        fence    fence .       REVERSE .     fence fence house tulip
        house    fence .       miau    .     fence CAKE  IS    WIN
        MIAU     IS    YOU     fence   fence fence CAT   IS    OPEN
        FENCE    AND   DOOR    IS      STOP  daisy DOOR  IS    SHUT
      `,
      solution: 'ULUUDLRRDRUULR5',
      needs: [{ make: 'CAT IS REVERSE' }],
      hints: [
        'A frightened cat only backs further into its nook. What if it ran the opposite way?',
        'A cat that clings to you will never reach the door before you do. What is the reverse of a reverse?',
        'Use one REVERSE and collect the cat. Then add the second, step away from the door, and chase the cat into it.',
      ],
    },
    {
      id: 'the-grand-parade',
      title: 'The Grand Parade',
      chapter: 'The Parade',
      intro:
        'MIAU is watching this one. You are the parade, or most of it. FOLLOW turns a thing towards the nearest of what it follows.',
      board: `
        CAT    FACING CAT   IS       YOU      fence    CAT      IS    PUSH      AND          PULL
        house  daisy  tulip fence    fence    fence    fence    fence fence     daisy        house
        fence  fence  daisy fence    cake     .        .        fence miau:left fence        fence
        CAT    fence  house fence    fence    fence    .        fence daisy     fence        CAKE
        FOLLOW fence  fence fence    fence    fence    .        fence fence     fence        IS
        .      CAT    .     cat:left cat:left cat:left cat:left .     .         WIN+dog:left .
        fence  fence  fence fence    fence    fence    fence    fence fence     fence        fence
        FENCE  IS     STOP  daisy    house    tulip    house    daisy DOG       IS           DEFEAT
      `,
      solution: 'R3L5RRURURULUL',
      needs: [{ make: 'CAT FOLLOW CAT' }, { make: 'CAKE IS WIN' }],
      hints: [
        'Each corner leaves one cat behind, so you need all four. Which of them is not YOU?',
        'The leader is safe from the dog until CAT FOLLOW CAT makes it look round. Fetch WIN first.',
        'At a corner, send one cat in. Bring the next one up behind it, and they will look at each other and carry on.',
      ],
    },
    {
      id: 'fire-curtain',
      title: 'Fire Curtain',
      chapter: 'The Snowy Pass',
      intro: 'What is FALL drops straight down until something STOP or PUSH holds it up.',
      board: `
        MIAU  IS    YOU   pine  fire  pine  FISH  IS    WIN
        pine  .     .     .     fire  fire  pine  pine  pine
        .     .     .     .     fire  fire  .     .     pine
        .     miau  FIRE  .     fire  fire  paw   fish  .
        pine  .     .     .     fire  fire  .     .     .
        pine  IS    pine  pine  .     .     pine  pine  pine
        pine  FALL  PINE  IS    STOP  pine  FIRE  IS    DEFEAT
      `,
      solution: 'URDRDLR5U',
      needs: [{ make: 'FIRE IS FALL' }],
      hints: [
        'What is holding all that fire up?',
        'Make FIRE IS FALL. The whole wall fits in the dip below it.',
      ],
    },
    {
      id: 'a-head-for-heights',
      title: 'A Head for Heights',
      chapter: 'The Snowy Pass',
      board: `
        MIAU  IS    YOU   .     spark .     TEXT  IS    FALL
        rock  rock  rock  rock  rock  rock  rock  rock  rock
        rock  .     miau  .     STAR  .     IS    WIN   rock
        .     .     .     .     rock  star  rock  rock  rock
        .     .     STOP  .     .     .     .     .     paw
        .     .     MIAU  IS    .     .     .     .     .
        rock  rock  rock  rock  rock  rock  ROCK  IS    STOP
      `,
      solution: 'DLDRRLLDRRU3RLD3RRUU',
      needs: [{ make: 'MIAU IS STOP' }, { make: 'STAR IS WIN' }],
      hints: [
        'Something must hold STAR up, and the spare words do not stack high enough.',
        'Words fall straight through you. They would not if you were STOP.',
        'Make MIAU IS STOP, and drop STAR on to it. Push the sentence out from under STAR, and lift the word on your head.',
      ],
    },
    {
      id: 'the-crevasse',
      title: 'The Crevasse',
      chapter: 'The Snowy Pass',
      intro: 'A falling thing touches nothing until it lands.',
      board: `
        MIAU  IS    YOU    AND   FALL  rock  .     .     .     .     .
        pine  rock  SLED   rock  rock  .     .     .     .     .     pine
        rock  rock  IS     rock  .     .     .     .     .     .     rock
        .     .     .      FLOAT PULL  WIN   .     miau  .     .     rock
        rock  rock  rock   rock  rock  rock  rock  rock  .     .     rock
        ROCK  IS    STOP   .     .     .     pine  rock  .     .     rock
        FIRE  IS    DEFEAT .     goat  .     .     rock  sled  .     rock
        pine  .     .      paw   paw   .     pine  rock  fire  fire  rock
      `,
      solution: 'L3R4U3L5R',
      needs: [{ make: 'SLED IS PULL' }, { make: 'SLED IS WIN' }],
      hints: [
        'You fall straight through a sled that is only WIN. It must be on firm ground first.',
        'A PULL sled will bear your weight. What does it do if you step up?',
        'Stop at SLED IS PULL and jump on. Climb until the sled is level with the words, step off, and tow it in.',
      ],
    },
    {
      id: 'like-rabbits',
      title: 'Like Rabbits',
      chapter: 'The Snowy Pass',
      intro:
        'What is MORE copies itself into the four cells beside it on every turn. It cannot spread into words, or anything else that is PUSH or STOP.',
      board: `
        MIAU  IS    YOU    pine  pine  pine  HARE  IS    WIN
        pine  .     .      .     .     pine  pine  pine  pine
        .     miau  MORE   .     .     .     pine  .     pine
        .     HARE  IS     .     .     pine  pine  hare  pine
        pine  pine  pine   fire  pine  pine  .     .     pine
        .     paw   pine   fire  fire  fire  .     pine  .
        FIRE  IS    DEFEAT pine  pine  pine  PINE  IS    STOP
      `,
      solution: 'RURDRDLW4',
      needs: [{ make: 'HARE IS MORE' }],
      hints: [
        'Any hare will do, and hares do not mind the fire.',
        'Make HARE IS MORE. If a word is blocking the burrow, slide the whole sentence along.',
      ],
    },
    {
      id: 'snowed-in',
      title: 'Snowed In',
      chapter: 'The Snowy Pass',
      board: `
        SNOW  AND   SLED  IS    PUSH  pine  .     pine  MIAU   IS    YOU
        IS    .     .     .     .     pine  pine  .     paw    pine  FISH
        .     .     MORE  snow  .     pine  FIRE  IS    DEFEAT pine  IS
        pine  .     .     sled  .     .     fire  fire  fire   WIN   .
        pine  miau  .     .     .     pine  PINE  IS    STOP   pine  pine
        .     pine  pine  .     fish  pine  .     paw   paw    .     hare
      `,
      solution: 'UURURRDLLDRLULRRDRDD',
      needs: [{ make: 'SNOW IS MORE' }, { make: 'FISH IS WIN' }],
      hints: [
        'A tunnel full of snow would pass a push along to WIN. A room full of snow is another matter.',
        'Snow cannot spread past the sled.',
        'Push the snow into the tunnel, and cork it with the sled. Then make SNOW IS MORE, and push the cork.',
      ],
    },
    {
      id: 'carbon-copy',
      title: 'Carbon Copy',
      chapter: 'The Snowy Pass',
      board: `
        MIAU  IS    YOU   pine  pine  pine  pine  pine  PINE  IS    STOP
        pine  .     .     .     .     .     .     fish  .     .     .
        miau  .     TEXT  ON    ICE   .     IS    MORE  ice   .     .
        pine  pine  pine  pine  pine  pine  pine  pine  ice   pine  pine
        .     paw   .     .     pine  pine  ice   ice   ice   pine  .
        goat  .     paw   .     pine  FISH  .     WIN   pine  pine  .
      `,
      solution: 'RUR4DRRLLUL4DR3DUR3',
      needs: [{ make: 'TEXT ON ICE IS MORE' }],
      hints: [
        'The first word to be copied fills the whole stream. Which word does FISH need?',
        'IS must be on the ice and in the sentence at once. MORE can cross safely while the sentence is broken.',
        'Step into the gap, and push IS on to the ice. Then go back and close up the sentence.',
      ],
    },
    {
      id: 'fresh-tracks',
      title: 'Fresh Tracks',
      chapter: 'The Snowy Pass',
      intro: 'MAKE takes the place of IS. On every turn, the maker leaves a new thing in its own cell.',
      board: `
        MIAU  .     SNOW  IS    PUSH  pine  FISH  IS    WIN
        IS    .     .     .     pine  pine  pine  pine  pine
        YOU   MAKE  .     .     water water fish  .     pine
        pine  .     miau  .     pine  pine  pine  pine  pine
        PINE  IS    STOP  pine  .     paw   WATER IS    SINK
      `,
      solution: 'LUURRDLRRLR3',
      needs: [{ make: 'MIAU MAKE SNOW' }],
      hints: [
        'One word will not fill two cells of water. What else could you push in?',
        'Make MIAU MAKE SNOW. Step back from the water, and push in what you left behind.',
      ],
    },
    {
      id: 'watered-down',
      title: 'Watered Down',
      chapter: 'The Snowy Pass',
      board: `
        pine  .     .     .     pine  water water MILK  IS    WIN
        GOAT  .     MAKE  .     .     water water water water pine
        pine  .     .     MILK  .     water water water .     .
        WATER .     .     .     miau  water water water goat  .
        IS    .     .     .     pine  water water water water pine
        SINK  BELL  IS    BONUS pine  pine  pine  pine  pine  pine
        PINE  IS    STOP  pine  bell  .     pine  MIAU  IS    YOU
      `,
      solution: 'LURULULDULDDURDR6D',
      needs: [{ make: 'GOAT MAKE MILK' }, { make: 'WATER MAKE MILK' }],
      discoveries: [{ moves: 'LURULULDULDDURDLDURRDLR6' }],
      hints: [
        'The goat can make the milk, but two words will not bridge the lake.',
        'You need something to sink in every cell of water. Who is already there?',
        'Make GOAT MAKE MILK, and then WATER MAKE MILK. The lake sinks its own milk, and goes with it.',
      ],
    },
    {
      id: 'self-starter',
      title: 'Self-Starter',
      chapter: 'The Snowy Pass',
      intro: 'A new thing heads the same way as its maker.',
      board: `
        MIAU  IS    YOU   pine  .     pine  pine  .     FISH
        pine  .     .     .     pine  pine  pine  pine  IS
        .     ICE   .     .     pine  ice   WIN   .     .
        .     .     .     miau  .     pine  pine  pine  pine
        .     MAKE  .     .     .     fish  pine  paw   .
        pine  SLED  .     .     pine  pine  .     paw   hare
        .     pine  pine  IS    pine  .     .     .     pine
        .     .     pine  SHIFT pine  pine  PINE  IS    STOP
      `,
      solution: 'LUULDLDRLDRURDUURDDRR',
      needs: [{ make: 'ICE MAKE SLED' }, { make: 'SLED MAKE ICE' }],
      hints: [
        'The ice can make a sled and start it off, but the sled stops where the ice does.',
        'The sled needs fresh ice beneath it wherever it goes.',
        'Make ICE MAKE SLED. Then make SLED MAKE ICE, with the same ICE above IS SHIFT.',
      ],
    },
    {
      id: 'fire-eater',
      title: 'Fire-Eater',
      chapter: 'The Snowy Pass',
      intro: 'EAT takes the place of IS. An eater walks straight into what it EATs, and swallows it.',
      board: `
        pine  .     .     FISH  IS    WIN    pine  MIAU  IS    YOU
        .     miau  .     .     .     pine   fire  fire  fire  pine
        .     MIAU  .     .     .     fire   fire  fish  fire  pine
        .     .     EAT   .     .     fire   fire  fire  fire  pine
        pine  .     .     FIRE  IS    DEFEAT pine  PINE  IS    STOP
      `,
      solution: 'DDURDRRUR3',
      needs: [{ make: 'MIAU EAT FIRE' }],
      hints: [
        'It is not the fish that you need to eat.',
        'Put MIAU EAT in front of FIRE. What you have swallowed cannot hurt you.',
      ],
    },
    {
      id: 'snowball-effect',
      title: 'Snowball Effect',
      chapter: 'The Snowy Pass',
      board: `
        MIAU  .     .     .     pine  pine  pine  FISH  IS    WIN
        IS    EAT   .     .     .     pine  .     .     pine  pine
        YOU   .     SNOW  .     .     snow  snow  snow  pine  .
        pine  .     miau  .     .     pine  pine  water pine  paw
        SNOW  .     .     .     pine  pine  .     fish  .     pine
        IS    pine  pine  pine  pine  .     pine  pine  pine  pine
        PUSH  .     WATER IS    SINK  .     .     PINE  IS    STOP
      `,
      solution: 'RUULDDU3LD3R3URRURD3',
      needs: [{ make: 'SNOW EAT SNOW' }],
      hints: [
        'You need one piece of snow for the water, and you cannot push what you eat.',
        'A thing that is pushed can eat as it goes, and be left over at the end.',
        'Make SNOW EAT SNOW. Push the first piece through the others, then go round it.',
      ],
    },
    {
      id: 'second-helpings',
      title: 'Second Helpings',
      chapter: 'The Snowy Pass',
      board: `
        pine  pine  .     .     .     pine  PINE  IS    STOP
        pine  .     .     EAT   .     .     pine  pine  pine
        MIAU  .     .     .     CAKE  .     .     .     pine
        IS    .     .     HAS   .     miau  paw   cake  .
        YOU   pine  CAKE  IS    WIN   AND   STOP  pine  pine
      `,
      solution: 'LLULUURDRRDLLR4D',
      needs: [{ make: 'MIAU EAT CAKE' }, { make: 'CAKE HAS CAKE' }],
      hints: [
        'Eating gets you past STOP, but leaves nothing to win with.',
        'What is eaten leaves behind what it HAS, right where you are standing.',
        'Let one CAKE end MIAU EAT CAKE and begin CAKE HAS CAKE.',
      ],
    },
    {
      id: 'quiet-as-a-mouse',
      title: 'Quiet as a Mouse',
      chapter: 'The Clock Tower',
      intro: 'What is STILL cannot move or be moved, though it can still turn.',
      board: `
        MOUSE FEAR  MIAU  wall  clock wall       MOUSE IS    WIN
        wall  wall  wall  wall  wall  bolt       bolt  wall  wall
        MOUSE IS    .     .     .     bolt       bolt  bolt  wall
        wall  .     STILL .     .     bolt+mouse paw   bolt  wall
        wall  .     .     miau  .     .          .     wall  cog
        wall  wall  wall  wall  wall  wall       WALL  IS    STOP
        MIAU  IS    YOU   .     cog   .          BOLT  IS    DEFEAT
      `,
      solution: 'RUDLLURRDRRU',
      needs: [{ make: 'MOUSE IS STILL' }],
      hints: [
        'A STILL mouse cannot run away. But could you reach it where it stands?',
        'Scare the mouse on to the paw prints first. Then make MOUSE IS STILL.',
      ],
    },
    {
      id: 'look-but-dont-touch',
      title: 'Look but Don’t Touch',
      chapter: 'The Clock Tower',
      board: `
        MIAU  FACING FISH  IS    WIN       wall  MIAU  IS    YOU
        wall  wall   wall  wall  wall      wall  wall  .     cog
        bolt  .      .     wall  bolt+fish wall  wall  wall  wall
        miau  .      MIAU  .     .         .     .     IS    STILL
        .     .      .     wall  wall      wall  wall  wall  wall
        .     FISH   .     wall  .         clock WALL  IS    STOP
        wall  .      .     wall  .         .     BOLT  IS    DEFEAT
      `,
      solution: 'RRD3LUULUR4U',
      needs: [{ make: 'MIAU IS STILL' }],
      hints: [
        'You cannot face the fish without stepping towards it. What if you could not step?',
        'A STILL cat can turn, but it must freeze right under the fish.',
        'Push MIAU up to IS STILL with the word FISH between it and you. Then turn to the fish.',
      ],
    },
    {
      id: 'stop-the-clock',
      title: 'Stop the Clock',
      chapter: 'The Clock Tower',
      board: `
        WIND  IS    SHIFT wall  MIAU  IS       YOU   wind+DEFEAT    wind:down
        IS    wall  .     .     wall  BOLT     IS    wind:up+DEFEAT wind:left+DEFEAT
        .     .     .     .     wall  wall     FISH  wall           wall
        wall  .     STILL .     .     wall     IS    wall           clock
        wall  miau  .     .     .     bolt+WIN bolt  .              .
        TEXT  IS    .     .     .     bolt     bolt  .              fish
        cog   wall  wall  wall  wall  wall     WALL  IS             STOP
      `,
      solution: 'RLURURDDRRLDDLR5',
      needs: [{ make: 'TEXT IS STILL' }, { make: 'FISH IS WIN' }],
      hints: [
        'A STILL wind blows as hard as ever. It is the words that must stop going round.',
        'Once TEXT IS STILL, you will never push another word. The bolts are safe for one turn in four, which is enough for a step in and a step out.',
        'Dart in to push WIN under FISH IS. Then make TEXT IS STILL just as the gap comes round to BOLT IS.',
      ],
    },
    {
      id: 'mind-the-gap',
      title: 'Mind the Gap',
      chapter: 'The Clock Tower',
      intro:
        'What is AUTO goes the way it is heading. When it is blocked it does not turn round: it waits, and keeps trying.',
      board: `
        MIAU  IS    YOU   wall  .     .     fish
        wall  wall  wall  wall  .     .     .
        train .     FISH  IS    NOT   WIN   wall
        wall  wall  wall  wall  .     wall  clock
        TRAIN IS    .     .     .     wall  wall
        wall  wall  .     AUTO  .     wall  cog
        cog   wall  miau  .     .     wall  .
        wall  wall  wall  wall  WALL  IS    STOP
      `,
      solution: 'RURULRU3RRU',
      needs: [{ make: 'TRAIN IS AUTO' }, { make: 'FISH IS WIN' }],
      hints: [
        'With NOT out of the way, there is still a gap in the sentence. Who could close it?',
        'Make TRAIN IS AUTO, and push NOT out of the row.',
      ],
    },
    {
      id: 'automatic-writing',
      title: 'Automatic Writing',
      chapter: 'The Clock Tower',
      intro: 'A word has a heading too. Here they all head right, until a push turns them.',
      board: `
        MIAU  IS    YOU   wall  cog   wall  BOLT  IS    DEFEAT
        wall  .     .     wall  wall  wall  clock wall  wall
        fish  .     TEXT  .     wall  wall  wall  FISH  wall
        miau  IS    .     .     bolt  bolt  bolt  bolt  bolt
        .     .     AUTO  .     wall  wall  wall  WIN   wall
        wall  .     .     wall  wall  cog   wall  wall  wall
        wall  wall  wall  wall  .     .     WALL  IS    STOP
      `,
      solution: 'DRDRULLUR3LLUURDLDRLLU',
      needs: [{ make: 'TEXT IS AUTO' }, { make: 'FISH IS WIN' }],
      hints: [
        'IS travels only while TEXT IS AUTO holds, and the tunnel scrapes the other two words off.',
        'The whole sentence must make the journey, in single file.',
        'Make TEXT IS AUTO across, in line with the tunnel, with TEXT heading right.',
      ],
    },
    {
      id: 'running-jump',
      title: 'Running Jump',
      chapter: 'The Clock Tower',
      board: `
        MIAU  IS    YOU   wall  wall  BOLT  IS    DEFEAT
        wall  wall  wall  wall  wall  wall  wall  wall
        wall  .     .     .     bolt  .     bolt  bolt
        .     MIAU  IS    .     bolt  .     bolt  bolt
        .     .     .     AUTO  bolt  .     bolt  bolt
        wall  miau  .     .     wall  .     milk  bolt
        wall  wall  wall  wall  wall  wall  wall  wall
        WALL  IS    STOP  cog   .     MILK  IS    WIN
      `,
      solution: 'RRULLURWUDRUDDR',
      needs: [{ make: 'MIAU IS AUTO' }, { break: 'MIAU IS AUTO' }],
      hints: [
        'An AUTO cat takes two steps for your one. That clears the bolts, but it clears the milk too.',
        'You must stop being AUTO after the jump. Could you reach the sentence from the far side?',
        'Push MIAU IS AUTO along its own line until it lies across the bolts. Jump over beside it, and break it there.',
      ],
    },
    {
      id: 'off-and-on-again',
      title: 'Off and On Again',
      chapter: 'The Clock Tower',
      intro: 'A POWERED rule holds only while something, anywhere on the board, is POWER.',
      board: `
        POWERED DOOR  IS    STOP  wall  POWERED BULB  IS    WIN
        wall    wall  wall  wall  wall  wall    wall  wall  wall
        cog     wall  .     .     .     spark   bulb  wall  clock
        wall    wall  .     wall  door  wall    wall  wall  .
        COG     IS    POWER .     .     .       wall  MIAU  .
        wall    .     .     miau  .     .       wall  IS    .
        WALL    IS    STOP  wall  wall  wall    wall  YOU   .
      `,
      solution: 'LURRUULLDUR4',
      needs: [{ break: 'COG IS POWER' }, { make: 'COG IS POWER' }],
      hints: [
        'The power that makes the bulb WIN also makes the door STOP.',
        'Push POWER up to cut it off. Go through the door, and push it back from above.',
      ],
    },
    {
      id: 'alternating-current',
      title: 'Alternating Current',
      chapter: 'The Clock Tower',
      board: `
        BOLT    IS    POWER wall  wall  POWERED BULB  IS    WIN
        IS      wall  .     .     wall  wall    WALL  IS    STOP
        .       .     COG   .     .     wall    bolt  bell  wall
        wall    .     IS    BOLT  .     wall    wall  wall  wall
        wall    miau  .     .     .     door    .     bulb  wall
        wall    wall  wall  MIAU  IS    YOU     wall  wall  wall
        POWERED DOOR  IS    STOP  wall  wall    BELL  IS    BONUS
      `,
      solution: 'R3UUL3DDRUDRURULRDDR3',
      needs: [{ make: 'BOLT IS COG' }, { make: 'COG IS BOLT' }],
      discoveries: [{ moves: 'UURDLDRR' }],
      hints: [
        'With no bolt there is no power. You need it off at the door and on at the bulb, and no word can be reached from there.',
        'Could the power go on and off by itself?',
        'Make BOLT IS COG downwards and COG IS BOLT across, sharing one COG. Go through the door while there is a cog.',
      ],
    },
    {
      id: 'power-nap',
      title: 'Power Nap',
      chapter: 'The Clock Tower',
      intro: 'A NOT POWERED rule holds only while nothing is POWER.',
      board: `
        NOT   POWERED ROBOT IS    YOU   wall  MIAU  IS    POWER
        wall  wall    wall  wall  wall  wall  wall  wall  wall
        .     .       wall  wall  ROBOT wall  cog   wall  POWERED
        .     MIAU    .     wall  IS    wall  wall  wall  BULB
        .     .       .     wall  .     bolt  robot wall  IS
        miau  .       POWER bolt  bulb  wall  .     wall  WIN
        wall  wall    bolt  bolt  .     .     .     wall  wall
        WALL  IS      STOP  wall  wall  wall  wall  wall  clock
        MIAU  IS      YOU   .     cog   .     BOLT  IS    DEFEAT
      `,
      solution: 'U3RDDRDULLDR3DDLLU',
      needs: [{ make: 'ROBOT IS MIAU' }],
      hints: [
        'The robot is YOU only while there is no power, and the bulb is WIN only while there is some. A robot can never win.',
        'Who can be YOU and POWER at once? You can pass one word over the bolt as you go.',
        'Push the word MIAU through the gap, and follow it on to the bolt. Then have the robot make ROBOT IS MIAU.',
      ],
    },
    {
      id: 'flattery',
      title: 'Flattery',
      chapter: 'The Clock Tower',
      intro:
        'FEELING narrows a rule to the things that have a property. A door is FEELING WIN whenever it is WIN.',
      board: `
        DOOR  FEELING WIN   IS    OPEN  wall  MIAU  IS    YOU
        wall  wall    wall  wall  wall  wall  wall  .     cog
        wall  FISH    wall  DOOR  wall  wall  wall  wall  wall
        wall  IS      wall  IS    wall  wall  .     .     clock
        .     WIN     .     .     .     door  paw   fish  .
        .     miau    .     .     .     wall  wall  wall  wall
        wall  wall    wall  wall  wall  wall  WALL  IS    STOP
        DOOR  IS      SHUT  AND   STOP  .     cog   .     .
      `,
      solution: 'LURRDRRULLR5',
      needs: [{ make: 'DOOR IS WIN' }, { make: 'FISH IS WIN' }],
      hints: [
        'What is both OPEN and SHUT is gone. The door is SHUT already.',
        'Lend WIN to the door, and then give it back to the fish.',
      ],
    },
    {
      id: 'right-twice-a-day',
      title: 'Right Twice a Day',
      chapter: 'The Clock Tower',
      board: `
        CLOCK FEELING STOP  IS    WIN   wall  cog
        wall  wall    wall  wall  wall  wall  wall
        cog   wall    .     .     .     wall  MIAU
        CLOCK IS      PUSH  .     .     wall  IS
        wall  .       .     .     .     wall  YOU
        wall  .       STOP  clock .     wall  wall
        wall  miau    .     .     .     wall  .
        wall  wall    wall  wall  WALL  IS    STOP
      `,
      solution: 'RRUULUDLDRDRUURUL',
      needs: [{ make: 'CLOCK IS STOP' }],
      hints: [
        'You cannot step on to a clock that is STOP. But STOP does not throw out a cat who is already there.',
        'Where will you be standing after the push that makes CLOCK IS STOP?',
        'Park the clock beside the word PUSH, and push PUSH out of the sentence. Then push STOP in across the clock.',
      ],
    },
    {
      id: 'sleepwalker',
      title: 'Sleepwalker',
      chapter: 'The Clock Tower',
      intro: 'What is AUTO goes the way it is heading.',
      board: `
        MIAU  NOT   FEELING YOU   IS    AUTO  wall  clock .
        wall  wall  wall    wall  wall  wall  wall  wall  wall
        wall  wall  MIAU    wall  bolt  bolt  wall  MIAU  MILK
        .     .     IS      wall  bolt  bolt  wall  IS    IS
        .     WIN   YOU     .     bolt  bolt  .     .     .
        .     .     .       .     bolt  bolt  .     wall  wall
        miau  .     .       .     bolt  bolt  milk  wall  cog
        WALL  IS    STOP    wall  wall  wall  BOLT  IS    DEFEAT
      `,
      solution: 'U3RDLDRRDRULLUR5DD',
      needs: [{ break: 'MIAU IS YOU' }, { make: 'MIAU IS YOU' }, { make: 'MILK IS WIN' }],
      hints: [
        'Bolts harm only what is YOU, and a cat that is not YOU walks on by itself.',
        'The cat wakes as soon as YOU is under the far MIAU IS. It had better be past the bolts by then.',
        'Bring WIN round in front of YOU. Then push them both to the right, and wait.',
      ],
    },
    {
      id: 'a-long-story-short',
      title: 'A Long Story Short',
      chapter: 'The Clock Tower',
      intro: 'Rules change only after everything has moved.',
      board: `
        MIAU       IS         YOU     wall      cog   wall  fish  wall
        wall       wall       wall    wall      wall  wall  wall  wall
        clock      .          .       wall      .     .     .     miau
        bolt+train bolt+TRAIN bolt+IS bolt+AUTO FISH  IS    NOT   WIN
        wall       wall       wall    wall      bolt  bolt  bolt  wall
        BOLT       IS         DEFEAT  wall      wall  wall  bolt  wall
        WALL       IS         STOP    wall      cog   .     wall  wall
      `,
      solution: 'LLLDURDURDUDULLD',
      needs: [{ make: 'TRAIN IS WIN' }],
      hints: [
        'The fish is walled in for good. What else could the row say, if it were shorter?',
        'Aim for TRAIN IS WIN, with the train clear of the bolts. It has one last shove in it when AUTO goes.',
        'Only one column has room for two words, and NOT and AUTO both need it. Push out FISH, the second IS, NOT and then AUTO.',
      ],
    },
    {
      id: 'lock-stock-and-barrel',
      title: 'Lock, Stock and Barrel',
      chapter: 'The Ruins',
      intro: 'ALL means every object on the board, whatever its name. Words are not objects.',
      board: `
        MIAU  IS    YOU   grass idol  grass gem
        GEM   IS    WIN   .     idol  .     .
        wall  .     .     .     .     idol  idol
        miau  ALL   .     IS    PUSH  .     .
        wall  .     .     .     .     .     grass
        WALL  AND   IDOL  IS    STOP  wall  wall
      `,
      solution: 'RRURURRDUUR',
      needs: [{ make: 'ALL IS PUSH' }, { break: 'ALL IS PUSH' }],
      hints: [
        'ALL IS PUSH will shift an idol. What else does it cover?',
        'You cannot step on a gem that is PUSH. Open a way in, then break the sentence.',
      ],
    },
    {
      id: 'the-kitchen-sink',
      title: 'The Kitchen Sink',
      chapter: 'The Ruins',
      intro: 'A thing that IS ALL is joined by one of every object that the board shows or names.',
      board: `
        grass wall  WALL  IS    STOP  GEM   IS    WIN
        wall  .     .     .     .     wall  WATER wall
        MIAU  .     ALL   .     miau  wall  IS    .
        IS    .     .     IS    .     wall  SINK  wall
        YOU   .     .     .     grass wall  wall  grass
      `,
      solution: 'DDLUURULR3DRDL5DLU',
      needs: [{ make: 'WALL IS ALL' }, { break: 'WATER IS SINK' }],
      hints: [
        'MIAU IS ALL brings you a gem, but water comes with it. WATER IS SINK must go first.',
        'Whatever is given everything sinks. What would you like to be rid of?',
        'Make WALL IS ALL. Then take the IS from WATER IS SINK, and make MIAU IS ALL.',
      ],
    },
    {
      id: 'pillar-of-society',
      title: 'Pillar of Society',
      chapter: 'The Ruins',
      board: `
        grass .     .     .     idol  gem   lava  .
        .     .     .     ALL   .     lava  .     .
        .     miau  IS    .     .     .     .     .
        .     .     .     FALL  .     .     .     grass
        IDOL  IS    STOP  idol  idol  LAVA  IS    DEFEAT
        MIAU  IS    YOU   idol  idol  GEM   IS    WIN
      `,
      solution: 'DR3L3UR3LLURRURRUUL',
      needs: [{ make: 'ALL IS FALL' }, { break: 'ALL IS FALL' }],
      hints: [
        'If everything falls, the gem lands in the lava. But what did not fall?',
        'Words are not part of ALL, lava does them no harm, and things can rest on them.',
        'Stand ALL IS FALL upright, with ALL just under the gem. Then break it, and walk up.',
      ],
    },
    {
      id: 'join-the-club',
      title: 'Join the Club',
      chapter: 'The Ruins',
      intro:
        'Whatever IS GROUP joins the group, and stays what it was. A rule about GROUP holds for every member.',
      board: `
        GROUP IS    FLOAT wall  wall  lava  MIAU  IS    YOU
        wall  .     miau  .     .     lava  GEM   IS    WIN
        grass MIAU  .     GEM   .     lava  .     gem   .
        wall  .     AND   .     IS    GROUP wall  .     grass
        WALL  IS    STOP  wall  wall  wall  LAVA  IS    DEFEAT
      `,
      solution: 'LDRURDR4',
      needs: [{ make: 'MIAU IS GROUP' }, { make: 'GEM IS GROUP' }],
      hints: [
        'Members float over the lava, but they touch only what floats too.',
        'There is room for two members. Make MIAU AND GEM IS GROUP.',
      ],
    },
    {
      id: 'finders-keepers',
      title: 'Finders Keepers',
      chapter: 'The Ruins',
      intro: 'NOT GROUP means every object that is not a member.',
      board: `
        GROUP IS    YOU   wall  NOT   GROUP IS    WIN
        wall  .     .     .     wall  wall  wall  wall
        .     .     .     .     .     DOOR  .     wall
        .     .     MIAU  IS    .     wall  .     wall
        wall  .     IS    .     miau  wall  gem   wall
        GEM   .     GROUP .     wall  wall  wall  grass
        WALL  IS    STOP  wall  wall  grass idol  grass
      `,
      solution: 'LURULLULD3URUL3DL',
      needs: [{ make: 'GEM IS GROUP' }, { break: 'MIAU IS GROUP' }],
      hints: [
        'The word DOOR opens only from the inside. A gem in the group could push it, but would no longer be WIN.',
        'Once the gem has joined, it cannot leave. Who can?',
        'Make GEM IS GROUP, and break MIAU IS GROUP. Now you are the gem, and the cat is the treasure.',
      ],
    },
    {
      id: 'members-only',
      title: 'Members Only',
      chapter: 'The Ruins',
      board: `
        GROUP IS    PUSH  AND   WIN   wall  wall
        wall  .     .     .     GEM   IS    GROUP
        .     .     VASE  .     wall  wall  wall
        .     miau  .     .     IS    GROUP wall
        .     gem   vase  .     .     wall  grass
        wall  .     .     .     .     .     grass
        grass wall  .     .     wall  wall  wall
        MIAU  IS    YOU   wall  WALL  IS    STOP
      `,
      solution: 'LDRUURURDLDLDRUURDLD3RU',
      needs: [{ make: 'VASE IS GROUP' }, { break: 'VASE IS GROUP' }],
      hints: [
        'You cannot step on a member. Could you be on the vase already when it joins?',
        'The push that enrols the vase must also land you on it. So enrol it once just to move it, and then expel it.',
        'Leave the vase two cells below the gap, with the gem on top of it and VASE just above. Then push the gem up.',
      ],
    },
    {
      id: 'room-for-one-more',
      title: 'Room for One More',
      chapter: 'The Ruins',
      intro: 'EMPTY means every cell with nothing in it. Even a tuft of grass is something.',
      board: `
        wall  wall  .     .     wall  WALL  IS    STOP
        grass .     .     .     .     wall  wall  wall
        .     .     .     EMPTY .     wall  grass gem
        .     miau  IS    .     .     wall  .     grass
        grass .     .     .     wall  wall  wall  wall
        wall  wall  MIAU  IS    YOU   GEM   IS    WIN
      `,
      solution: 'URDRRULULDUR',
      needs: [{ make: 'EMPTY IS MIAU' }],
      hints: [
        'Nothing can get into the shrine. Nothing is in there already.',
        'Make EMPTY IS MIAU downwards, and every vacant cell gets a cat.',
      ],
    },
    {
      id: 'breathing-space',
      title: 'Breathing Space',
      chapter: 'The Ruins',
      board: `
        GEM   NOT   NEAR  EMPTY IS    WIN   wall
        WALL  IS    STOP  wall  MIAU  IS    YOU
        wall  .     .     .     wall  wall  wall
        .     .     miau  vase  .     .     wall
        .     .     .     .     .     .     gem
        .     VASE  IS    PUSH  .     wall  wall
        wall  grass .     .     .     wall  grass
      `,
      solution: 'URDLDRRDDLUULURRDRR',
      needs: [{ break: 'VASE IS PUSH' }],
      hints: [
        'When you step on the gem, the cell that you came from is empty again.',
        'That cell needs something that you can walk over. A word will do for the other gap.',
        'Push the vase in front of the gem, and then break VASE IS PUSH. Fill the other gap with one of its words.',
      ],
    },
    {
      id: 'nothing-to-lose',
      title: 'Nothing to Lose',
      chapter: 'The Ruins',
      intro:
        'One vacant cell would win this by itself. The vine grows everywhere, except under some of the words.',
      board: `
        vine wall EMPTY IS        YOU       AND       WIN
        wall wall wall  vine      wall      vine+TEXT wall
        wall MIAU vine  vine      vine      vine      wall
        vine IS   vine  vine+VINE vine+miau vine+PULL wall
        vine YOU  vine  vine+IS   vine      vine      vine
        wall wall wall  vine      vine      wall      wall
        WALL IS   STOP  wall      wall      wall      idol
      `,
      solution: 'DDLUULURRDDLLR',
      needs: [{ make: 'TEXT IS PULL' }, { break: 'MIAU IS YOU' }],
      hints: [
        'A vine that is PULL blocks your every step. What else covers a cell?',
        'A word pulled off bare ground leaves a vacant cell. Which sentence can you do without, once there is a hole?',
        'Make TEXT IS PULL downwards, and pull a word out of MIAU IS YOU. The hole is YOU enough.',
      ],
    },
    {
      id: 'stand-in',
      title: 'Stand-In',
      chapter: 'The Ruins',
      intro: 'An object that is WORD can stand in a sentence for its own name.',
      board: `
        MIAU  IS    YOU   wall  wall  wall  wall  wall
        grass .     .     .     wall  .     IS    WIN
        .     .     MIAU  .     .     .     wall  wall
        .     miau  .     .     wall  wall  idol  grass
        wall  .     IS    WORD  wall  WALL  IS    STOP
      `,
      solution: 'RRULULDDRRURRU',
      needs: [{ make: 'MIAU IS WORD' }, { make: 'MIAU IS WIN' }],
      hints: [
        'The word MIAU will never get round the bend. You would.',
        'Make MIAU IS WORD, and stand in front of IS WIN yourself.',
      ],
    },
    {
      id: 'the-old-switcheroo',
      title: 'The Old Switcheroo',
      chapter: 'The Ruins',
      board: `
        wall  .     AND   GEM   IS    WORD  skull wall  wall
        wall  .     .     .     wall  wall  gem   IS    WIN
        wall  .     IS    MIAU  .     wall  skull wall  wall
        wall  .     .     FALL  .     .     .     wall  grass
        wall  wall  miau  .     wall  wall  wall  wall  idol
        MIAU  IS    YOU   WALL  IS    STOP  SKULL IS    DEFEAT
      `,
      solution: 'UUDRRULLDLUURDR',
      needs: [{ make: 'MIAU IS WORD' }, { make: 'GEM IS MIAU' }, { make: 'MIAU IS WIN' }],
      hints: [
        'The gem is WIN only while it stands in that sentence. What if something else stood there?',
        'A cat in the gem’s place would spell MIAU IS WIN, if cats were WORD. That seems to take two MIAUs.',
        'Make MIAU AND GEM IS WORD. Then put IS under GEM, and finish that sentence with yourself.',
      ],
    },
    {
      id: 'famous-last-words',
      title: 'Famous Last Words',
      chapter: 'The Ruins',
      board: `
        MIAU  .     GHOST wall  GHOST IS    WORD  wall  wall
        IS    .     .     .     .     wall  ghost wall  gem
        YOU   .     HAS   .     .     wall  .     .     .
        wall  .     .     .     .     wall  wall  wall  wall
        grass miau  .     .     .     idol  GEM   IS    WIN
        wall  wall  water IS    YOU   wall  wall  wall  wall
        WALL  IS    STOP  WATER IS    SINK  IDOL  IS    PULL
      `,
      solution: 'R3LLURULDLUUD3RDDRRU',
      needs: [{ make: 'MIAU HAS GHOST' }, { make: 'GHOST IS YOU' }],
      hints: [
        'A ghost in the pool would spell GHOST IS YOU, but only for as long as it stayed there.',
        'The last step to the gem is upwards, and both ghosts will take it. Your grave needs a lid.',
        'Make MIAU HAS GHOST. Then step down into the pool with the idol following you.',
      ],
    },
    {
      id: 'off-the-wall',
      title: 'Off the Wall',
      chapter: 'The Ruins',
      intro: 'NOT ALL means whatever ALL leaves out: the words, and the vacant cells.',
      board: `
        MIAU  IS    YOU   wall  .     ALL   IS    STOP
        GEM   IS    WIN   wall  .     .     .     wall
        .     wall  wall  wall  .     NOT   .     .
        .     wall  .     .     .     .     miau  .
        .     wall  .     gem   idol  EMPTY .     .
        .     .     .     .     .     .     .     wall
        wall  .     .     .     .     .     wall  wall
      `,
      solution: 'ULDDRDL3DLUR3UULUULDLLDDRR',
      needs: [{ make: 'NOT ALL IS STOP' }],
      hints: [
        'Under NOT ALL IS STOP, the air is solid and the walls are paths. They stop one cell short of the gem.',
        'A cell with a word in it is not vacant. You can push your way in, if the word has an object to move on to.',
        'First leave the word EMPTY just left of the gem. From there you can push it over the gem and on to the idol.',
      ],
    },
    {
      id: 'swan-lake',
      title: 'Swan Lake',
      chapter: 'The Mirror Lake',
      intro:
        'A thing that MIMICs another obeys every rule about that other, as well as its own. MIMIC takes the place of IS.',
      board: `
        MOON  IS    WIN   AND   FLOAT reed          WATER IS    SINK  reed
        MIAU  reed  .     .     water water         water reed  reed  REED
        .     .     .     .     water water         water water moon  IS
        SWAN  reed  MIMIC .     water water+swan    water water reed  STOP
        reed  reed  .     miau  water water         water reed  reed  reed
        SWAN  IS    FLOAT AND   WHITE reed          reed  MIAU  IS    YOU
      `,
      solution: 'LURULLR7',
      needs: [{ make: 'MIAU MIMIC SWAN' }],
      hints: [
        'The swan does not sink. What does it have that you lack?',
        'Make MIAU MIMIC SWAN downwards. Then you float as the swan does, and can cross to the moon.',
      ],
    },
    {
      id: 'the-ugly-duckling',
      title: 'The Ugly Duckling',
      chapter: 'The Mirror Lake',
      board: `
        water       water DUCK  reed  reed  reed  reed  MIAU  IS    YOU
        water+lotus reed  MIMIC .     .     .     reed  reed  reed  reed
        water       reed  SWAN  .     IS    PUSH  .     miau  .     egg
        reed        reed  .     .     .     .     duck  .     .     reed
        EGG         NEAR  SWAN  IS    WIN   reed  reed  REED  IS    STOP
      `,
      solution: 'LLDRRLLUULLDRDLR5UR',
      needs: [{ make: 'SWAN IS PUSH' }, { make: 'SWAN IS SWAN' }],
      hints: [
        'The duck behaves like a swan, but the egg wants a real one.',
        'Whatever you say about SWAN is said about DUCK. Which sentence would you like to say about DUCK?',
        'Push the duck next to the egg first. Then use the same IS to make SWAN IS SWAN downwards.',
      ],
    },
    {
      id: 'crying-for-the-moon',
      title: 'Crying for the Moon',
      chapter: 'The Mirror Lake',
      intro: 'The moon is falling upwards. Two REVERSE rules would undo each other.',
      board: `
        LEAF  spark .     reed  moon  spark .     spark WATER
        IS    .     reed  MOON  water reed  reed  .     IS
        FALL  reed  reed  MIMIC .     .     .     reed  DEFEAT
        leaf  reed  .     .     .     MOON  .     reed  water
        REED  reed  .     LEAF  .     IS    reed  reed  reed
        IS    reed  .     miau  .     WIN   MIAU  IS    YOU
        STOP  water reed  reed  MOON  IS    FALL  AND   REVERSE
      `,
      solution: 'RU3RRDLLDDLLURLURRLDDR',
      needs: [{ make: 'MOON MIMIC MOON' }, { make: 'MOON IS WIN' }],
      hints: [
        'A leaf has nothing that the moon lacks. Who has a REVERSE to copy?',
        'MOON MIMIC MOON brings it down, but only while the sentence stands.',
        'Push the word LEAF over the fallen moon as a lid. Then take MOON back to IS WIN.',
      ],
    },
    {
      id: 'swan-dive',
      title: 'Swan Dive',
      chapter: 'The Mirror Lake',
      intro:
        'What is REVERT turns back into whatever it was when it first appeared. You can still wait when nothing is YOU.',
      board: `
        SWAN  IS    AUTO  reed  reed  water       reed  FISH  IS     WIN
        reed  reed  reed  MIAU  water water       water reed  fish   REED
        .     .     reed  IS    water water       water .     .      IS
        .     .     .     .     water water       water .     .      STOP
        .     SWAN  .     reed  water water+lotus water reed  IS     reed
        reed  .     miau  reed  water water       water reed  REVERT reed
        MIAU  IS    YOU   reed  reed  water       reed  WATER IS     DEFEAT
      `,
      solution: 'LULUR7URU',
      needs: [{ make: 'MIAU IS SWAN' }, { make: 'SWAN IS REVERT' }],
      hints: [
        'The water harms only what is YOU, and a swan swims on by itself.',
        'Push SWAN under MIAU IS, and wait. The swan takes the word with it.',
      ],
    },
    {
      id: 'true-colours',
      title: 'True Colours',
      chapter: 'The Mirror Lake',
      board: `
        MIAU  ON    MOON  IS    WIN   AND   REVERT reed  reed  REED
        FROG  reed  reed  reed  reed  reed  reed   moon  .     IS
        AND   water reed  .     .     reed  water  reed  .     STOP
        MIAU  reed  .     .     HAS   .     reed   reed  lotus reed
        IS    reed  frog  FROG  .     .     water  water .     reed
        YOU   water reed  reed  .     reed  reed   reed  reed  water
        FROG  ON    LOTUS IS    MIAU  reed  water  WATER IS    SINK
      `,
      solution: 'URURDDULLDRURRDRLULLDR5U3L',
      needs: [{ make: 'FROG HAS MIAU' }],
      hints: [
        'The lotus makes you a cat, but the moon knows that you began as a frog.',
        'You need a cat that was never anything else. The words are good for more than sinking.',
        'Make FROG HAS MIAU downwards and jump in. Then sink one word to finish the crossing.',
      ],
    },
    {
      id: 'kissing-frogs',
      title: 'Kissing Frogs',
      chapter: 'The Mirror Lake',
      board: `
        lotus+MIAU lotus+IS lotus+YOU  reed     MOON   NEAR  MIAU        IS         WIN
        LONELY     reed     reed       .        .      reed  reed        reed       REED
        TEXT       reed     .          .        .      reed  water       water+moon IS
        IS         reed     .          .        REVERT reed  water       water      STOP
        .          .        FROG       miau     .      reed  reed        water      water
        lotus+FROG lotus+ON lotus+MIAU lotus+IS lotus  reed  lotus+WATER lotus+IS   lotus+DEFEAT
      `,
      solution: 'UURDDL3R4U3RURR',
      needs: [{ make: 'FROG ON MIAU IS REVERT' }, { make: 'LONELY TEXT IS FROG' }],
      hints: [
        'Every word that is not on a lotus can become a frog. With REVERT in place, each frog that you step on is its word again.',
        'You will never reach the moon. Must every frog be kissed?',
        'Bring back only the last three words of MOON NEAR MIAU IS WIN.',
      ],
    },
    {
      id: 'missed-the-boat',
      title: 'Missed the Boat',
      chapter: 'The Mirror Lake',
      intro:
        'What is BACK pauses, and then retraces its own past, one turn at a time. Everything else goes on, so you may need to wait.',
      board: `
        SWAN  IS    WIN   AND   AUTO  reed  WATER       IS    DEFEAT
        IS    reed  reed  reed  reed  water water       water reed
        .     .     .     swan  water water water       water water
        reed  .     BACK  .     reed  water water+lotus water water
        reed  miau  .     reed  reed  reed  water       water reed
        MIAU  IS    YOU   reed  water reed  REED        IS    STOP
      `,
      solution: 'RURULLRRW5',
      needs: [{ make: 'SWAN IS BACK' }],
      hints: [
        'You cannot follow the swan. Where was it when you began?',
        'Make SWAN IS BACK downwards, then stand where the swan started, and wait.',
      ],
    },
    {
      id: 'double-booked',
      title: 'Double Booked',
      chapter: 'The Mirror Lake',
      intro: 'When two words share a cell, both are read.',
      board: `
        MOON  IS    WIN   reed  reed  reed       WATER IS    DEFEAT
        reed  .     .     .     .     water      water reed  water
        reed  lotus .     MOON  .     water+moon .     reed  water
        reed  .     MIAU  .     .     .          .     reed  water
        reed  miau  .     .     IS    FLOAT      reed  reed  reed
        water reed  reed  .     TEXT  ON         LOTUS IS    BACK
        MIAU  IS    YOU   reed  reed  reed       REED  IS    STOP
      `,
      solution: 'RURRULULDLDRURDRRU',
      needs: [{ make: 'MIAU IS FLOAT' }, { make: 'MOON IS FLOAT' }],
      hints: [
        'You and the moon must both float, and there is only one gap.',
        'A word on the lotus hops back to where it came from. What if that cell is taken?',
        'Push both nouns in a row until the first is on the lotus, and wait. Then push the pair to IS FLOAT.',
      ],
    },
    {
      id: 'back-to-back',
      title: 'Back to Back',
      chapter: 'The Mirror Lake',
      board: `
        POWERED TEXT  IS    BACK  reed  ROSE  reed  WATER IS    DEFEAT
        water   water .     .     .     IS    reed  water water REED
        water   miau  .     WIN   lotus .     reed  water water IS
        water   water water water water lotus lotus lotus rose  STOP
        water   reed  water water water water water water water reed
        MIAU    ON    LOTUS IS    POWER reed  water MIAU  IS    YOU
      `,
      solution: 'R3WWRDRRWWR',
      needs: [{ make: 'ROSE IS WIN' }, { break: 'ROSE IS WIN' }],
      hints: [
        'WIN must be out of the way while you pass, and in place afterwards. Nobody will be there to push it.',
        'Words retrace everything that they have done, and that includes retracing.',
        'Make ROSE IS WIN, and wait on the lotus until WIN comes back out. Slip past, and stay on the far lotuses until it goes in again.',
      ],
    },
    {
      id: 'one-two',
      title: 'One-Two',
      chapter: 'The Mirror Lake',
      intro:
        'YOU2 is a second YOU, and can win as well as you can. Steer it with W A S D, or by touch with the switch under the board.',
      board: `
        SWAN  IS    .     reed  swan  reed  MIAU  IS          YOU
        reed  .     .     reed  .     reed  reed  water       water
        miau  YOU2  .     EGG   .     .     reed  water+lotus water
        .     .     .     reed  .     reed  reed  reed        water
        reed  reed  .     .     .     .     IS    WIN         reed
        water water reed  reed  egg   reed  REED  IS          STOP
      `,
      solution: "RDRUUDRD'3LDDRRD",
      needs: [{ make: 'SWAN IS YOU2' }, { make: 'EGG IS WIN' }],
      hints: [
        'You cannot get above EGG to push it down. The swan is there already.',
        'Make SWAN IS YOU2. Pass EGG to the swan, let the swan push it down, and run round to finish.',
      ],
    },
    {
      id: 'water-off-a-cats-back',
      title: 'Water off a Cat’s Back',
      chapter: 'The Mirror Lake',
      board: `
        reed  reed  WATER IS    .     reed  MIAU  ON    SHELL IS    WIN
        .     MIAU  .     .     PUSH  .     water water water water .
        .     IS    miau  .     YOU2  .     water water water water shell
        .     YOU   .     .     .     .     water water water water .
        reed  reed  reed  reed  reed  reed  WATER AND   REED  IS    STOP
      `,
      solution: "RURLDDRUUR'DRRL'4R4",
      needs: [{ make: 'WATER IS YOU2' }],
      hints: [
        'There is no room for the water on the far side. Where else could it go?',
        'The water stops you. Nothing says that you stop the water.',
        'Make WATER IS YOU2, stand at the edge, and steer the lake right over yourself. If it knocks MIAU IS YOU crooked, keep going.',
      ],
    },
    {
      id: 'out-of-body',
      title: 'Out of Body',
      chapter: 'The Mirror Lake',
      board: `
        SWAN  IS    YOU2  reed  reed  reed  reed  FISH  IS    WIN
        reed  reed  reed  .     .     water water reed  fish  REED
        .     .     .     .     miau  water water .     .     IS
        .     MIAU  IS    YOU   .     water water .     reed  STOP
        swan  .     reed  reed  reed  water water reed  reed  reed
        MIAU  IS    PUSH  reed  water water reed  WATER IS    DEFEAT
      `,
      solution: "DR'U'R'3L'4U'R'3U'R'D'URU",
      needs: [{ break: 'MIAU IS YOU' }],
      hints: [
        'The water harms only what is YOU or YOU2. The swan can push the cat across with a pole.',
        'While the swan is YOU2, the cat need not be anybody.',
        'Have the swan knock MIAU out of line, and pole the cat over with IS YOU. Then bring MIAU up behind them.',
      ],
    },
    {
      id: 'the-unwritten-rule',
      title: 'The Unwritten Rule',
      chapter: 'The Mirror Lake',
      intro:
        'The shore of Double Booked, with no lotus. MIMIC copies every rule, whether you can see it or not.',
      board: `
        MOON  IS    WIN   reed  reed  reed       WATER IS    DEFEAT
        reed  .     .     .     .     water      water reed  water
        reed  .     .     MOON  .     water+moon .     reed  water
        reed  .     MIAU  .     .     .          .     reed  water
        reed  miau  .     .     MIMIC TEXT       IS    FLOAT reed
        water reed  reed  .     reed  reed       reed  reed  water
        MIAU  IS    YOU   reed  water water      REED  IS    STOP
      `,
      solution: 'RURRUULDDLLUR3DLDUR3U',
      needs: [{ make: 'MOON MIMIC TEXT' }, { break: 'MOON MIMIC TEXT' }],
      hints: [
        'This time only one of you can float. Could the moon leave the water?',
        'FLOAT is not the only rule about TEXT. Why do words move when you walk into them?',
        'Make MOON MIMIC TEXT, and push the moon ashore with the word MIAU as a pole. Then break the sentence.',
      ],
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
      needs: [{ make: 'TEXT IS FLOAT' }, { make: 'MIAU IS FLOAT' }, { make: 'MOON IS WIN' }],
      hints: [
        'Words melt on the stars unless they float, and the far side needs the very words that would float them.',
        'A sentence stays true while you push it along its own line.',
        'Push TEXT IS FLOAT across in one piece. Then use its IS for both MOON IS WIN and MIAU IS FLOAT.',
      ],
    },
    {
      id: 'all-but-the-cat',
      title: 'All but the Cat',
      chapter: 'The Night Sky',
      intro: 'A thing that IS TEXT turns into its own word.',
      board: `
        MIAU  IS    YOU   cloud cloud cloud cloud cloud spark
        cloud .     .     .     .     .     .     cloud cloud
        .     .     .     MIAU  .     cloud cloud cloud .
        .     .     NOT   .     .     cloud WIN   cloud .
        .     .     .     IS    .     cloud cloud cloud .
        miau  .     .     .     .     .     .     cloud cloud
        CLOUD IS    STOP  cloud TEXT  cloud .     cloud spark
      `,
      solution: 'RUURRLUURDDLDRLDRRLU3RURRDDLLD',
      needs: [{ make: 'NOT MIAU IS TEXT' }],
      hints: [
        'The clouds will always be STOP. Must they always be clouds?',
        'You have no CLOUD to spare, but NOT MIAU names everything except you.',
        'Make NOT MIAU IS TEXT downwards, with NOT in place before it closes. Then dig WIN out from above, and make MIAU IS WIN in the lowest free row.',
      ],
    },
    {
      id: 'new-moon',
      title: 'New Moon',
      chapter: 'The Night Sky',
      board: `
        MIAU  IS    YOU   cloud CLOUD IS    STOP
        cloud cloud cloud cloud cloud cloud cloud
        cloud .     .     .     .     .     cloud
        .     .     IS    .     WEAK  .     .
        .     TEXT  .     miau  .     .     .
        cloud cloud .     .     HAS   .     .
        spark cloud MOON  IS    WIN   cloud cloud
      `,
      solution: 'UULDLLDRURRURDRDDL3',
      needs: [{ make: 'TEXT HAS MOON' }, { make: 'TEXT IS WEAK' }],
      hints: [
        'There is no moon tonight. TEXT IS MOON would make plenty, but leave you with no rules.',
        'You need only one word to become a moon. What does HAS leave behind?',
        'Stand TEXT and HAS above MOON, with IS WEAK reading across from the same TEXT. Then crush HAS against the cloud beside it.',
      ],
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
      needs: [{ make: 'OWL IS YOU' }, { break: 'SWIRL IS TELE' }],
      hints: [
        'The cat and the owl take turns while YOU hops between the swirls. Who is YOU once it stops?',
        'Whoever breaks SWIRL IS TELE stays YOU. Only the owl can reach the moon, so the owl must be the one to take the IS.',
        'Put WIN in front of SWIRL IS TELE and push the whole line over the stars, unbroken. Then the owl makes MOON IS WIN downwards.',
      ],
    },
    {
      id: 'southern-cross',
      title: 'Southern Cross',
      chapter: 'The Night Sky',
      intro: 'The cat is only watching. You are every word at once.',
      board: `
        .           moon  .     .     .          miau  .         .     .
        .           .     .     .     spark+MIAU .     spark+WIN .     .
        .           .     cloud .     .          .     .         .     spark+CLOUD
        .           cloud cloud star  star       .     cloud     .     spark+IS
        spark+TEXT  .     cloud .     .          .     cloud     cloud spark+STOP
        spark+ON    .     cloud TEXT  IS         YOU   cloud     .     .
        spark+SPARK .     cloud .     .          .     cloud     .     spark+STAR
        spark+IS    .     cloud .     TEXT       .     cloud     .     spark+IS
        spark+STILL cloud cloud .     .          IS    cloud     cloud spark+DEFEAT
      `,
      solution: 'LLDDRDRU6',
      needs: [{ make: 'MIAU IS WIN' }],
      hints: [
        'Only an upright sentence fits past the stars. You need a TEXT and an IS above YOU, and the spare ones cannot get round.',
        'One TEXT is as good as another. If a spare word takes its twin’s place in the sentence, where does the twin end up?',
        'Stack the spares under TEXT, and sink until the spare TEXT is in line. Do the same with IS in the middle. Then stand the freed words on YOU, and rise.',
      ],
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
      needs: [{ make: 'MIAU IS FLOAT' }, { make: 'OWL IS MOVE' }, { make: 'BED IS END' }],
      hints: [
        'You must float to cross the stars, but a floating cat cannot touch the bed.',
        'One IS has two jobs, and you will be far away when it must move. Who else is in its row?',
        'Make MIAU IS FLOAT downwards, fetch MOVE and make OWL IS MOVE. Be over the stars before the owl pushes IS between BED and END.',
      ],
    },
    {
      id: 'everywhere-at-once',
      title: 'Everywhere at Once',
      chapter: 'The Dream',
      intro: 'LEVEL is the board itself. It touches everything on the ground at once, however far away.',
      board: `
        MIAU  IS    YOU   cloud spark .     cloud cloud
        .     .     .     .     cloud cloud moon  cloud
        .     .     .     .     .     .     cloud .
        .     LEVEL .     .     MOON  IS    WIN   cloud
        .     .     miau  cloud .     cloud cloud spark
        spark .     .     cloud cloud CLOUD IS    STOP
      `,
      solution: 'URURDLLDLLUR3',
      needs: [{ make: 'LEVEL IS WIN' }],
      hints: [
        'You will never touch that moon. What are you touching already?',
        'Push LEVEL down into the place of MOON.',
      ],
    },
    {
      id: 'syllogism',
      title: 'Syllogism',
      chapter: 'The Dream',
      intro:
        'If the level turns into something, so does its icon on the map. That is no win, but it can always be turned back.',
      outro: 'Proved. But the wrong answer was the more interesting one.',
      board: `
        spark .     .     .     cloud cloud owl   cloud
        .     .     .     .     .     cloud cloud cloud
        .     LEVEL IS    .     .     OWL   IS    WIN
        .     .     .     .     .     cloud cloud cloud
        miau  .     .     .     .     cloud .     spark
        cloud cloud .     .     cloud .     cloud cloud
        MIAU  IS    YOU   cloud spark CLOUD IS    STOP
      `,
      solution: 'RUULURURD3',
      needs: [{ make: 'LEVEL IS YOU' }],
      discoveries: [{ moves: 'UURR' }],
      hints: [
        'A level that is an owl is not a level that is won.',
        'The level is touching the owl already. Who has to touch it?',
        'Make LEVEL IS YOU downwards, ending on the YOU that you use.',
      ],
    },
    {
      id: 'make-your-bed',
      title: 'Make Your Bed',
      chapter: 'The Dream',
      board: `
        MIAU  IS    YOU   cloud CLOUD IS    STOP
        cloud cloud cloud .     .     cloud cloud
        spark .     .     .     .     .     cloud
        .     .     IS    .     LEVEL .     cloud
        cloud .     .     .     miau  cloud bed
        cloud cloud .     cloud cloud cloud cloud
        MIAU  ON    BED   IS    WIN   cloud .
        cloud cloud spark cloud cloud .     moon
      `,
      solution: 'LUURRDLLULD3',
      needs: [{ make: 'MIAU ON LEVEL IS WIN' }],
      hints: [
        'You will never lie on that bed, and a level that is a bed is over.',
        'What are you on, wherever you stand?',
        'Push LEVEL down into the place of BED.',
      ],
    },
    {
      id: 'counting-sheep',
      title: 'Counting Sheep',
      chapter: 'The Dream',
      intro: 'A thing that WRITEs a word turns into that word’s tile.',
      outro: 'A sheep is not the only thing that can turn into a word.',
      board: `
        MIAU  IS    YOU   cloud FISH  IS    sheep cloud
        .     .     .     .     cloud cloud cloud cloud
        .     SHEEP .     .     .     star  star  fish:left
        .     .     miau  LEVEL .     cloud cloud cloud
        cloud .     .     .     .     STAR  IS    DEFEAT
        cloud cloud .     WRITE MOVE  cloud cloud cloud
        CLOUD IS    STOP  cloud cloud FISH  IS    WIN
      `,
      solution: 'LLURURD3URUW',
      needs: [{ make: 'SHEEP WRITE MOVE' }, { make: 'FISH IS MOVE' }],
      discoveries: [{ moves: 'URDRDLULD' }],
      hints: [
        'The fish could swim to you, but a sheep is lying where a word should be.',
        'Make SHEEP WRITE MOVE, and meet the fish.',
      ],
    },
    {
      id: 'the-floor-is-lava',
      title: 'The Floor Is Lava',
      chapter: 'The Dream',
      board: `
        LEVEL IS    DEFEAT cloud MIAU  IS    YOU
        cloud cloud .      .     .     cloud spark
        .     .     .      LEVEL .     .     cloud
        .     .     .      .     IS    .     .
        MIAU  IS    FLOAT  .     .     miau  fish
        cloud cloud .      .     cloud cloud cloud
        FISH  IS    WIN    cloud CLOUD IS    STOP
      `,
      solution: 'ULLURULD4LUR4',
      needs: [{ make: 'LEVEL IS FLOAT' }, { break: 'MIAU IS FLOAT' }],
      hints: [
        'You must land to touch the fish, and the level must be somewhere else by then.',
        'If the level floats while you do, it touches you. You must change places on one move.',
        'Lay LEVEL IS just above MIAU IS, and push FLOAT up from one to the other.',
      ],
    },
    {
      id: 'catch-a-falling-star',
      title: 'Catch a Falling Star',
      chapter: 'Behind the Moon',
      intro:
        'A thing that IS LEVEL turns into a small one, like an icon on a map. A level is STOP without being told.',
      board: `
        MIAU  IS    YOU    cloud STAR  IS    WIN   star     cloud
        cloud cloud cloud  cloud cloud cloud cloud bolt     cloud
        cloud cloud .      .     .     cloud cloud bolt     cloud
        spark .     .      LEVEL .     .     cloud bolt     cloud
        cloud .     CAT    IS    .     .     .     .        cloud
        cloud miau  .      .     .     cloud cloud bolt+cat cloud
        spark cloud STAR   .     FALL  cloud cloud bolt     cloud
        BOLT  IS    DEFEAT cloud CLOUD IS    STOP  bolt     cloud
      `,
      solution: 'UURRURDLDDRUR3',
      needs: [{ make: 'CAT IS LEVEL' }, { make: 'STAR IS FALL' }],
      discoveries: [{ moves: 'UURDLDR' }],
      hints: [
        'The star falls past the lane, and a word in the lane would catch it too high.',
        'Somebody is already sitting in just the right place. If only cats were solid.',
        'Make CAT IS LEVEL, and then use the same IS for STAR IS FALL.',
      ],
    },
    {
      id: 'lights-out',
      title: 'Lights Out',
      chapter: 'Behind the Moon',
      intro: 'Whatever is DONE leaves the board at once, wherever it is.',
      board: `
        MIAU  IS    YOU   cloud cloud fish  cloud FISH
        cloud cloud cloud spark cloud lamp  cloud IS
        .     .     .     .     cloud lamp  cloud WIN
        .     LAMP  .     .     cloud .     cloud AND
        .     .     IS    .     cloud .     cloud FALL
        miau  .     .     .     .     .     cloud cloud
        cloud .     DONE  cloud cloud cloud spark cloud
        CLOUD AND   LAMP  IS    STOP  cloud cloud cloud
      `,
      solution: 'UURURDRDDRR',
      needs: [{ make: 'LAMP IS DONE' }],
      hints: ['The fish would fall to you, but for the lamps.', 'Make LAMP IS DONE downwards.'],
    },
    {
      id: 'autobiography',
      title: 'Autobiography',
      chapter: 'Behind the Moon',
      board: `
        cloud .     .     .     cloud cloud cloud STAR  IS    DEFEAT
        .     .     .     MIAU  IS    YOU   cloud cloud cloud cloud
        .     MOON  .     .     .     .     cloud star  star  star
        .     .     WRITE cloud cloud cloud star  moon  .     fish
        miau  LEVEL .     cloud spark cloud star  star  star  star
        cloud .     .     cloud CLOUD IS    STOP  FISH  IS    WIN
      `,
      solution: 'UURRLDDRULURRLUURDRR',
      needs: [{ make: 'MIAU WRITE MOON' }],
      discoveries: [{ moves: 'UURRLDLDRDRULUURLDDRU' }],
      hints: [
        'The word MOON will never reach the place of MIAU. What could get there?',
        'Whoever pushes MIAU down is left standing in front of IS YOU.',
        'Lay WRITE MOON under IS YOU. Then push MIAU down, and become the word yourself.',
      ],
    },
    {
      id: 'landslide',
      title: 'Landslide',
      chapter: 'Behind the Moon',
      intro: 'The level heads down, and a level that is SHIFT carries everything on the ground.',
      board: `
        cloud cloud cloud STAR  cloud CAT   cloud cloud cloud
        cloud .     .     .     .     .     .     cloud cloud
        .     .     .     .     IS    .     .     .     cloud
        .     LEVEL .     miau  .     SHIFT .     .     cloud
        star  .     .     .     .     .     .     .     cloud
        cloud cloud cloud FISH  cloud cloud .     cloud cloud
        MIAU  IS    YOU   cloud cloud cloud cloud cloud cloud
        CLOUD IS    STOP  AND   FLOAT cloud FISH  IS    WIN
      `,
      solution: 'UURDRRDLLUL4RL',
      needs: [{ make: 'LEVEL IS SHIFT' }],
      discoveries: [{ moves: 'RRLLURURDL5DR3URURURDD' }],
      hints: [
        'Only a landslide will bring STAR down, and after it nothing can be lifted.',
        'STAR will land on FISH, unless something gets between them.',
        'Make LEVEL IS SHIFT, and have its IS come to rest on FISH before STAR does.',
      ],
    },
    {
      id: 'good-morning',
      title: 'Good Morning',
      chapter: 'Behind the Moon',
      intro: 'Nothing here is WIN. When every object is DONE at once, the dream is over.',
      board: `
        MIAU  IS    YOU   cloud CLOUD IS    CLOUD
        cloud .     .     .     cloud cloud cloud
        .     .     ALL   .     cloud CAT   cloud
        .     MIAU  .     IS    .     cloud cloud
        .     miau  .     .     .     cloud cloud
        MIAU  IS    NOT   DONE  CLOUD IS    STOP
      `,
      solution: 'LURURDUURDRURDDRDL',
      needs: [{ make: 'MIAU IS CAT' }, { make: 'ALL IS DONE' }],
      hints: [
        'ALL IS DONE leaves one object, and MIAU IS NOT DONE cannot be broken.',
        'With the clouds gone, a word is free. Must you be MIAU?',
        'Make ALL IS DONE downwards, and MIAU IS CAT across the same IS.',
      ],
    },
  ],
};
