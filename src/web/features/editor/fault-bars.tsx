import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { LOAD_ADVICE } from '../../platform/messages.ts';
import type { Draft } from './draft.ts';
import { labelOf } from './forms/field.tsx';
import type { RefusedText } from './forms/refused-text.ts';

export function describeBreak(draft: Draft): string {
  return draft.isUnchecked.value ? 'The source could not be checked' : 'The source has an error';
}

export function describeBlocker(draft: Draft): string {
  if (draft.isUnchecked.value) return LOAD_ADVICE;
  const blocker = draft.blocker.value;
  return blocker ? `Line ${blocker.line}: ${blocker.message}` : '';
}

export function describeRefused(draft: Draft, { place }: RefusedText): string {
  const label = labelOf(place);
  const proof = place.proof === undefined ? undefined : draft.pack.value?.proofs[place.proof];
  return proof ? `Not stored: text in ${label} of “${proof.title}”` : `Not stored: text in ${label}`;
}

function FaultBar({
  title,
  detail,
  children,
}: {
  title: string;
  detail: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="desk-bar bad">
      <span class="lamp">
        <Icon name="close" />
      </span>
      <p role="status" title={detail}>
        <b>{title}</b>
        <small>{detail}</small>
      </p>
      {children}
    </div>
  );
}

interface BarProps {
  draft: Draft;
  onShow: () => void;
}

export function BrokenBar({ draft, onShow }: BarProps): VNode {
  const title = describeBreak(draft) + (draft.isPackOld.value ? '. This is the last good board' : '');
  return (
    <FaultBar title={title} detail={describeBlocker(draft)}>
      {draft.isUnchecked.value ? (
        <Button onPress={() => void draft.recheck()}>Try again</Button>
      ) : (
        <Button onPress={onShow}>Show</Button>
      )}
    </FaultBar>
  );
}

export function RefusedBar({ draft, refused, onShow }: BarProps & { refused: RefusedText }): VNode {
  return (
    <FaultBar title={describeRefused(draft, refused)} detail={refused.reason}>
      <Button onPress={onShow}>Show</Button>
      <Button class="worded" label="Discard the text" onPress={() => draft.discard(refused)}>
        <Icon name="bin" /> <span>Discard</span>
      </Button>
    </FaultBar>
  );
}
