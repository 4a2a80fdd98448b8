import type { VNode } from 'preact';
import { everyBoard } from '../../pack/world/ways.ts';
import { placeOfBoard } from '../../pack/places/built-in.ts';
import { Thumbnail } from '../features/board/thumbnail.tsx';
import { EditorCard } from '../features/editor/entries.tsx';
import { AddPackCard, BabaCard } from '../features/mods/entries.tsx';
import { PackCard } from '../features/progress/pack-card.tsx';
import { useUpNext } from '../features/progress/use-up-next.ts';
import { OpenLinkCard } from '../features/share/entries.tsx';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { useActions } from '../ui/use-actions.ts';
import { useServices } from '../ui/use-services.ts';
import { Chooser } from './chooser.tsx';
import './home-page.css';

function Logo(): VNode {
  return (
    <h1 class="logo" aria-label="MIAU">
      <span>M</span>
      <span>I</span>
      <span>A</span>
      <span>U</span>
    </h1>
  );
}

/** A pack that was named to `miau play` comes first until it has been played. */
function isLive({ origin, packFile }: ShelvedPack): boolean {
  return origin === 'mod' && !packFile;
}

export function HomePage(): VNode {
  const { shelf, progress, navigation } = useServices();
  const packs = shelf.value;
  const next = progress.value.whereToContinue(isLive);
  const shelved = next?.played ?? packs[0];
  const id = next?.id ?? everyBoard(shelved.outline)[0].id;
  const { address, board: upNext } = useUpNext(shelved, id);
  const solved = progress.value.solvedInAll();
  const total = packs.reduce((sum, { outline }) => sum + outline.proofs.length, 0);
  const isUnderWay = next && (next.isBegun || solved > 0);
  useActions((action) => {
    if (action === 'confirm') navigation.go(address);
  });

  return (
    <Chooser place={placeOfBoard(upNext?.pack ?? shelved.outline, upNext?.proof)}>
      <section class="hero">
        <div class="hero-text">
          <Logo />
          <p class="tagline">
            The rules are words on the board.
            <br />
            Push them, and the rules change.
          </p>
          <Link class="button primary large" to={address}>
            {isUnderWay ? 'Continue' : 'Play'} <Icon name="next" /> <kbd aria-hidden="true">Enter</kbd>
          </Link>
          <p class="up-next">
            {upNext ? `${shelved.outline.title} · ${upNext.proof.title}` : shelved.outline.title}
          </p>
          {solved > 0 && (
            <p class="pack-progress">
              <progress value={solved} max={total} aria-hidden="true" />
              {`${solved} of ${total} proofs in all`}
            </p>
          )}
        </div>
        <Thumbnail of={upNext} isBare />
      </section>
      <section>
        <h2 class="eyebrow">Packs</h2>
        <ul class="cards">
          {packs.map((each) => (
            <li key={each.slug}>
              <PackCard shelved={each} />
            </li>
          ))}
          <li>
            <AddPackCard />
          </li>
          <li>
            <BabaCard />
          </li>
          <li>
            <OpenLinkCard />
          </li>
          <li>
            <EditorCard />
          </li>
        </ul>
      </section>
      <footer>
        Art from <a href="licenses/noto-emoji.txt">Noto Emoji</a>. Type set in{' '}
        <a href="licenses/fredoka.txt">Fredoka</a>.
      </footer>
    </Chooser>
  );
}
