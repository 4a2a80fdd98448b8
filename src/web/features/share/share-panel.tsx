import type { VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/index.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import type { Session } from '../../../play/session.ts';
import { LinkError, writeLink } from '../../../save/link.ts';
import { count } from '../../../text/index.ts';
import { Toggle } from '../../ui/fields.tsx';
import { isLoopback, linkTo } from './address.ts';
import { OpenLinkForm } from './open-link-form.tsx';
import './share-panel.css';

function linkOf(pack: Pack, proof: Proof, moves?: readonly Move[]): string | LinkError {
  try {
    return linkTo(writeLink(pack, proof, moves));
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

function CopyLink({ label, link }: { label: string; link: string }): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');
  const copy = async (event: Event): Promise<void> => {
    event.preventDefault();
    try {
      await navigator.clipboard.writeText(link);
      setOutcome('Copied.');
    } catch {
      field.current?.select();
      setOutcome('This browser would not copy it. It is selected for you to copy.');
    }
  };
  return (
    <form class="link-form" onSubmit={(event) => void copy(event)}>
      <label>
        {label}
        <input ref={field} readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      </label>
      <button class="button primary">Copy link</button>
      <p role="status">{outcome}</p>
    </form>
  );
}

interface ProofLinkProps {
  label?: string;
  pack: Pack;
  proof: Proof;
  moves?: readonly Move[];
}

export function ProofLink({ label = 'Link', pack, proof, moves }: ProofLinkProps): VNode {
  const link = useMemo(() => linkOf(pack, proof, moves), [pack, proof, moves]);
  return (
    <>
      {link instanceof LinkError ? (
        <p role="alert">This cannot go in a link. {link.message} Export the pack as a page instead.</p>
      ) : (
        <CopyLink key={link} label={label} link={link} />
      )}
      {isLoopback(location.hostname) && (
        <p class="share-note">
          This game runs on your own computer, so the link opens only for a friend who runs MIAU on the same
          port. On any other, they can paste it under “Open a link” on the first screen. For a friend without
          MIAU, export the pack as a page.
        </p>
      )}
    </>
  );
}

export function SharePanel({ session, onLeave }: { session: Session; onLeave: () => void }): VNode {
  const [withMoves, setWithMoves] = useState(false);
  return (
    <>
      {session.turn > 0 && (
        <Toggle
          label={`Include my ${count(session.turn, 'move')}`}
          detail="Your friend can watch the replay, or play first."
          checked={withMoves}
          onChange={setWithMoves}
        />
      )}
      <ProofLink pack={session.pack} proof={session.proof} moves={withMoves ? session.moves : undefined} />
      <OpenLinkForm onOpen={onLeave} />
    </>
  );
}
