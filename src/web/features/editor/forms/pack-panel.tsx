import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { PackField } from '../../../../pack/edit/fields.ts';
import { addProof, deleteProof, duplicateProof, moveProof } from '../../../../pack/edit/proofs.ts';
import type { WrittenPack } from '../../../../pack/edit/written-pack.ts';
import type { Pack } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import { Thumbnail } from '../../board/thumbnail.tsx';
import { useReportRefusal } from '../report-refusal.ts';
import { Field, FieldPair, Fields } from './field.tsx';
import './pack-panel.css';

interface PackPanelProps {
  draft: Draft;
  pack: Pack;
  index: number;
  onChoose: (index: number) => void;
}

interface ProofAction {
  readonly label: string;
  readonly icon: IconName;
  readonly edit: (written: WrittenPack) => WrittenPack;
  /** The proof to show afterwards. */
  readonly shows: number;
  readonly idle?: boolean;
}

function actionsOn(index: number, count: number): ProofAction[] {
  const [earlier, later] = [index - 1, index + 1];
  return [
    { label: 'Add a proof', icon: 'plus', edit: (written) => addProof(written, later), shows: later },
    {
      label: 'Duplicate this proof',
      icon: 'copy',
      edit: (written) => duplicateProof(written, index),
      shows: later,
    },
    {
      label: 'Move this proof earlier',
      icon: 'up',
      edit: (written) => moveProof(written, index, earlier),
      shows: earlier,
      idle: index === 0,
    },
    {
      label: 'Move this proof later',
      icon: 'down',
      edit: (written) => moveProof(written, index, later),
      shows: later,
      idle: later === count,
    },
    {
      label: 'Delete this proof',
      icon: 'bin',
      edit: (written) => deleteProof(written, index),
      shows: Math.min(index, count - 2),
      idle: count === 1,
    },
  ];
}

export function PackPanel({ draft, pack, index, onChoose }: PackPanelProps): VNode {
  const reportRefusal = useReportRefusal();
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[index]?.scrollIntoView({ block: 'nearest' });
  }, [index]);
  const field = (name: PackField, rows?: number): VNode => (
    <Field draft={draft} place={{ field: name }} rows={rows} />
  );
  return (
    <div class="pack-panel">
      <h2 class="eyebrow">Proofs</h2>
      <ol class="proof-rows" aria-label="Proofs" ref={list}>
        {pack.proofs.map((proof, at) => (
          <li key={proof.id}>
            <button type="button" aria-current={at === index} onClick={() => onChoose(at)}>
              <Thumbnail of={{ pack, proof }} />
              <span>
                <b>{proof.title}</b>
                <small>{[at + 1, proof.chapter].filter(Boolean).join(' · ')}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="proof-actions">
        {actionsOn(index, pack.proofs.length).map(({ label, icon, edit, shows, idle = false }) => (
          <Button
            key={label}
            label={label}
            idle={idle}
            onPress={() => !idle && reportRefusal(draft.edit(edit)) && onChoose(shows)}
          >
            <Icon name={icon} />
          </Button>
        ))}
      </div>
      <Fields draft={draft}>
        {field('title')}
        <FieldPair>
          {field('author')}
          {field('id')}
        </FieldPair>
        {field('description', 2)}
        {field('ending', 2)}
      </Fields>
    </div>
  );
}
