import type { ComponentType, VNode } from 'preact';
import { chaptersOf } from '../../campaign/chapters.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { PackProgress } from '../features/progress/pack-card.tsx';
import { LockedCard, ProofCard } from '../features/progress/proof-cards.tsx';
import { HOME_ADDRESS, proofAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { LoadedScreen } from '../ui/message-screen.tsx';
import { PackText } from '../ui/pack-text.tsx';
import { useActions } from '../ui/use-actions.ts';
import { useServices } from '../ui/use-services.ts';
import { Chooser } from './chooser.tsx';
import './pack-page.css';

interface PackPageProps {
  shelved: ShelvedPack;
  /** What can be done with the pack, besides playing it. */
  Actions?: ComponentType<{ shelved: ShelvedPack; pack: Pack }>;
}

function ProofList({ shelved, pack, Actions }: PackPageProps & { pack: Pack }): VNode {
  const { progress, navigation } = useServices();
  const { slug } = shelved;
  const standings = progress.value.standings(shelved);
  useActions((action) => {
    if (action === 'leave') navigation.go(HOME_ADDRESS);
    if (action === 'confirm')
      navigation.go(proofAddress(slug, progress.value.nextToSolve(shelved) ?? pack.proofs[0].id));
  });
  const card = ({ id, title }: Proof, index: number): VNode =>
    standings[index].isOpen ? (
      <ProofCard
        slug={slug}
        loaded={shelved.proof(id).value!}
        standing={standings[index]}
        number={index + 1}
      />
    ) : (
      <LockedCard title={title} number={index + 1} />
    );
  const solvedAmong = (start: number, count: number): number =>
    standings.slice(start, start + count).filter(({ win }) => win).length;

  return (
    <Chooser title={pack.title}>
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
        {Actions && <Actions shelved={shelved} pack={pack} />}
      </section>
      {chaptersOf(pack.proofs).map(({ title, start, proofs }) => (
        <section key={start}>
          <div class="chapter-heading">
            <h2>{title ?? 'Proofs'}</h2>
            {proofs.length < pack.proofs.length && (
              <p>{`${solvedAmong(start, proofs.length)} / ${proofs.length} solved`}</p>
            )}
          </div>
          <ol class="cards" start={start + 1}>
            {proofs.map((proof, index) => (
              <li key={proof.id}>{card(proof, start + index)}</li>
            ))}
          </ol>
        </section>
      ))}
    </Chooser>
  );
}

export function PackPage(props: PackPageProps): VNode {
  return (
    <LoadedScreen part={props.shelved.whole}>{(pack) => <ProofList {...props} pack={pack} />}</LoadedScreen>
  );
}
