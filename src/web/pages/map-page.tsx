import type { ComponentType, VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Pack } from '../../pack/types.ts';
import { mayBeWon } from '../../pack/world/ways.ts';
import { MapPanel } from '../features/map/map-panel.tsx';
import { mapTally } from '../features/map/map-tally.ts';
import { useItinerary } from '../features/map/use-itinerary.ts';
import { useMapSession } from '../features/map/use-map-session.ts';
import { useWays } from '../features/map/use-ways.tsx';
import { PlayView } from '../features/play/play-view.tsx';
import { BonusMark } from '../features/progress/bonus-mark.tsx';
import { useRecorder } from '../features/progress/use-recorder.ts';
import { afterWin, WinCard } from '../features/progress/win-card.tsx';
import { MoveCounter, ProofTitle, TopBar } from '../features/top-bar/top-bar.tsx';
import { HOME_ADDRESS, listAddress, proofAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Button } from '../ui/button.tsx';
import { Screen } from '../ui/screen.tsx';
import { useServices } from '../ui/use-services.ts';
import './proof-screen.css';

export interface MapPageProps {
  shelved: ShelvedPack;
  /** It has maps. */
  pack: Pack;
  /** By default, the map that the player was last on. */
  id?: string;
  /** Buttons for the map on show. */
  Tools?: ComponentType<{ shelved: ShelvedPack; pack: Pack; id: string }>;
}

export function MapPage({ shelved, pack, id: named, Tools }: MapPageProps): VNode {
  const services = useServices();
  const { navigation, edition, progress } = services;
  const { slug } = shelved;
  const itinerary = useItinerary(shelved, pack);
  const { world } = itinerary;
  const [asked] = useState(() => named ?? itinerary.currentMap());
  // A served pack may lose the map while it is on show.
  const map = world.map(asked) ?? pack.maps![0];
  const { id, title } = map;
  const { session, earlier, news, justLeft } = useMapSession(shelved, pack, itinerary, id);
  const { skip } = useRecorder(shelved, session);
  const parent = itinerary.parentOf(id);
  const out = parent === undefined ? HOME_ADDRESS : proofAddress(slug, parent);
  const lead = useMemo(() => itinerary.leadFrom(id, justLeft), [itinerary, session]);
  const outOfReach = useMemo(() => itinerary.outOfReach(id), [itinerary, id]);
  const ways = useWays({ shelved, session, itinerary, out, lead, outOfReach, news });
  const skipOut = (): void => {
    skip();
    navigation.go(out);
  };
  const backLabel = parent === undefined ? edition.homeLabel : `To ${world.board(parent)!.title}`;

  return (
    <Screen class="proof-screen" title={`${title} · ${pack.title}`} proof={`${slug}/${id}`}>
      <TopBar back={{ to: out, label: backLabel }} session={session}>
        <ProofTitle lang={pack.lang} title={title}>
          <div class="proof-place">
            <p class="eyebrow">{mapTally(world, map) || pack.title}</p>
            {parent !== undefined && mayBeWon(map.level) && !world.isWon(id) && (
              <Button class="skip" label="Skip this map" onPress={skipOut}>
                Skip
              </Button>
            )}
          </div>
        </ProofTitle>
        {progress.value.standing(shelved, id).finds?.bonus && <BonusMark />}
        {/* Only a map that can be won is measured in moves. */}
        <div class={map.solution ? undefined : 'unseen'}>
          <MoveCounter session={session} />
        </div>
      </TopBar>
      <PlayView
        session={session}
        win={<WinCard shelved={shelved} session={session} out={out} />}
        ways={{ ...ways, earlier }}
        panel={
          <MapPanel
            shelved={shelved}
            world={world}
            id={id}
            tools={Tools && <Tools shelved={shelved} pack={pack} id={id} />}
          />
        }
        onContinue={() => navigation.go(afterWin(services, shelved, session, out).to)}
        onLeave={() => navigation.go(out)}
        onList={() => navigation.go(listAddress(slug))}
      />
    </Screen>
  );
}
