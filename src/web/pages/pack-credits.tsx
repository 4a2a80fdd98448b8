import type { VNode } from 'preact';
import { editionOf } from '../../pack/edition.ts';
import type { Pack } from '../../pack/types.ts';
import { PackText } from '../ui/pack-text.tsx';

/** The heading of a page about a pack, and what the pack says of itself. */
export function PackCredits({ pack }: { pack: Pack }): VNode {
  return (
    <>
      <h1 lang={pack.lang}>{pack.title}</h1>
      {pack.author && (
        <p>
          by <PackText text={pack.author} />
        </p>
      )}
      {pack.description && (
        <p>
          <PackText text={pack.description} lang={pack.lang} />
        </p>
      )}
      {editionOf(pack) && <p>{editionOf(pack)}</p>}
    </>
  );
}
