import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Proof, Vocabulary } from '../../../pack/types.ts';
import { isolatedLabel, withLabels } from '../../../play/labels.ts';
import type { Session } from '../../../play/session.ts';
import { count } from '../../../text/index.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { useServices } from '../../ui/use-services.ts';
import { FigurePicture } from '../board/figure-picture.tsx';
import { Labelled } from '../rules/labelled.tsx';
import { Sentence } from '../rules/sentence.tsx';
import { findEntries, meaningOfEntry, tileOf } from './entries.ts';
import { LiveExample } from './live-example.tsx';
import { glossarySections, type Section } from './sections.ts';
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
  const label = isolatedLabel(name, vocabulary);
  const meaning = meaningOfEntry(name, vocabulary);
  return (
    <li>
      <FigurePicture {...tileOf(name)} vocabulary={vocabulary} />
      <div>
        <b>
          <Labelled text={label ?? name} vocabulary={vocabulary} />
        </b>
        {label && ` (${name})`}
        <p>
          {meaning ? (
            <Labelled text={withLabels(meaning, vocabulary)} vocabulary={vocabulary} />
          ) : (
            <>
              Every <FigurePicture name={name} type="object" vocabulary={vocabulary} />
              <span class="unseen">
                <Labelled text={label ?? name.toLowerCase()} vocabulary={vocabulary} />
              </span>{' '}
              on the board.
            </>
          )}
        </p>
        {vocabulary.words?.[name]?.rules.map((rule, index) => (
          <p key={index} class="glossary-rule">
            <Sentence text={rule} vocabulary={vocabulary} />
          </p>
        ))}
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
  const [query, setQuery] = useState('');
  const vocabulary = session?.pack ?? NO_PACK;
  const sections = glossarySections(session, useMetProofs());
  const running = !paused && !reducedMotion.value;
  const entries = sections.flatMap(({ names }) => names);
  const found = query.trim() === '' ? undefined : findEntries(entries, query, vocabulary);
  const [known, others] = [true, false].map((met) => sections.filter((section) => section.met === met));
  const advice =
    known.length > 0 ? 'Press an example to play it move by move.' : 'Words gather here as you meet them.';
  const list = (shown: readonly Omit<Section, 'met'>[]): VNode[] =>
    shown.map(({ title, names }) => (
      <section key={title}>
        <h3 class="eyebrow">{title}</h3>
        <ul aria-label={title}>
          {names.map((name) => (
            <Entry key={name} name={name} vocabulary={vocabulary} running={running} />
          ))}
        </ul>
      </section>
    ));
  return (
    <div class="glossary">
      <div class="glossary-lead">
        <input
          type="search"
          aria-label="Find a word"
          placeholder="Find a word"
          autocomplete="off"
          value={query}
          onInput={({ currentTarget }) => setQuery(currentTarget.value)}
        />
        {!reducedMotion.value && (
          <Button onPress={() => setPaused(!paused)}>
            <Icon name={paused ? 'play' : 'pause'} /> {paused ? 'Play' : 'Pause'}
            <span class="unseen"> the examples</span>
          </Button>
        )}
      </div>
      <p aria-live="polite">{found ? `${count(found.length, 'word')} found.` : advice}</p>
      {found ? found.length > 0 && list([{ title: 'Found', names: found }]) : list(known)}
      {!found && others.length > 0 && (
        <Button class="glossary-more" onPress={() => setShowsAll(!showsAll)}>
          {showsAll ? 'Hide the words not met yet' : 'Show the words not met yet'}
        </Button>
      )}
      {!found && showsAll && list(others)}
    </div>
  );
}
