// What the author is told of a draft that is not sound.
import { boardAt } from '../../pack/edit/board-index.ts';
import type { Problem } from '../../pack/types.ts';
import type { Check, Draft } from './draft.ts';
import { fieldLabel } from './field-labels.ts';
import type { RefusedText } from './refused-text.ts';

const BROKEN = {
  error: {
    alone: 'The source has an error',
    overOldBoard: 'The source has an error. This is the last good board',
    unplayable: 'The source has an error, so it cannot be played.',
    unexportable: 'The source has an error, so it can only be downloaded.',
  },
  unchecked: {
    alone: 'The source could not be checked',
    overOldBoard: 'The source could not be checked. This is the last good board',
    unplayable: 'The source could not be checked, so it cannot be played.',
    unexportable: 'The source could not be checked, so it can only be downloaded.',
  },
};

function brokenSentences({ hasFailed }: Check): (typeof BROKEN)['error'] {
  return hasFailed ? BROKEN.unchecked : BROKEN.error;
}

export function describeBreak(check: Check): string {
  return brokenSentences(check)[check.isPackOld ? 'overOldBoard' : 'alone'];
}

export function describeBlocker({ hasFailed, blocker }: Check): string {
  if (hasFailed) return 'Check your connection and try again.';
  return blocker ? `Line ${blocker.line}: ${blocker.message}` : '';
}

export function describeUnplayable(check: Check): string {
  return `${brokenSentences(check).unplayable} ${describeBlocker(check)}`;
}

export function describeRefused(draft: Draft, { place }: RefusedText): string {
  const label = fieldLabel(place);
  const board = place.board === undefined ? undefined : boardAt(draft.pack.value!, place.board);
  return board ? `Not stored: text in ${label} of “${board.title}”` : `Not stored: text in ${label}`;
}

export interface ExportWarnings {
  readonly sentences: readonly string[];
  readonly problems: readonly Problem[];
}

/** What the author should know before the draft goes to others under this file name. */
export function exportWarnings(draft: Draft, file: string): ExportWarnings {
  const check = draft.lastCheck.value;
  const problems = draft.checking.value ? [] : check.problems.map((problem) => ({ ...problem, file }));
  const sentences = draft.refused.value.map((text) => `${describeRefused(draft, text)}. ${text.reason}`);
  if (draft.broken.value) sentences.push(brokenSentences(check).unexportable);
  else if (problems.some(({ severity }) => severity === 'error'))
    sentences.push('This file plays, but it fails “miau check”.');
  else if (problems.length > 0) sentences.push('This file has warnings.');
  return { sentences, problems };
}
