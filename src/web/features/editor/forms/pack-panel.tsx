import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pack } from '../../../../pack/types.ts';
import { Picture } from '../../progress/cards.tsx';
import { Button } from '../../../ui/button.tsx';
import { Icon, type IconName } from '../../../ui/icon.tsx';
import type { Draft, PackField, Reason } from '../draft.ts';
import { report } from '../report.ts';
import { Field } from './field.tsx';

interface PackPanelProps {
  draft: Draft;
  pack: Pack;
  index: number;
  onChoose: (index: number) => void;
}

export function PackPanel({ draft, pack, index, onChoose }: PackPanelProps): VNode {
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    list.current?.children[index]?.scrollIntoView({ block: 'nearest' });
  }, [index]);
  const count = pack.proofs.length;
  /** `to` is the proof to show afterwards. */
  const action = (label: string, icon: IconName, to: number, edit: () => Reason, idle = false): VNode => (
    <Button label={label} idle={idle} onPress={() => !idle && report(edit()) && onChoose(to)}>
      <Icon name={icon} />
    </Button>
  );
  const field = (name: PackField, rows?: number): VNode => (
    <Field draft={draft} place={{ field: name }} rows={rows} />
  );
  return (
    <div class="desk-form">
      <h2 class="eyebrow">Proofs</h2>
      <ol class="proof-rows" aria-label="Proofs" ref={list}>
        {pack.proofs.map((proof, at) => (
          <li key={proof.id}>
            <button type="button" aria-current={at === index} onClick={() => onChoose(at)}>
              <Picture pack={pack} proof={proof} />
              <span>
                <b>{proof.title}</b>
                <small>{[at + 1, proof.chapter].filter(Boolean).join(' · ')}</small>
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div class="proof-actions">
        {action('Add a proof', 'plus', index + 1, () => draft.addProof(index + 1))}
        {action('Duplicate this proof', 'copy', index + 1, () => draft.duplicateProof(index))}
        {action(
          'Move this proof earlier',
          'up',
          index - 1,
          () => draft.moveProof(index, index - 1),
          index === 0,
        )}
        {action(
          'Move this proof later',
          'down',
          index + 1,
          () => draft.moveProof(index, index + 1),
          index === count - 1,
        )}
        {action(
          'Delete this proof',
          'bin',
          Math.min(index, count - 2),
          () => draft.deleteProof(index),
          count === 1,
        )}
      </div>
      <fieldset class="desk-form" disabled={draft.broken.value}>
        {field('title')}
        <div class="desk-pair">
          {field('author')}
          {field('id')}
        </div>
        {field('description', 2)}
        {field('ending', 2)}
      </fieldset>
    </div>
  );
}
