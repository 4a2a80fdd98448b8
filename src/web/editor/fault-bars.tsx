import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../ui/button.tsx';
import { Icon } from '../ui/icon.tsx';
import type { Draft } from './draft.ts';
import { labelOf } from './forms/field.tsx';
import type { RefusedText } from './forms/refused-text.ts';

export function describeBlocker(draft: Draft): string {
  const blocker = draft.blocker.value;
  return blocker ? `Line ${blocker.line}: ${blocker.message}` : '';
}

export function describeRefused(draft: Draft, { place }: RefusedText): string {
  const label = labelOf(place);
  const proof = place.proof === undefined ? undefined : draft.pack.value?.proofs[place.proof];
  return proof ? `Text in ${label} of “${proof.title}” is not stored` : `Text in ${label} is not stored`;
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
  const title = draft.isPackOld.value
    ? 'The source has an error. This is the last good board'
    : 'The source has an error';
  return (
    <FaultBar title={title} detail={describeBlocker(draft)}>
      <Button onPress={onShow}>Show</Button>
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
