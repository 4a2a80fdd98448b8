import type { ComponentChildren, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Move } from '../../../engine/index.ts';
import type { Pack, Proof } from '../../../pack/types.ts';
import { LinkError, writeLink, writePackLink } from '../../../save/link.ts';
import { count } from '../../../text/index.ts';
import { Choice } from '../../ui/fields.tsx';
import { isLoopback, linkTo } from './address.ts';
import './open-link-form.css';
import './links.css';

/** Some chats take no longer message. */
const SHORT_LINK = 2000;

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
      <button class={isLoopback(location.hostname) ? 'button' : 'button primary'}>Copy link</button>
      <p role="status">{outcome}</p>
    </form>
  );
}

function attempt(write: () => string): string | LinkError {
  try {
    return linkTo(write());
  } catch (error) {
    if (error instanceof LinkError) return error;
    throw error;
  }
}

function LinkOrRefusal({
  label,
  what,
  link,
}: {
  label: string;
  what: string;
  link: string | LinkError;
}): VNode {
  if (link instanceof LinkError) {
    const refusal = link.fault === 'too-large' ? 'is too large for' : 'cannot go in';
    return (
      <p role="alert">{`This ${what} ${refusal} a link. ${link.message} Export the pack as a page instead.`}</p>
    );
  }
  const notes = [
    isLoopback(location.hostname) &&
      'This link opens only for a friend who runs MIAU on the same port, or who pastes it under “Open a link” in any copy of the game.',
    link.length > SHORT_LINK && `It has ${count(link.length, 'character')}, which some chats cut short.`,
  ].filter(Boolean);
  return (
    <>
      <CopyLink key={link} label={label} link={link} />
      {notes.length > 0 && <p class="share-note">{notes.join(' ')}</p>}
    </>
  );
}

interface ProofLinkProps {
  label?: string;
  pack: Pack;
  proof: Proof;
  moves?: readonly Move[];
}

export function ProofLink({ label = 'Link', pack, proof, moves }: ProofLinkProps): VNode {
  const link = useMemo(() => attempt(() => writeLink(pack, proof, moves)), [pack, proof, moves]);
  return <LinkOrRefusal label={label} what="proof" link={link} />;
}

export function PackLink({ pack }: { pack: Pack }): VNode {
  const link = useMemo(() => attempt(() => writePackLink(pack)), [pack]);
  return <LinkOrRefusal label="Link to the whole pack" what="pack" link={link} />;
}

/** Shows the link to a proof, which it is handed, or in its place one to the whole pack. */
export function LinkChoice({ whole, children }: { whole: Pack; children: ComponentChildren }): VNode {
  const [isWhole, setWhole] = useState(false);
  return (
    <>
      <Choice
        name="carries"
        legend="Send a link to"
        value={isWhole}
        onChange={setWhole}
        options={[
          [false, 'This proof'],
          [true, 'The whole pack'],
        ]}
      />
      {isWhole ? <PackLink pack={whole} /> : children}
    </>
  );
}
