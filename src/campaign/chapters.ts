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
