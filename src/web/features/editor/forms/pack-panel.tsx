import type { VNode } from 'preact';
import type { PackField } from '../../../../pack/edit/fields.ts';
import { BoardList, type BoardListProps } from './board-list.tsx';
import { Field, FieldPair, Fields } from './field.tsx';
import './pack-panel.css';

export function PackPanel(props: BoardListProps): VNode {
  const { draft } = props;
  const field = (name: PackField, rows?: number, placeholder?: string): VNode => (
    <Field draft={draft} place={{ field: name }} rows={rows} placeholder={placeholder} />
  );
  return (
    <div class="pack-panel">
      <BoardList list="proofs" {...props} />
      <BoardList list="maps" {...props} />
      <Fields draft={draft}>
        {field('title')}
        <FieldPair>
          {field('author')}
          {field('id')}
        </FieldPair>
        {field('description', 2)}
        {field('ending', 2)}
        {field('secondEnding', 2, 'In its place, after ALL IS DONE')}
      </Fields>
    </div>
  );
}
