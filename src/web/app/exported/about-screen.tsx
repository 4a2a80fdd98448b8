import type { VNode } from 'preact';
import { NOTICES_ID } from '../../../save/page.ts';
import { PackCard } from '../../features/progress/cards.tsx';
import { Screen } from '../../ui/screen.tsx';
import { TopBar } from '../../features/top-bar/top-bar.tsx';
import './about.css';
import { shelved } from './shelf.ts';

/** Stands where the game's list of packs would. */
export function AboutScreen(): VNode {
  return (
    <Screen class="chooser">
      <TopBar />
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
    </Screen>
  );
}
