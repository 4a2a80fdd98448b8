import type { Cell, Simulation } from '../../engine/search/index.ts';
import { andList } from '../../text/index.ts';
import { Reach, type Goal, type ReachOptions } from './reach.ts';
import { cutShort } from './telling.ts';

/** More would be no news. */
const MOST_NEW_SENTENCES = 8;

/** Something that no play can bring about. `text` says it in a sentence. */
export type Never = { readonly text: string } & (
  | { readonly kind: 'no-player' }
  /** `rules` has every sentence that could win, that can be made, or that cannot be broken. */
  | { readonly kind: 'no-other-goal' | 'no-other-sentence' | 'unbroken'; readonly rules: readonly string[] }
  /** The first two hold while the rule stands, and the last always. */
  | {
      readonly kind: 'goal-absent' | 'goal-apart' | 'goal-unreached';
      readonly rule: string;
      readonly noun: string;
    }
  | { readonly kind: 'unmoved'; readonly words: readonly (Cell & { readonly name: string })[] }
);

function shortList(items: readonly string[]): string {
  return andList(cutShort(items));
}

function ofGoal(reach: Reach, rule: string, goal: Goal): Never | undefined {
  const { subject, hadSubject, wasTouched } = goal;
  if (!subject || wasTouched) return undefined;
  const noun = subject.text;
  const but = `${rule} ${reach.opening.has(rule) ? 'stands at the start' : 'can be made'}, but`;
  if (!hadSubject)
    return { kind: 'goal-absent', rule, noun, text: `${but} no position has both it and any ${noun}` };
  const text = `${but} nothing that is YOU ever ends a move on any ${noun}`;
  return reach.proved === 'everything' && !reach.touched.has(subject.noun)
    ? { kind: 'goal-unreached', rule, noun, text }
    : { kind: 'goal-apart', rule, noun, text: `${text} while it stands` };
}

function ofGoals(reach: Reach): Never[] {
  const rules = [...reach.goals.keys()];
  if (rules.length === 0)
    return [{ kind: 'no-other-goal', rules, text: 'No sentence ever makes anything WIN' }];
  const each = [...reach.goals].flatMap(([rule, goal]) => ofGoal(reach, rule, goal) ?? []);
  if (each.length === rules.length) return each;
  return [
    { kind: 'no-other-goal', rules, text: `No sentence that could win ever appears but ${shortList(rules)}` },
    ...each,
  ];
}

function ofWords(reach: Reach, start: Simulation): Never[] {
  const facts: Never[] = [];
  const made = [...reach.written].filter((rule) => !reach.opening.has(rule));
  if (made.length <= MOST_NEW_SENTENCES) {
    const text = `No new sentence can be made${made.length > 0 ? ` but ${shortList(made)}` : ''}`;
    facts.push({ kind: 'no-other-sentence', rules: made, text });
  }
  const rules = [...reach.unbroken];
  if (rules.length > 0)
    facts.push({ kind: 'unbroken', rules, text: `${shortList(rules)} can never be broken` });
  // The words of a sentence that cannot be broken would say the same again.
  const spoken = new Set(start.rules().flatMap(({ text, tiles }) => (reach.unbroken.has(text) ? tiles : [])));
  const words = start
    .entities()
    .filter(({ id, word, name, x, y }) => word && !spoken.has(id) && !reach.hasStirred(name, x, y))
    .map(({ name, x, y }) => ({ name, x, y }));
  const list = shortList(words.map(({ name, x, y }) => `${name} (column ${x + 1}, row ${y + 1})`));
  if (words.length > 0) facts.push({ kind: 'unmoved', words, text: `${list} can never be moved` });
  return facts;
}

/**
 * For a position with no win, what no play from it can bring about, the most telling first. All of it is
 * proved, so there may be little or nothing if time runs out.
 */
export function explainUnsolvable(start: Simulation, options: ReachOptions = {}): Never[] {
  const reach = new Reach(start, options);
  if (reach.proved !== 'everything') return reach.proved === 'goals' ? ofGoals(reach) : [];
  // All else would follow from this.
  if (!reach.hadPlayer) return [{ kind: 'no-player', text: 'No position has anything that is YOU' }];
  return [...ofGoals(reach), ...ofWords(reach, start)];
}
