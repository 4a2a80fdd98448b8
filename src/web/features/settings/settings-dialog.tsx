import { signal } from '@preact/signals';
import type { VNode } from 'preact';
import { Dialog } from '../../ui/dialog.tsx';
import { NotLoaded } from '../../ui/not-loaded.tsx';

const isOpen = signal(false);
const content = signal<VNode | null>(null);

/** The dialog opens before its content arrives, so that no key meant for it reaches the board. */
export function openSettings(): void {
  isOpen.value = true;
  import('./settings-panel.tsx').then(
    ({ SettingsPanel }) => (content.value = <SettingsPanel />),
    () => (content.value = <NotLoaded what="Settings" />),
  );
}

export function SettingsDialog(): VNode | null {
  if (!isOpen.value) return null;
  return (
    <Dialog title="Settings" class="settings" onClose={() => (isOpen.value = false)}>
      {content.value}
    </Dialog>
  );
}
