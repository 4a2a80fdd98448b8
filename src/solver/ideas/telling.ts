/** What the terminal and the editor both say of a win. It imports no search, so the page's thread may load it. */
import type { Move } from '../../engine/search/index.ts';
import { figure } from '../../text/index.ts';
import type { Idea, ToldWin } from './ideas.ts';
import type { Sentences } from './sentences.ts';

const MOST_LISTED = 12;

/** Ends a long list in a count of the rest. */
export function cutShort(items: readonly string[]): readonly string[] {
  if (items.length <= MOST_LISTED + 1) return items;
  return [...items.slice(0, MOST_LISTED), `${figure(items.length - MOST_LISTED)} more`];
}

/** Such as `breaks WALL IS STOP, makes FLAG IS WIN`. */
export function describeChanges({ changes, sifted }: Sentences): string {
  if (changes.length === 0) return 'needs no sentence made or broken';
  const list = cutShort(changes.map(({ kind, rule }) => `${kind}s ${rule}`)).join(', ');
  return sifted ? list : `${list} (some may not matter)`;
}

/** Such as `uses MIAU IS YOU, ROCK IS PUSH`, or null if none is known. */
export function describeUses({ uses, sifted }: Sentences): string | null {
  return sifted && uses.length > 0 ? `uses ${cutShort(uses).join(', ')}` : null;
}

/** Where a win is among the ideas. `idea` is an index. */
export function placeOf(
  ideas: readonly Idea[],
  moves: readonly Move[],
): (ToldWin & { readonly idea: number; readonly isShortest: boolean }) | undefined {
  const text = moves.join();
  for (const [idea, { wins }] of ideas.entries()) {
    const at = wins.findIndex(({ solution }) => solution.join() === text);
    if (at >= 0) return { ...wins[at], idea, isShortest: at === 0 };
  }
  return undefined;
}
