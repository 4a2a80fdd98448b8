import type { VNode } from 'preact';
import { NOTICES_ID } from '../../save/page.ts';
import { PackCard } from '../features/progress/pack-card.tsx';
import type { ShelvedPack } from '../platform/shelf/shelf.ts';
import { Chooser } from './chooser.tsx';
import './about-page.css';

/** The home of an exported page. */
export function AboutPage({ shelved }: { shelved: ShelvedPack }): VNode {
  return (
    <Chooser>
      <section class="pack-heading">
        <h1>MIAU</h1>
        <p>An emoji puzzle game whose rules are words on the board. This page holds one pack.</p>
      </section>
      <section class="about">
        <h2 class="unseen">The pack</h2>
        <PackCard shelved={shelved} />
        <details>
          <summary>Licences of the game, its artwork and its font</summary>
          <pre>{document.getElementById(NOTICES_ID)!.textContent}</pre>
        </details>
      </section>
    </Chooser>
  );
}
