import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { plural } from '../../../text/index.ts';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { useSessionUpdates } from '../../ui/use-session-updates.ts';
import { GlossaryButton } from '../glossary/glossary-button.tsx';
import { SettingsButton } from '../settings/settings-dialog.tsx';
import './top-bar.css';

interface TopBarProps {
  back?: { to: string; label: string };
  /** The play whose words the glossary lists first. */
  session?: Session;
  children?: ComponentChildren;
}

export function TopBar({ back, session, children }: TopBarProps): VNode {
  return (
    <header class="top-bar">
      {back && (
        <Link class="button round" to={back.to} label={back.label}>
          <Icon name="left" />
        </Link>
      )}
      <div class="top-bar-title">{children}</div>
      <GlossaryButton session={session} />
      <SettingsButton />
    </header>
  );
}

/** `children` stand above the title, and say where it belongs. */
export function ProofTitle({
  title,
  lang,
  children,
}: {
  title: string;
  lang?: string;
  children: ComponentChildren;
}): VNode {
  return (
    <div class="proof-title">
      {children}
      <h1 lang={lang}>{title}</h1>
    </div>
  );
}

export function MoveCounter({ session }: { session: Session }): VNode {
  useSessionUpdates(session);
  const count = session.turn;
  return (
    <p class="move-counter">
      <b data-testid="moves">{count}</b> {plural(count, 'move')}
    </p>
  );
}
