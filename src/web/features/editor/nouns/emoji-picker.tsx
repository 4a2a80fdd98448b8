import listUrl from 'emojibase-data/en/compact.json?url';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { emojiOf, searchEmoji, type Emoji } from '../../../../editor/nouns/emoji-search.ts';
import { sameGlyph } from '../../../../pack/palette.ts';
import { theme } from '../../../platform/storage/settings.ts';
import { NotLoaded } from '../../../ui/not-loaded.tsx';
import { FigurePicture } from '../../board/figure-picture.tsx';
import './emoji-picker.css';

/** Each one shown fetches its artwork. */
const MOST_SHOWN = 32;

async function fetchEmoji(): Promise<readonly Emoji[]> {
  const response = await fetch(listUrl);
  return emojiOf(await response.json());
}

function GlyphPicture({ glyph }: { glyph: string }): VNode {
  const palette = useMemo(() => ({ GLYPH: { glyph } }), [glyph]);
  return <FigurePicture name="GLYPH" type="object" palette={palette} theme={theme.value} />;
}

interface EmojiPickerProps {
  readonly chosen: string;
  readonly onChoose: (emoji: Emoji) => void;
}

export function EmojiPicker({ chosen, onChoose }: EmojiPickerProps): VNode {
  const [all, setAll] = useState<readonly Emoji[]>();
  const [failures, setFailures] = useState(0);
  const [query, setQuery] = useState('');
  const load = (): void => void fetchEmoji().then(setAll, () => setFailures((count) => count + 1));
  useEffect(load, []);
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
      {!all && failures > 0 ? (
        <NotLoaded what="The list" retry={{ perform: load, hasFailed: failures > 1 }} />
      ) : (
        <small role="status">{note}</small>
      )}
    </div>
  );
}
