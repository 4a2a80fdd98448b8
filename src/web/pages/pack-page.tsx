import type { VNode } from 'preact';
import { useKeyboard } from '../ui/use-actions.ts';
import { PackActions } from './pack-actions.tsx';
import { HOME_ADDRESS, proofAddress } from '../platform/route.ts';
import { navigate } from '../platform/navigation.ts';
import { bestWin, isMet, nextToSolve } from '../platform/shelf/progress.ts';
import { HOME_LABEL, type ShelvedPack } from '../platform/shelf/shelf.ts';
import { LockedCard, PackProgress, ProofCard } from '../features/progress/cards.tsx';
import { chaptersOf } from '../features/progress/chapters.ts';
import { PackText } from '../ui/pack-text.tsx';
import { Screen } from '../ui/screen.tsx';
import { TopBar } from '../features/top-bar/top-bar.tsx';
import { openProofs } from '../features/progress/unlock.ts';

export function PackScreen({ shelved }: { shelved: ShelvedPack }): VNode {
  const { pack, slug } = shelved;
  const isOpen = openProofs(pack.proofs.map((proof) => shelved.origin === 'mod' || isMet(shelved, proof)));
  useKeyboard((action) => {
    if (action === 'leave') navigate(HOME_ADDRESS);
    if (action === 'confirm') navigate(proofAddress(slug, (nextToSolve(shelved) ?? pack.proofs[0]).id));
  });

  return (
    <Screen class="chooser" title={pack.title}>
      <TopBar back={{ to: HOME_ADDRESS, label: HOME_LABEL }} />
      <section class="pack-heading">
        <h1>{pack.title}</h1>
        {pack.author && (
          <p>
            by <PackText text={pack.author} />
          </p>
        )}
        {pack.description && (
          <p>
            <PackText text={pack.description} />
          </p>
        )}
        <PackProgress shelved={shelved} />
        <PackActions shelved={shelved} />
      </section>
      {chaptersOf(pack.proofs).map(({ title, start, proofs }) => (
        <section key={start}>
          <div class="chapter-heading">
            <h2>{title ?? 'Proofs'}</h2>
            {proofs.length < shelved.size && (
              <p>
                {proofs.filter((proof) => bestWin(shelved, proof)).length} / {proofs.length} solved
              </p>
            )}
          </div>
          <ol class="cards" start={start + 1}>
            {proofs.map((proof, index) => (
              <li key={proof.id}>
                {isOpen[start + index] ? (
                  <ProofCard shelved={shelved} proof={proof} number={start + index + 1} />
                ) : (
                  <LockedCard proof={proof} number={start + index + 1} />
                )}
              </li>
            ))}
          </ol>
        </section>
      ))}
    </Screen>
  );
}
