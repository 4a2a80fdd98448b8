import type { VNode } from 'preact';
import type { Need } from '../../../engine/index.ts';
import { formatMoves, MovesError, parseMoves } from '../../../pack/moves.ts';
import type { Proof } from '../../../pack/types.ts';
import { describeNeed } from '../../../pack/wording.ts';
import type { Draft, Reason } from '../draft.ts';
import { Field } from './field.tsx';

type Edit = (text: string, gesture: unknown) => Reason;

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function needOf(line: string): Need | undefined {
  const [, verb, rule] = /^(make|break):?\s+(.+)/i.exec(line) ?? [];
  if (!verb) return undefined;
  return verb.toLowerCase() === 'make' ? { make: rule } : { break: rule };
}

export function ProofPanel({ draft, index, proof }: { draft: Draft; index: number; proof: Proof }): VNode {
  const editText =
    (field: 'id' | 'title' | 'chapter' | 'intro'): Edit =>
    (text, gesture) =>
      draft.setProofField(index, field, text, gesture);
  const editHints: Edit = (text, gesture) => draft.setProofField(index, 'hints', linesOf(text), gesture);
  const editNeeds: Edit = (text, gesture) => {
    const needs = linesOf(text).map(needOf);
    if (!needs.every((need) => need !== undefined)) return 'Each line is “make” or “break”, and then a rule.';
    return draft.setProofField(index, 'needs', needs, gesture);
  };
  const editSolution: Edit = (text, gesture) => {
    try {
      return draft.setProofField(index, 'solution', parseMoves(text), gesture);
    } catch (error) {
      if (error instanceof MovesError) return error.message;
      throw error;
    }
  };
  return (
    <fieldset class="desk-form" disabled={draft.broken.value}>
      <h2 class="eyebrow">This proof</h2>
      <Field label="Title" value={proof.title} onEdit={editText('title')} />
      <div class="desk-pair">
        <Field label="Chapter" value={proof.chapter} onEdit={editText('chapter')} />
        <Field label="Id" value={proof.id} onEdit={editText('id')} />
      </div>
      <Field
        label="Intro"
        rows={2}
        value={proof.intro}
        placeholder="Shown beneath the board"
        onEdit={editText('intro')}
      />
      <Field
        label="Hints"
        rows={3}
        value={proof.hints.join('\n')}
        placeholder="One a line, the gentlest first"
        onEdit={editHints}
      />
      <Field
        label="Needs"
        rows={3}
        value={proof.needs?.map(describeNeed).join('\n')}
        placeholder={'What every win must do, such as\nbreak WALL IS STOP'}
        onEdit={editNeeds}
      />
      <Field
        label="Solution"
        value={formatMoves(proof.solution ?? [])}
        placeholder="Win a playtest to store one"
        onEdit={editSolution}
      />
    </fieldset>
  );
}
