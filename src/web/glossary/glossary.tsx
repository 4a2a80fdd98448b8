import type { VNode } from 'preact';
import { wordInfo } from '../../engine/index.ts';
import type { Palette } from '../../pack/types.ts';
import type { Session } from '../../play/session.ts';
import { FigurePicture } from '../board/figure-picture.tsx';
import { theme } from '../state/settings.ts';
import { glossarySections } from './sections.ts';
import './glossary.css';

const NO_PALETTE: Palette = {};

function Entry({ name, palette }: { name: string; palette: Palette }): VNode {
  return (
    <li>
      <FigurePicture name={name} type="word" palette={palette} theme={theme.value} />
      <div>
        <b>{name}</b>
        <p>
          {wordInfo(name)?.meaning ?? (
            <>
              Every <FigurePicture name={name} type="object" palette={palette} theme={theme.value} />
              <span class="unseen">{name.toLowerCase()}</span> on the board.
            </>
          )}
        </p>
      </div>
    </li>
  );
}

export function Glossary({ session }: { session?: Session }): VNode {
  return (
    <div class="glossary">
      {glossarySections(session).map(({ title, names }) => (
        <section key={title}>
          <h3 class="eyebrow">{title}</h3>
          <ul aria-label={title}>
            {names.map((name) => (
              <Entry key={name} name={name} palette={session?.pack.palette ?? NO_PALETTE} />
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
