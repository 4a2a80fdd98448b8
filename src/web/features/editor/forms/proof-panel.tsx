import type { VNode } from 'preact';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { ProofFields } from '../../../../pack/edit/fields.ts';
import { Field, FieldPair, Fields } from './field.tsx';

export function ProofPanel({ draft, index }: { draft: Draft; index: number }): VNode {
  const field = (name: keyof ProofFields, placeholder?: string, rows?: number): VNode => (
    <Field draft={draft} place={{ field: name, proof: index }} placeholder={placeholder} rows={rows} />
  );
  return (
    <Fields draft={draft}>
      <h2 class="eyebrow">This proof</h2>
      {field('title')}
      <FieldPair>
        {field('chapter')}
        {field('id')}
      </FieldPair>
      {field('intro', 'Shown beneath the board', 2)}
      {field('hints', 'One a line, the gentlest first', 3)}
      {field('needs', 'What every win must do, such as\nbreak WALL IS STOP', 3)}
      {field('solution', 'Win a playtest to store one')}
    </Fields>
  );
}
