import type { VNode } from 'preact';
import type { PackField } from '../../../../pack/edit/fields.ts';
import { OwnPlaces } from './own-places.tsx';
import { BoardList, type BoardListProps } from './board-list.tsx';
import { Field, FieldPair, Fields } from './field.tsx';
import { PlaceField } from './place-field.tsx';
import './pack-panel.css';

export function PackPanel(props: BoardListProps): VNode {
  const { draft, pack } = props;
  const field = (name: PackField | 'labels', rows?: number, placeholder?: string): VNode => (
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
        <FieldPair>
          {field('version', undefined, '1.0')}
          {field('license', undefined, 'CC-BY-4.0')}
        </FieldPair>
        {field('description', 2)}
        {field('ending', 2)}
        {field('secondEnding', 2, 'In its place, after ALL IS DONE')}
        {field('lang', undefined, 'A tag, such as de or ja')}
        {field('labels', 3, 'What tiles show, one a line:\nIS = IST')}
        <PlaceField draft={draft} pack={pack} />
        <OwnPlaces draft={draft} pack={pack} index={props.index} />
      </Fields>
    </div>
  );
}
