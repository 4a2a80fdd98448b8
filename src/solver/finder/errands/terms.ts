import type { Name, ThingView } from '../../../engine/search/index.ts';
import type { Survey } from '../survey.ts';
import type { Phrase } from './building.ts';

/** A word that could go into a phrase: one tile, or letters that spell it. */
export interface Term {
  readonly name: Name;
  readonly things: Phrase;
}

/** Whether it is loose, or others could be brought to it. */
function isInPlay(survey: Survey, word: ThingView): boolean {
  const { plan } = survey;
  if (survey.routesOf(word) !== null) return true;
  for (const step of plan.offsets)
    if (plan.isBesideReached(word.cell + step) || plan.isBesideReached(word.cell + 2 * step)) return true;
  return false;
}

/** One way to spell the rest of a text. A letter that already follows the last is tried first. */
function spell(survey: Survey, letters: readonly ThingView[], text: string, sofar: Phrase): Phrase | null {
  if (text === '') return sofar;
  const fitting = letters.filter((letter) => text.startsWith(letter.name.text) && !sofar.includes(letter));
  if (fitting.length === 0) return null;
  const last = sofar.at(-1)?.cell ?? NaN;
  const next =
    fitting.find(({ cell }) => cell === last + 1 || cell === last + survey.plan.offsets[0]) ??
    survey.dice.among(fitting);
  return spell(survey, letters, text.slice(next.name.text.length), [...sofar, next]);
}

export function termsOf(survey: Survey): Term[] {
  const words = survey.words.filter((word) => isInPlay(survey, word));
  const letters = words.filter(({ name }) => name.class === 'letter');
  const terms: Term[] = words.flatMap((word) =>
    letters.includes(word) ? [] : { name: word.name, things: [word] },
  );
  for (const [text, name] of letters.length > 0 ? survey.board.lexicon.spellings : []) {
    const things = spell(survey, letters, text, []);
    if (things && things.length > 1) terms.push({ name, things });
  }
  return terms;
}
