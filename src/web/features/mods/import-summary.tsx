import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pack } from '../../../pack/types.ts';
import { everyBoard } from '../../../pack/world/ways.ts';
import { andList, capitalised, count, printable } from '../../../text/index.ts';
import type { LevelsReading } from '../../platform/workers/reader.worker.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Link } from '../../ui/link.tsx';
import './import-dialogs.css';

export interface Outcome {
  /** Of what the player gave. */
  readonly name: string;
  readonly reading: LevelsReading;
  /** Where the pack now is, unless nothing came in. */
  readonly way?: { readonly label: string; readonly to: string };
}

type Entry = readonly [name: string, text?: string];

function Entries({
  title,
  entries,
  open,
}: {
  title: string;
  entries: Entry[];
  open?: boolean;
}): VNode | null {
  if (entries.length === 0) return null;
  return (
    <details open={open}>
      <summary>{title}</summary>
      <ul tabIndex={0} aria-label={title}>
        {entries.map(([name, text], index) => (
          <li key={index}>
            {printable(name)}
            {text && <p>{printable(text)}</p>}
          </li>
        ))}
      </ul>
    </details>
  );
}

function sentence(message: string): string {
  return `${capitalised(message)}.`;
}

function contentsOf({ proofs, maps = [] }: Pack): string {
  const parts = [
    [proofs.length, 'level'],
    [maps.length, 'map'],
  ] as const;
  return andList(parts.flatMap(([amount, kind]) => (amount > 0 ? count(amount, kind) : [])));
}

/** What came of an import: each level by name, and why any was left out. */
export function ImportSummary({ name, reading, way, onClose }: Outcome & { onClose: () => void }): VNode {
  const { packFile, problems, skipped } = reading;
  const pack = packFile?.pack;
  // These bear on the whole pack, so they are not folded away.
  const chief = problems.filter(({ severity, code }) => severity === 'error' || code === 'baba-mods');
  const remarks = problems.filter((each) => !chief.includes(each) && each.code !== 'baba-skipped');
  const answers = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => answers.current?.querySelector('a')?.focus({ preventScroll: true }), []);
  return (
    <Dialog title={pack ? pack.title : `${name} was not added`} class="import-summary" onClose={onClose}>
      <div class="importing">
        {pack?.author && <p class="aside">{`Levels by ${pack.author}`}</p>}
        {chief.map(({ message }, index) => (
          <p key={index}>{printable(sentence(message))}</p>
        ))}
        {pack && (
          <Entries
            title={`${contentsOf(pack)} came in`}
            entries={everyBoard(pack).map(({ title }) => [title])}
          />
        )}
        <Entries
          title={`${count(skipped.length, 'level was', 'levels were')} left out`}
          entries={skipped.map(({ file, reason }) => [file, sentence(reason)])}
          open
        />
        <Entries
          title={count(remarks.length, 'warning')}
          entries={remarks.map(({ file, message }) => [file.split('/').at(-1)!, sentence(message)])}
        />
        {way && (
          <div class="answers" ref={answers} onClick={onClose}>
            <Link class="button primary" to={way.to}>
              {way.label} <Icon name="next" />
            </Link>
          </div>
        )}
      </div>
    </Dialog>
  );
}
