import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../../../play/session.ts';
import { isPlayKey } from '../../../platform/input/keys.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Screen } from '../../../ui/screen.tsx';
import { useServices } from '../../../ui/use-services.ts';
import { GlossaryButton } from '../../glossary/glossary-button.tsx';
import { MoveCounter, ProofTitle } from '../../top-bar/top-bar.tsx';
import { WordedButton } from '../worded-button.tsx';

interface TrialScreenProps {
  session: Session;
  eyebrow: string;
  countsMoves?: boolean;
  /** Within a playtest, the way to the board before. */
  back?: { label: string; onPress: () => void };
  onLeave: () => void;
  children: ComponentChildren;
}

export function TrialScreen({
  session,
  eyebrow,
  countsMoves,
  back,
  onLeave,
  children,
}: TrialScreenProps): VNode {
  const { settings, input } = useServices();
  // The key that starts a trial also ends it, unless play needs that key.
  const isKeyFree = !isPlayKey('P', settings.current.value.keys, input.layout.value);
  return (
    <Screen class="proof-screen" title={`${session.pack.title} · Editor`}>
      <header class="top-bar">
        {back && (
          <Button class="round" {...back}>
            <Icon name="left" />
          </Button>
        )}
        <ProofTitle title={session.proof.title}>
          <p class="eyebrow">{eyebrow}</p>
        </ProofTitle>
        {countsMoves && <MoveCounter session={session} />}
        <GlossaryButton session={session} />
        <WordedButton
          icon="pencil"
          word="Back to editing"
          hotkey={isKeyFree ? 'P' : back ? undefined : 'Esc'}
          onPress={onLeave}
        />
      </header>
      {children}
    </Screen>
  );
}
