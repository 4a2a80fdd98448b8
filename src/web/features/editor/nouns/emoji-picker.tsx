import listUrl from 'emojibase-data/en/compact.json?url';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { emojiOf, searchEmoji, type Emoji } from '../../../../editor/nouns/emoji-search.ts';
import { sameGlyph } from '../../../../pack/palette.ts';
import { onDemand } from '../../../platform/on-demand.ts';
import { NotLoaded, useLoaded } from '../../../ui/loaded.tsx';
import { FigurePicture } from '../../board/figure-picture.tsx';
import './emoji-picker.css';

/** Each one shown fetches its artwork. */
const MOST_SHOWN = 32;

const emojiList = onDemand(async () => emojiOf(await (await fetch(listUrl)).json()));

function GlyphPicture({ glyph }: { glyph: string }): VNode {
  const palette = useMemo(() => ({ GLYPH: { glyph } }), [glyph]);
  return <FigurePicture name="GLYPH" type="object" vocabulary={{ palette }} />;
}

interface EmojiPickerProps {
  readonly chosen: string;
  readonly onChoose: (emoji: Emoji) => void;
}

export function EmojiPicker({ chosen, onChoose }: EmojiPickerProps): VNode {
  const { value: all, failure } = useLoaded(emojiList);
  const [query, setQuery] = useState('');
  const found = useMemo(() => (all ? searchEmoji(all, query) : []), [all, query]);

  let note = `${found.length} found`;
  if (all === undefined) note = 'Loading…';
  else if (found.length > MOST_SHOWN) note = `The first ${MOST_SHOWN} of ${found.length}`;

  return (
    <div class="emoji-picker">
      <label class="noun-field">
        Search emoji
        <input
          type="search"
          autofocus
          placeholder="duck, cloud, castle…"
          value={query}
          onInput={(event) => setQuery(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            if (found.length > 0) onChoose(found[0]);
          }}
        />
      </label>
      <div class="emoji-grid" role="radiogroup" aria-label="Emoji">
        {found.slice(0, MOST_SHOWN).map((emoji) => (
          <label key={emoji.glyph} title={emoji.label}>
            <GlyphPicture glyph={emoji.glyph} />
            <input
              type="radio"
              name="emoji"
              aria-label={emoji.label}
              checked={sameGlyph(emoji.glyph, chosen)}
              onChange={() => onChoose(emoji)}
            />
          </label>
        ))}
      </div>
      {failure ? <NotLoaded what="The list" failure={failure} /> : <small role="status">{note}</small>}
    </div>
  );
}
