import type { ComponentType, VNode } from 'preact';
import { chaptersOf, withSecretsKept } from '../../campaign/chapters.ts';
import { indexOfProof } from '../../campaign/outline.ts';
import { placeOfBoard } from '../../pack/places/built-in.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import { ChangedLevels } from '../features/map/changed-levels.tsx';
import { useItinerary } from '../features/map/use-itinerary.ts';
import { PackProgress } from '../features/progress/pack-card.tsx';
import { LockedCard, ProofCard } from '../features/progress/proof-cards.tsx';
import { HOME_ADDRESS, packAddress, proofAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Link } from '../ui/link.tsx';
import { LoadedScreen } from '../ui/message-screen.tsx';
import { useActions } from '../ui/use-actions.ts';
import { useServices } from '../ui/use-services.ts';
import { Chooser } from './chooser.tsx';
import { PackCredits } from './pack-credits.tsx';
import './pack-page.css';

interface PackPageProps {
  shelved: ShelvedPack;
  /** What can be done with the pack, besides playing it. */
  Actions?: ComponentType<{ shelved: ShelvedPack; pack: Pack }>;
}

function ProofList({ shelved, pack, Actions }: PackPageProps & { pack: Pack }): VNode {
  const { progress, navigation } = useServices();
  const { slug } = shelved;
  const itinerary = useItinerary(shelved, pack);
  const { world } = itinerary;
  const standings = progress.value.standings(shelved);
  const isOpen = (index: number): boolean => {
    const { id, isMet } = standings[index];
    // A proof that no icon leads to can be reached from nowhere else.
    return isMet || itinerary.open.has(id) || world.parentOf(id) === undefined;
  };
  const openMaps =
    pack.maps?.filter(({ id }) => itinerary.open.has(id) || world.parentOf(id) === undefined) ?? [];
  const changed = everyBoard(pack).flatMap(({ id }) => (world.remainsOf(id) ? id : []));
  const chapters = withSecretsKept(chaptersOf(pack.proofs), (id) => world.isSecret(id));
  const back = pack.maps && { to: packAddress(slug), label: 'To the map' };
  useActions((action) => {
    if (action === 'leave' || (action === 'list' && back)) navigation.go(back?.to ?? HOME_ADDRESS);
    if (action !== 'confirm') return;
    const next = progress.value.toSolve(shelved).find(({ id }) => isOpen(indexOfProof(shelved, id)));
    navigation.go(proofAddress(slug, (next ?? everyBoard(pack)[0]).id));
  });
  const card = ({ id, title }: Proof, index: number): VNode =>
    isOpen(index) ? (
      <ProofCard
        slug={slug}
        loaded={shelved.proof(id).value!}
        standing={standings[index]}
        number={index + 1}
      />
    ) : (
      <LockedCard title={world.isSecret(id) ? 'A secret' : title} number={index + 1} />
    );
  const solvedAmong = (start: number, count: number): number =>
    standings.slice(start, start + count).filter(({ win }) => win).length;

  return (
    <Chooser title={pack.title} back={back} place={placeOfBoard(pack)}>
      <section class="pack-heading">
        <PackCredits pack={pack} />
        <PackProgress shelved={shelved} />
        {Actions && <Actions shelved={shelved} pack={pack} />}
      </section>
      {openMaps.length > 0 && (
        <section>
          <div class="chapter-heading">
            <h2>Maps</h2>
          </div>
          <ul class="map-links">
            {openMaps.map((map) => (
              <li key={map.id}>
                <Link class="button" to={proofAddress(slug, map.id)}>
                  {map.title}
                </Link>
              </li>
            ))}
          </ul>
          {changed.length > 0 && <ChangedLevels shelved={shelved} world={world} ids={changed} />}
        </section>
      )}
      {chapters.map(({ title, start, proofs }) => (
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
