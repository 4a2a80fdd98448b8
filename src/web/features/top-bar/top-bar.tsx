import type { ComponentChildren, VNode } from 'preact';
import type { Session } from '../../../play/session.ts';
import { GlossaryButton } from '../glossary/glossary-button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import { SettingsButton } from '../settings/settings-dialog.tsx';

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
