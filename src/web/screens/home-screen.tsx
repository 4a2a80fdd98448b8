import type { VNode } from 'preact';
import { EditorCard } from '../editor/entries.tsx';
import { useKeyboard } from '../input/use-keyboard.ts';
import { AddPackCard } from '../mods/add-pack-card.tsx';
import { proofAddress } from '../route.ts';
import { navigate } from '../state/navigation.ts';
import { firstUnsolved, solvedCount } from '../state/progress.ts';
import { shelf } from '../state/shelf.ts';
import { Icon } from '../ui/icon.tsx';
import { Link } from '../ui/link.tsx';
import { PackCard, Picture } from './cards.tsx';
import { Screen } from './screen.tsx';
import { TopBar } from './top-bar.tsx';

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
  const unfinished = packs.find(firstUnsolved);
  const shelved = unfinished ?? packs[0];
  const proof = firstUnsolved(shelved) ?? shelved.pack.proofs[0];
  const address = proofAddress(shelved.slug, proof.id);
  const isUnderWay = unfinished && packs.some((each) => solvedCount(each) > 0);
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
            {isUnderWay ? 'Continue' : 'Play'} <Icon name="next" />
          </Link>
          <p class="up-next">
            {shelved.pack.title} · {proof.title}
          </p>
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
