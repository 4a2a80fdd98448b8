import { type Signal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { onDemand } from '../../platform/on-demand.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Loaded, NotLoaded } from '../../ui/loaded.tsx';
import { useServices } from '../../ui/use-services.ts';

const panel = onDemand(() => import('./settings-panel.tsx'));

/** The dialog stands apart from its button, since an import from it can replace the page that has the button. */
function openState(): Signal<boolean> {
  return signal(false);
}

export function SettingsButton(): VNode {
  const isOpen = useServices().once(openState);
  return (
    <Button class="round" label="Settings" onPress={() => (isOpen.value = true)}>
      <Icon name="settings" />
    </Button>
  );
}

/** It opens before its content arrives, so that no key meant for it reaches the board. */
export function SettingsDialog(): VNode | null {
  const isOpen = useServices().once(openState);
  if (!isOpen.value) return null;
  return (
    <Dialog title="Settings" class="settings" onClose={() => (isOpen.value = false)}>
      <Loaded part={panel} failed={(failure) => <NotLoaded what="Settings" failure={failure} />}>
        {({ SettingsPanel }) => <SettingsPanel />}
      </Loaded>
    </Dialog>
  );
}
