import type { VNode } from 'preact';
import type { OpenDraft, Saving } from '../../../../editor/saving/open-draft.ts';
import { boardAt, boardPath } from '../../../../pack/edit/board-index.ts';
import type { Pack } from '../../../../pack/types.ts';
import { DRAFTS_ADDRESS } from '../../../platform/route.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Link } from '../../../ui/link.tsx';
import { ProofTitle } from '../../top-bar/top-bar.tsx';
import { WordedButton } from '../worded-button.tsx';
import './editor-header.css';

const SAVING: Record<Saving, string> = { saved: 'Saved', saving: 'Saving…', failed: 'Not saved' };

interface EditorHeaderProps {
  readonly open: OpenDraft;
  readonly index: number;
  readonly onExport: () => void;
  readonly onPlaytest: () => void;
}

function placeOf(pack: Pack, index: number): string {
  const [list, at] = boardPath(pack, index);
  return `${list === 'maps' ? 'Map ' : ''}${at + 1} of ${pack[list]!.length}`;
}

export function EditorHeader({ open, index, onExport, onPlaytest }: EditorHeaderProps): VNode {
  const { draft } = open;
  const pack = draft.pack.value;
  const saving = open.saving.value;
  return (
    <header class="top-bar editor-header">
      <Link class="button round" to={DRAFTS_ADDRESS} label="All drafts">
        <Icon name="left" />
      </Link>
      <ProofTitle title={pack ? boardAt(pack, index).title : open.fileName}>
        <p class="eyebrow">
          <span class={`saving ${saving}`}>{SAVING[saving]}</span>
          {pack && ` · ${placeOf(pack, index)} · ${pack.title}`}
        </p>
      </ProofTitle>
      <Button class="round" label="Undo" idle={!draft.canUndo.value} onPress={() => draft.undo()}>
        <Icon name="undo" />
      </Button>
      <Button class="round" label="Redo" idle={!draft.canRedo.value} onPress={() => draft.redo()}>
        <Icon name="redo" />
      </Button>
      <WordedButton icon="download" word="Export" onPress={onExport} />
      <WordedButton icon="play" word="Playtest" hotkey="P" primary onPress={onPlaytest} />
    </header>
  );
}
