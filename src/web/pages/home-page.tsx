import type { VNode } from 'preact';
import { EditorCard } from '../features/editor/entries.tsx';
import { useKeyboard } from '../ui/use-actions.ts';
import { AddPackCard } from '../features/mods/add-pack-card.tsx';
import { proofAddress } from '../platform/route.ts';
import { OpenLinkCard } from '../features/share/open-link-card.tsx';
import { navigate } from '../platform/navigation.ts';
import { solvedCount, whereToContinue } from '../platform/shelf/progress.ts';
import { shelf } from '../platform/shelf/shelf.ts';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { PackCard, Picture } from '../features/progress/cards.tsx';
import { Screen } from '../ui/screen.tsx';
import { TopBar } from '../features/top-bar/top-bar.tsx';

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

export function HomeScreen(): VNode {
  const packs = shelf.value;
  const next = whereToContinue();
  const shelved = next?.played ?? packs[0];
  const proof = next?.proof ?? shelved.pack.proofs[0];
  const address = proofAddress(shelved.slug, proof.id);
  const solved = packs.reduce((sum, each) => sum + solvedCount(each), 0);
  const total = packs.reduce((sum, each) => sum + each.size, 0);
  const isUnderWay = next && (next.isBegun || solved > 0);
  useKeyboard((action) => {
    if (action === 'confirm') navigate(address);
  });

  return (
    <Screen class="chooser home">
      <TopBar />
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
            {shelved.pack.title} · {proof.title}
          </p>
          {solved > 0 && (
            <p class="pack-progress">
              <progress value={solved} max={total} aria-hidden="true" />
              {solved} of {total} proofs in all
            </p>
          )}
        </div>
        <Picture pack={shelved.pack} proof={proof} />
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
    </Screen>
  );
}
