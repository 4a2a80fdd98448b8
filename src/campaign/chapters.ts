import type { Proof } from '../pack/types.ts';

export interface Chapter {
  readonly title: string | undefined;
  /** The place of its first proof in the pack, from 0. */
  readonly start: number;
  readonly proofs: Proof[];
}

/** Keeps the pack's order. A proof that names no chapter stays in the one before it. */
export function chaptersOf(proofs: readonly Proof[]): Chapter[] {
  const chapters: Chapter[] = [];
  proofs.forEach((proof, start) => {
    const open = chapters.at(-1);
    if (open && (proof.chapter ?? open.title) === open.title) open.proofs.push(proof);
    else chapters.push({ title: proof.chapter, start, proofs: [proof] });
  });
  return chapters;
}

const SECRETS = 'Secrets';

/** Chapters that the player has yet to find lose their titles, and neighbours among them become one. */
export function withSecretsKept(chapters: readonly Chapter[], isSecret: (id: string) => boolean): Chapter[] {
  const kept: Chapter[] = [];
  let secrets: Chapter | undefined;
  for (const chapter of chapters) {
    if (!chapter.proofs.every(({ id }) => isSecret(id))) {
      secrets = undefined;
      kept.push(chapter);
    } else if (secrets) secrets.proofs.push(...chapter.proofs);
    else kept.push((secrets = { ...chapter, title: SECRETS, proofs: [...chapter.proofs] }));
  }
  return kept;
}
