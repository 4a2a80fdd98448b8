import { count } from '../../text/index.ts';
import { phrase, type Phrase } from '../phrase.ts';
import type { Session } from '../session.ts';
import { type Advice, undoCount } from './adviser.ts';
import { ASK_VERDICT } from './ask-verdict.ts';
import { type Guide, type Hint, isUsedUp } from './guide.ts';

type SentenceHint = Extract<Hint, { kind: 'sentence' }>;

export function titleOf(hint: Hint, { proof }: Session): string {
  switch (hint.kind) {
    case 'author':
      return `Hint ${hint.index + 1} of ${proof.hints.length}`;
    case 'verdict':
      return 'Can it be won?';
    case 'sentence':
      if (hint.state === 'met') return 'Done';
      return hint.state === 'checking' ? 'Checking…' : 'The next sentence';
    case 'moves':
      return 'The next moves';
    case 'replay':
      return 'Replay';
  }
}

function verdictText(advice: Advice, turn: number): string {
  const undos = undoCount(advice, turn);
  const moves = undos === null ? null : count(undos, 'move');
  switch (advice.result) {
    case 'searching':
      return 'Looking for a way to win from here…';
    case 'cancelled':
      return 'The search is cancelled.';
    case 'failed':
      return 'The solver could not run. Check your connection and try again.';
    case 'winnable':
      return 'This position can still be won.';
    case 'undecided': {
      const wayBack = moves ? `A known solution is ${moves} back.` : 'It knows no solution to go back to.';
      return `The solver cannot tell whether this position can be won. ${wayBack}`;
    }
    case 'lost': {
      if (!moves && advice.exact) return 'This proof cannot be won, even from its start.';
      if (!moves) return 'This position cannot be won. The solver cannot tell how far to undo.';
      const wayBack = advice.exact ? `You need to undo ${moves}.` : `You need to undo at most ${moves}.`;
      return `This position cannot be won. ${wayBack}`;
    }
  }
}

function sentenceText({ goal, state, rulesChange }: SentenceHint): Phrase {
  if (!goal) {
    return rulesChange
      ? ['You need not make or break one. Those that have to change will do so by themselves.']
      : ['You can win with the sentences as they are.'];
  }
  const rule = { rule: goal.rule };
  const isMaking = goal.kind === 'make';
  switch (state) {
    case 'early':
      return isMaking
        ? phrase`Make ${rule}, once it has broken itself`
        : phrase`Break ${rule}, once it has made itself`;
    case 'open':
    case 'checking':
      return isMaking ? phrase`Make ${rule}` : phrase`Break ${rule}`;
    case 'met':
      return isMaking ? phrase`${rule} is made.` : phrase`${rule} is broken.`;
  }
}

/** An author's hint is in their own words, and moves are shown as arrows. */
export function bodyOf(hint: Exclude<Hint, { kind: 'author' | 'moves' }>, { turn }: Session): Phrase {
  switch (hint.kind) {
    case 'verdict':
      return [verdictText(hint.advice, turn)];
    case 'sentence':
      return sentenceText(hint);
    case 'replay':
      return ['Your own moves are kept.'];
  }
}

function nextRungText(hint: Hint, { proof }: Session): string | null {
  switch (hint.kind) {
    case 'author':
      return hint.index + 1 < proof.hints.length ? 'Another hint' : ASK_VERDICT;
    case 'verdict':
      return 'Which sentence?';
    case 'sentence':
      return isUsedUp(hint) ? 'What next?' : 'Which moves?';
    case 'moves':
      return isUsedUp(hint) ? 'More moves' : 'Watch it';
    case 'replay':
      return null;
  }
}

/** Says what asking again would do or give away, if anything. */
export function offerText(hint: Hint, guide: Guide): string | null {
  switch (guide.offer) {
    case null:
      return null;
    case 'undo':
      return `Undo ${count(guide.movesToUndo, 'move')}`;
    case 'retry':
      return 'Try again';
    case 'author':
      return 'Show a hint';
    case 'more':
      return nextRungText(hint, guide.session);
  }
}
