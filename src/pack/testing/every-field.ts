import type { PackDefinition } from '../schema.ts';

const DOT =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAIAAACQd1PeAAAADElEQVR4nGP438AAAAQBAYDFKhhdAAAAAElFTkSuQmCC';
const COLORS = { ground: '#2f5238', sky: '#183a4a', land: '#1f4528', haze: '#445566', glow: '#ffb3cd' };

const TURNABOUT = {
  board: ['DUCK IS YOU . .', 'FLAG IS . . .', 'ROCK IS WIN . .', '. . duck flag .'],
  solution: 'U R D',
  needs: [{ make: 'FLAG IS WIN' }, { break: 'ROCK IS WIN' }],
};

const EXTRAS = { open: true, signs: [{ x: 1, y: 0, text: 'Ducks only' }], spells: ['DUCK', 'ENTE=DUCK'] };

/** A pack that uses every field of the schema somewhere, each with a value that is not its default. */
export const EVERY_FIELD: PackDefinition = {
  $schema: 'pack.schema.json',
  format: 1,
  id: 'pond',
  title: 'Der Teich 池',
  author: 'MIAU',
  version: '1.2',
  license: 'MIT',
  lang: 'de',
  labels: { IS: 'IST', FENN: 'FUCHS' },
  description: 'Ducks.',
  ending: 'Dry again.',
  secondEnding: 'All done.',
  palette: {
    DUCK: { glyph: '🦆', faces: 'left', color: '#77bbff', label: 'ENTE' },
    MOSS: { glyph: '🍀', floor: true, terrain: 'hedge' },
    FENN: '🦊',
    BELT: { image: DOT, points: 'up' },
  },
  words: { HEAVY: { meaning: 'Can be pushed.', rules: ['THIS IS PUSH'], color: '#123456', label: 'SCHWER' } },
  place: 'pond',
  places: {
    marsh: {
      like: 'forest',
      dark: COLORS,
      light: COLORS,
      pattern: 'sand',
      horizon: 'reeds',
      life: 'snow',
      music: { key: 'Eb', scale: 'lydian', tempo: 99, voice: 'bell' },
    },
  },
  maps: [
    {
      id: 'shore',
      title: 'Shore',
      intro: 'Walk on.',
      outro: 'Walked.',
      place: 'marsh',
      hints: ['Push.'],
      ...TURNABOUT,
      board: [...TURNABOUT.board, 'MIAU IS SELECT . .', '@across+miau @back @island . .'],
      clear: 1,
    },
    {
      id: 'island',
      title: 'Island',
      ...EXTRAS,
      parent: 'shore',
      board: ['MIAU IS SELECT', '@back+miau . .'],
      discoveries: [{ after: ['across'], moves: 'W' }],
    },
  ],
  proofs: [
    {
      id: 'across',
      title: 'Across',
      chapter: 'Water',
      intro: 'Waddle.',
      outro: 'Quack.',
      place: 'night',
      hints: ['Go right.'],
      board: ['DUCK IS YOU', 'FLAG IS WIN', 'moss+duck . flag', 'LEVEL . .', '. IS DUCK'],
      solution: 'R2',
      discoveries: [{ moves: 'D' }, { after: ['across'], moves: 'D' }],
    },
    { id: 'back', title: 'Back', parent: 'shore', ...EXTRAS, ...TURNABOUT },
  ],
};
