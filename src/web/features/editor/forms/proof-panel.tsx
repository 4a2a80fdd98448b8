import type { VNode } from 'preact';
import type { Draft, ProofFields } from '../draft.ts';
import { Field } from './field.tsx';

export function ProofPanel({ draft, index }: { draft: Draft; index: number }): VNode {
  const field = (name: keyof ProofFields, placeholder?: string, rows?: number): VNode => (
    <Field draft={draft} place={{ field: name, proof: index }} placeholder={placeholder} rows={rows} />
  );
  return (
    <fieldset class="desk-form" disabled={draft.broken.value}>
      <h2 class="eyebrow">This proof</h2>
      {field('title')}
      <div class="desk-pair">
        {field('chapter')}
        {field('id')}
      </div>
      {field('intro', 'Shown beneath the board', 2)}
      {field('hints', 'One a line, the gentlest first', 3)}
      {field('needs', 'What every win must do, such as\nbreak WALL IS STOP', 3)}
      {field('solution', 'Win a playtest to store one')}
    </fieldset>
  );
}
