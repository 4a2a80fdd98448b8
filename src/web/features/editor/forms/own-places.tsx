import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Draft } from '../../../../editor/draft/draft.ts';
import type { Pack } from '../../../../pack/types.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { PlaceDialog } from './place-dialog.tsx';
import './own-places.css';

/** `index` is that of the board on show, which a place is tried on. */
export function OwnPlaces({ draft, pack, index }: { draft: Draft; pack: Pack; index: number }): VNode {
  const [editing, setEditing] = useState<{ name?: string }>();
  return (
    <div class="own-places">
      {Object.keys(pack.places ?? {}).map((name) => (
        <Button key={name} label={`Change the place ${name}`} onPress={() => setEditing({ name })}>
          <Icon name="pencil" /> {name}
        </Button>
      ))}
      <Button onPress={() => setEditing({})}>Add a place</Button>
      {editing && (
        <PlaceDialog
          draft={draft}
          pack={pack}
          index={index}
          was={editing.name}
          onClose={() => setEditing(undefined)}
        />
      )}
    </div>
  );
}
