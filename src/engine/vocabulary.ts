export type WordClass = 'noun' | 'verb' | 'property' | 'prefix' | 'infix' | 'glue';

export interface WordInfo {
  readonly name: string;
  readonly class: WordClass;
  /** One line, for the glossary and the docs. */
  readonly meaning: string;
  /** The tile's colour. The class decides its shape. */
  readonly color: string;
  /** Set on properties that change the picture and never the play. `tint` paints an object in `color`. */
  readonly look?: 'hidden' | 'sparkle' | 'tears' | 'glow' | 'tint';
}

const PLAIN = '#f4ead8';
const CONDITION = '#a9d8e6';

function word(wordClass: WordClass, name: string, color: string, meaning: string): WordInfo {
  return { name, class: wordClass, meaning, color };
}

function looksOnly(name: string, color: string, look: WordInfo['look'], meaning: string): WordInfo {
  return { name, class: 'property', meaning, color, look };
}

function colour(name: string, color: string): WordInfo {
  return looksOnly(name, color, 'tint', `Paints it ${name.toLowerCase()}.`);
}

/** Every word of the language except the palette's nouns. This is the one place that declares a word. */
export const WORDS: readonly WordInfo[] = [
  word('noun', 'TEXT', '#f08bb4', 'Every word and letter tile.'),
  word('noun', 'ALL', PLAIN, 'Every object except tiles and level objects.'),
  word('noun', 'EMPTY', '#cfc6dd', 'Each cell with nothing in it.'),
  word('noun', 'GROUP', '#82b4f5', 'Whatever IS GROUP.'),
  word('noun', 'LEVEL', '#e79be0', 'The whole board, which touches everything on its layer.'),

  word('verb', 'IS', PLAIN, 'Gives a property, or turns one thing into another.'),
  word('verb', 'HAS', PLAIN, 'Leaves this behind when it is destroyed.'),
  word('verb', 'MAKE', PLAIN, 'Puts this in its own cell every turn.'),
  word('verb', 'EAT', PLAIN, 'Destroys this on contact.'),
  word('verb', 'WRITE', PLAIN, 'Turns into the tile of this word.'),

  word('property', 'YOU', '#ff7fae', 'Moves when you do.'),
  word('property', 'WIN', '#ffd45e', 'Wins the proof when YOU touches it.'),
  word('property', 'DEFEAT', '#f2706b', 'Destroys a YOU that touches it.'),
  word('property', 'STOP', '#7fbf6f', 'Blocks the way.'),
  word('property', 'PUSH', '#d9a566', 'Can be pushed.'),
  word('property', 'PULL', '#cf9478', 'Blocks the way, and follows whatever steps away from it.'),
  word('property', 'SWAP', '#c495ec', 'Trades places with whatever it meets.'),
  word('property', 'MOVE', '#b2d860', 'Walks ahead every turn, and turns round when blocked.'),
  word('property', 'SHIFT', '#86a8f0', 'Carries whatever is on it the way it heads.'),
  word('property', 'FALL', '#8ccf94', 'Drops until something holds it up.'),
  word('property', 'TELE', '#74d6e8', 'Sends whatever is on it to another of its kind.'),
  word('property', 'SINK', '#69aef0', 'Destroys itself and whatever touches it.'),
  word('property', 'HOT', '#ff9450', 'Destroys a MELT that touches it.'),
  word('property', 'MELT', '#9ad3f2', 'Is destroyed by HOT.'),
  word('property', 'OPEN', '#f0d878', 'Unlocks SHUT, and both are destroyed.'),
  word('property', 'SHUT', '#ee8070', 'Is unlocked by OPEN, and both are destroyed.'),
  word('property', 'WEAK', '#9db4c8', 'Breaks when it touches anything or is blocked.'),
  word('property', 'SAFE', '#a5e3c0', 'Cannot be destroyed.'),
  word('property', 'FLOAT', '#b4dcf8', 'Hovers, and touches only what floats too.'),
  word('property', 'MORE', '#f294c8', 'Spreads into the free cells beside it every turn.'),
  word('property', 'SLEEP', '#a3a6ee', 'Does not move or turn by itself.'),
  word('property', 'WORD', '#e8dcc4', 'Can be read as its own noun.'),
  word('property', 'UP', '#8fd0c4', 'Heads up.'),
  word('property', 'DOWN', '#8fd0c4', 'Heads down.'),
  word('property', 'LEFT', '#8fd0c4', 'Heads left.'),
  word('property', 'RIGHT', '#8fd0c4', 'Heads right.'),
  word('property', 'BONUS', '#f5a0dc', 'Is collected when YOU touches it.'),
  word('property', 'END', '#fff3d6', 'Wins the proof and shows the ending when YOU touches it.'),
  word('property', 'DONE', '#d8d2c8', 'Leaves the board, dropping nothing.'),

  looksOnly('HIDE', '#a99cc4', 'hidden', 'Is not drawn, and behaves as usual.'),
  looksOnly('BEST', '#ffe28a', 'sparkle', 'Sparkles.'),
  looksOnly('SAD', '#8fb2e0', 'tears', 'Sheds a tear.'),
  looksOnly('WONDER', '#d9b8ff', 'glow', 'Glows.'),
  colour('RED', '#f4645c'),
  colour('ORANGE', '#ff9f45'),
  colour('YELLOW', '#ffe14d'),
  colour('LIME', '#b6e848'),
  colour('GREEN', '#55c46a'),
  colour('CYAN', '#55dce6'),
  colour('BLUE', '#629cff'),
  colour('PURPLE', '#b585f5'),
  colour('PINK', '#ff8fcb'),
  colour('WHITE', '#ffffff'),

  word('prefix', 'LONELY', CONDITION, 'Only while nothing else is in its cell.'),
  word('prefix', 'IDLE', CONDITION, 'Only on a turn when you wait.'),
  word('infix', 'ON', CONDITION, 'Only while it shares a cell with this.'),
  word('infix', 'NEAR', CONDITION, 'Only while this is in its cell or one of the eight around it.'),
  word('infix', 'FACING', CONDITION, 'Only while it heads at this, or this way.'),
  word('infix', 'WITHOUT', CONDITION, 'Only while the board has no other of these.'),

  word('glue', 'AND', PLAIN, 'Joins subjects, conditions or targets.'),
  word('glue', 'NOT', '#ff8578', 'Negates the noun, property or condition after it.'),
];

const BY_NAME = new Map(WORDS.map((info) => [info.name, info]));

/** The declaration of a word of the language, or undefined for a palette's noun. */
export function wordInfo(name: string): WordInfo | undefined {
  return BY_NAME.get(name);
}
