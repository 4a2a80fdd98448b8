import type { RefObject, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { wordInfo, type PieceType } from '../../../../engine/index.ts';
import { FigurePicture } from '../../board/figure-picture.tsx';
import { theme } from '../../../platform/storage/settings.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { nameOf } from '../../../ui/wording.ts';
import { sameKind, type Kind } from './grid.ts';
import { findKinds, shelvesOf } from './shelves.ts';
import type { Workbench } from './workbench.ts';

const TABS = [
  ['object', 'Objects'],
  ['word', 'Words'],
  ['letter', 'Letters'],
] as const;

interface PiecePickerProps {
  readonly bench: Workbench;
  readonly searchRef: RefObject<HTMLInputElement | null>;
  readonly onAddNoun: () => void;
  readonly onLeave: () => void;
}

export function PiecePicker({ bench, searchRef, onAddNoun, onLeave }: PiecePickerProps): VNode {
  const { palette } = bench;
  const brush = bench.brush.value;
  const group = useId();
  const [tab, setTab] = useState<PieceType>(brush.type);
  const [query, setQuery] = useState('');
  useLayoutEffect(() => setTab(brush.type), [brush.type, brush.name]);
  const searching = query.trim() !== '';
  const shelves = searching
    ? [{ title: 'Found', kinds: findKinds(palette, query) }]
    : shelvesOf(palette).filter(({ kinds }) => kinds[0].type === tab);

  const onSearchKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    const best = shelves[0].kinds.at(0);
    if (event.key === 'Enter' && searching && best) bench.take(best);
    setQuery('');
    onLeave();
  };

  const choice = (kind: Kind): VNode => {
    const meaning = kind.type === 'word' ? wordInfo(kind.name)?.meaning : undefined;
    return (
      <label
        key={nameOf(kind)}
        class="paint-piece"
        title={meaning ? `${kind.name}: ${meaning}` : nameOf(kind)}
      >
        <input
          type="radio"
          name={`${group}-piece`}
          aria-label={nameOf(kind)}
          checked={sameKind(kind, brush)}
          onClick={() => bench.take(kind)}
        />
        <FigurePicture name={kind.name} type={kind.type} palette={palette} theme={theme.value} />
        {kind.type === 'object' && <small aria-hidden="true">{nameOf(kind)}</small>}
      </label>
    );
  };

  return (
    <section class="paint-picker" aria-label="Pieces">
      <header>
        <div role="radiogroup" aria-label="Kind of piece">
          {TABS.map(([type, label]) => (
            <label key={type} class="paint-choice">
              <input
                type="radio"
                name={`${group}-tab`}
                checked={!searching && tab === type}
                onChange={() => {
                  setTab(type);
                  setQuery('');
                }}
              />
              {label}
            </label>
          ))}
        </div>
        <input
          ref={searchRef}
          type="search"
          class="paint-field"
          aria-label="Find a piece"
          placeholder="Find"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          onKeyDown={onSearchKey}
        />
        <Button label="Add a noun" onPress={onAddNoun}>
          <Icon name="plus" />
        </Button>
      </header>
      <div key={searching || tab} class="paint-shelves" role="radiogroup" aria-label="Piece">
        {shelves.map(({ title, kinds }) => (
          <div key={title}>
            {shelves.length > 1 && <p class="eyebrow">{title}</p>}
            {kinds.map(choice)}
            {kinds.length === 0 && <p>No piece has that name.</p>}
          </div>
        ))}
      </div>
    </section>
  );
}
