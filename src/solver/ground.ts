import { partnerOf, TRAITS, type PlayWord, type Rules } from '../engine/search/index.ts';

// What a cell is to the walker. A cell takes the highest value of the things in it.
export const PLAIN = 0;
export const EVENTFUL = 1;
const WALL = 2;

/** What each noun is to one walker, under one set of rules. It all follows from the words' records. */
export interface Ground {
  readonly within: readonly number[];
  /** The nouns that notice a walker in the four cells beside them, or null if none does. */
  readonly beside: readonly boolean[] | null;
  readonly edge: number;
}

/** Whether it can react to the walker from further than the next cell, or differently another time. */
function isWatchful({ when, reads }: PlayWord): boolean {
  return (when.reach !== 'cell' && when.reach !== 'sides') || reads.history;
}

/** Whether a walker with this word still takes one plain step for each input, and leaves nothing behind. */
function allowsWalking({ when, does, reads }: PlayWord): boolean {
  const stepsPlainly = does.control
    ? reads.headings === 'none'
    : does.moves === 'never' || does.moves === 'turns';
  const leavesNothing = (does.makes === 'nothing' || does.makes === 'remains') && does.tiles !== 'makes';
  return stepsPlainly && leavesNothing && when.touching !== 'player' && !reads.chance;
}

/** Whether a walker with this word does something to whatever it meets. */
function isTouchy({ when }: PlayWord): boolean {
  return when.touching === 'anything' || (when.entry === 'special' && when.touching === 'nothing');
}

/** Whether it may be at rest only because something solid is in its way. */
function canBeHeldBack({ when, does }: PlayWord): boolean {
  const moves =
    does.moves === 'drifts' || does.moves === 'others' || (does.moves === 'walks' && does.control !== true);
  return moves || (does.makes === 'more' && when.reach !== 'cell');
}

function isPassive({ when, does }: PlayWord): boolean {
  const staysPut = does.moves === 'never' || does.moves === 'turns' || does.moves === 'alters';
  return when.entry === 'free' && staysPut && (does.makes === 'nothing' || does.makes === 'remains');
}

/** Null if under these rules the walker's steps over empty ground might affect something else. */
export function groundOf(rules: Rules, nounCount: number, walker: number): Ground | null {
  if (rules.hasConditions || rules.concernsEmpty || rules.concernsLevel) return null;
  // With no conditions, every word is one that changes play.
  const byNoun = Array.from({ length: nounCount }, (_, noun) => rules.wordsOf(noun) as PlayWord[]);
  const all = byNoun.flat();
  const mayHoldBack = rules.may(walker, TRAITS.SOLID) && all.some(canBeHeldBack);
  if (!byNoun[walker].every(allowsWalking) || all.some(isWatchful) || mayHoldBack) return null;

  const touchy = byNoun[walker].some(isTouchy);
  const within = byNoun.map((words, noun) => {
    if (noun === walker) return PLAIN;
    const isApart = rules.may(noun, TRAITS.FLOAT) !== rules.may(walker, TRAITS.FLOAT);
    const felt = words.filter((word) => {
      if (word.when.touching === 'nothing') return !isPassive(word);
      const partner = partnerOf(word);
      return !isApart && (partner === undefined || rules.may(walker, partner));
    });
    if (touchy) return EVENTFUL;
    return felt.length === 0 ? PLAIN : felt.length === 1 && felt[0].name === 'STOP' ? WALL : EVENTFUL;
  });
  const beside = byNoun.map(
    (words, noun) => noun !== walker && words.some(({ when }) => when.reach === 'sides'),
  );
  return { within, beside: beside.includes(true) ? beside : null, edge: touchy ? EVENTFUL : WALL };
}
