import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Proof, Vocabulary } from '../../../pack/types.ts';
import { wordOf } from '../../../pack/vocabulary.ts';
import type { Session } from '../../../play/session.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import { FigurePicture } from '../board/figure-picture.tsx';
import { LiveExample } from './live-example.tsx';
import { glossarySections } from './sections.ts';
import './glossary.css';

const NO_PACK: Vocabulary = { palette: {} };

function Entry({
  name,
  vocabulary,
  running,
}: {
  name: string;
  vocabulary: Vocabulary;
  running: boolean;
}): VNode {
  return (
    <li>
      <FigurePicture name={name} type="word" vocabulary={vocabulary} />
      <div>
        <b>{name}</b>
        <p>
          {wordOf(vocabulary, name)?.meaning ?? (
            <>
              Every <FigurePicture name={name} type="object" vocabulary={vocabulary} />
              <span class="unseen">{name.toLowerCase()}</span> on the board.
            </>
          )}
        </p>
      </div>
      <LiveExample name={name} vocabulary={vocabulary} running={running} />
    </li>
  );
}

/** The proofs that the player has met, as they come. */
function useMetProofs(): Proof[] {
  const { shelf, progress } = useServices();
  const met = shelf.value.flatMap((shelved) =>
    progress.value.standings(shelved).flatMap(({ id, isMet }) => (isMet ? [shelved.proof(id)] : [])),
  );
  useEffect(() => met.forEach((part) => part.prefetch()), [met.length]);
  return met.flatMap(({ value }) => value?.proof ?? []);
}

export function Glossary({ session }: { session?: Session }): VNode {
  const { reducedMotion } = useServices();
  const [showsAll, setShowsAll] = useState(false);
  const [paused, setPaused] = useState(false);
  const sections = glossarySections(session, useMetProofs());
  const running = !paused && !reducedMotion.value;
  const list = (met: boolean): VNode[] =>
    sections
      .filter((section) => section.met === met)
      .map(({ title, names }) => (
        <section key={title}>
          <h3 class="eyebrow">{title}</h3>
          <ul aria-label={title}>
            {names.map((name) => (
              <Entry key={name} name={name} vocabulary={session?.pack ?? NO_PACK} running={running} />
            ))}
          </ul>
        </section>
      ));
  return (
    <div class="glossary">
      <div class="glossary-lead">
        <p>
          {sections[0].met
            ? 'Press an example to play it move by move.'
            : 'Words gather here as you meet them.'}
        </p>
        {!reducedMotion.value && (
          <Button onPress={() => setPaused(!paused)}>
            <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Play' : 'Pause'}
            <span class="unseen"> the examples</span>
          </Button>
        )}
      </div>
      {list(true)}
      {sections.some(({ met }) => !met) && (
        <Button class="glossary-more" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide the words not met yet' : 'Show the words not met yet'}
        </Button>
      )}
      {showsAll && list(false)}
    </div>
  );
}
