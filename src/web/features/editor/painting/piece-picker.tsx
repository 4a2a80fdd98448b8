import type { RefObject, VNode } from 'preact';
import { useId, useLayoutEffect, useState } from 'preact/hooks';
import { hasMarks, sameKind, type PieceKind } from '../../../../editor/painting/grid.ts';
import type { Painting } from '../../../../editor/painting/painting.ts';
import { findKinds, pieceGroups } from '../../../../editor/painting/piece-groups.ts';
import { wordOf } from '../../../../pack/vocabulary.ts';
import { Button } from '../../../ui/button.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { FigurePicture } from '../../board/figure-picture.tsx';
import { Choice } from './choice.tsx';
import { nameOf } from './piece-name.ts';
import { WayChoices } from './way-choices.tsx';
import './piece-picker.css';

const TABS = [
  ['object', 'Objects'],
  ['word', 'Words'],
  ['letter', 'Letters'],
  ['way', 'Map'],
] as const;

type Tab = (typeof TABS)[number][0];

interface PiecePickerProps {
  readonly painting: Painting;
  readonly searchRef: RefObject<HTMLInputElement | null>;
  readonly onAddNoun: () => void;
  readonly onLeave: () => void;
}

export function PiecePicker({ painting, searchRef, onAddNoun, onLeave }: PiecePickerProps): VNode {
  const { vocabulary } = painting.board;
  const brush = painting.brush.value;
  const id = useId();
  const brushTab = hasMarks(brush) ? 'way' : brush.type;
  const [tab, setTab] = useState<Tab>(brushTab);
  const [query, setQuery] = useState('');
  const [groupTitle, setGroupTitle] = useState('');
  useLayoutEffect(() => setTab(brushTab), [brushTab, brush.name]);
  const searching = query.trim() !== '';
  const inTab = pieceGroups(vocabulary).filter(({ kinds }) => kinds[0].type === tab);
  const chosen = inTab.find(({ title }) => title === groupTitle);
  const groups = searching
    ? [{ title: 'Found', kinds: findKinds(vocabulary, query) }]
    : chosen
      ? [chosen]
      : inTab;
  // A phone shows a few words at a time, of well over a hundred. The list stands in for the first heading.
  const listsGroups = !searching && tab === 'word';

  const onSearchKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape' && (event.key !== 'Enter' || event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    event.stopPropagation();
    const best = groups.at(0)?.kinds.at(0);
    if (event.key === 'Enter' && searching && best) painting.take(best);
    setQuery('');
    onLeave();
  };

  const choice = (kind: PieceKind): VNode => {
    const meaning = kind.type === 'word' ? wordOf(vocabulary, kind.name)?.meaning : undefined;
    const label = nameOf(kind, painting.board.subject.value.pack);
    const radio = {
      name: `${id}-piece`,
      'aria-label': label,
      checked: sameKind(kind, brush) && !hasMarks(brush),
      onClick: () => painting.take(kind),
    };
    return (
      <Choice
        key={label}
        class="paint-piece"
        title={meaning ? `${kind.name}: ${meaning}` : label}
        radio={radio}
      >
        <FigurePicture name={kind.name} type={kind.type} vocabulary={vocabulary} />
        {kind.type === 'object' && <small aria-hidden="true">{label}</small>}
      </Choice>
    );
  };

  const showTab = (type: Tab): void => {
    setTab(type);
    setQuery('');
  };

  return (
    <section class="paint-picker" aria-label="Pieces">
      <header>
        <div role="radiogroup" aria-label="Kind of piece">
          {TABS.map(([type, label]) => (
            <Choice
              key={type}
              radio={{
                name: `${id}-tab`,
                checked: !searching && tab === type,
                onChange: () => showTab(type),
              }}
            >
              {label}
            </Choice>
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
      <div key={searching || tab} class="paint-groups" role="radiogroup" aria-label="Piece">
        {listsGroups && (
          <select
            aria-label="Group of words"
            value={chosen?.title ?? ''}
            onChange={({ currentTarget }) => setGroupTitle(currentTarget.value)}
          >
            <option value="">All words</option>
            {inTab.map(({ title }) => (
              <option key={title}>{title}</option>
            ))}
          </select>
        )}
        {!searching && tab === 'way' && <WayChoices painting={painting} name={`${id}-piece`} />}
        {groups.map(({ title, kinds }, index) => (
          <div key={title}>
            {groups.length > 1 && !(listsGroups && index === 0) && <p class="eyebrow">{title}</p>}
            {kinds.map(choice)}
            {kinds.length === 0 && <p>No piece has that name.</p>}
          </div>
        ))}
      </div>
    </section>
  );
}
