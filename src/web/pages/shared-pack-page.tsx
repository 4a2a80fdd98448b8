import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { packData, plainSource } from '../../pack/edit/plain.ts';
import { sameData } from '../../pack/edit/written-pack.ts';
import { placeOfBoard } from '../../pack/places/built-in.ts';
import type { Pack } from '../../pack/types.ts';
import { World } from '../../pack/world/world.ts';
import { count } from '../../text/index.ts';
import { Thumbnail } from '../features/board/thumbnail.tsx';
import { addFile } from '../features/mods/add-files.ts';
import { HOME_ADDRESS, packAddress } from '../platform/route.ts';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Button } from '../ui/button.tsx';
import { useActions } from '../ui/use-actions.ts';
import { useServices } from '../ui/use-services.ts';
import { Chooser } from './chooser.tsx';
import { PackCredits } from './pack-credits.tsx';
import './shared-pack-page.css';

const MOST_PICTURES = 4;

/** The pack on the shelf that is this one in every detail, if there is one. */
function useTwin(pack: Pack): ShelvedPack | undefined {
  const namesakes = useServices().shelf.value.filter(({ outline }) => outline.id === pack.id);
  useLayoutEffect(() => namesakes.forEach(({ whole }) => whole.prefetch()));
  return namesakes.find(({ whole }) => whole.value && sameData(packData(whole.value), packData(pack)));
}

/** Offers the pack that a link carries. It is added as its file would be, so it displaces nothing unasked. */
export function SharedPackPage({ pack }: { pack: Pack }): VNode {
  const services = useServices();
  const { navigation, shelf } = services;
  const twin = useTwin(pack);
  const isAdding = useRef(false);
  const play = async (): Promise<void> => {
    if (twin) return navigation.go(packAddress(twin.slug));
    if (isAdding.current) return;
    isAdding.current = true;
    const [start, file] = [navigation.route.value, `${pack.id}.json`];
    const name = await addFile(services, new File([plainSource(pack, file)], file));
    isAdding.current = false;
    const added = shelf.value.find((each) => each.packFile && each.name === name);
    if (added && navigation.route.value === start) navigation.go(packAddress(added.slug));
  };
  useActions((action) => {
    if (action === 'confirm') void play();
    if (action === 'leave') navigation.go(HOME_ADDRESS);
  });
  // Only boards that are open from the start, so that no secret is given away.
  const pictured = useMemo(() => {
    const world = new World(pack);
    return [...world.openIds()].slice(0, MOST_PICTURES).map((id) => world.standing(id));
  }, [pack]);
  const contents = [count(pack.proofs.length, 'proof'), pack.maps && count(pack.maps.length, 'map')];

  return (
    <Chooser title={pack.title} place={placeOfBoard(pack)}>
      <section class="pack-heading shared-pack">
        <p class="eyebrow">{['Shared', ...contents].filter(Boolean).join(' · ')}</p>
        <PackCredits pack={pack} />
        <Button class="primary" onPress={() => void play()}>
          {twin ? 'Play' : 'Keep and play'} <kbd aria-hidden="true">Enter</kbd>
        </Button>
        <p>
          {twin
            ? 'You have this pack already.'
            : 'It joins your packs in this browser, and you can remove it again.'}
        </p>
      </section>
      <section>
        <ul class="cards">
          {pictured.map((proof) => (
            <li key={proof.id}>
              <figure class="shared-board">
                <Thumbnail of={{ pack, proof }} />
                <figcaption>{proof.title}</figcaption>
              </figure>
            </li>
          ))}
        </ul>
      </section>
    </Chooser>
  );
}
