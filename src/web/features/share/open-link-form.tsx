import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { SHARED_ADDRESS } from '../../platform/route.ts';
import { useServices } from '../../ui/use-services.ts';
import { payloadIn } from './address.ts';
import './open-link-form.css';

/** Opens a link that was made at another address, here. */
export function OpenLinkForm({ onOpen, takesFocus }: { onOpen?: () => void; takesFocus?: boolean }): VNode {
  const { navigation } = useServices();
  const [text, setText] = useState('');
  const [refused, setRefused] = useState<string>();
  const open = (event: Event): void => {
    event.preventDefault();
    const payload = payloadIn(text);
    if (payload === undefined) return setRefused(text);
    onOpen?.();
    navigation.go(SHARED_ADDRESS + payload);
  };
  return (
    <form class="link-form" onSubmit={open}>
      <label>
        Open a link that you were sent
        <input
          autofocus={takesFocus}
          value={text}
          placeholder="Paste it here"
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button class="button">Open</button>
      {refused === text && (
        <p role="alert">That is not a link to a proof or a pack: it has no “#/shared/”.</p>
      )}
    </form>
  );
}
