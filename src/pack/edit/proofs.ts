import { parseBoard } from '../board.ts';
import { MAX_ENTRIES } from '../limits.ts';
import type { Vocabulary, Proof } from '../types.ts';
import { count } from '../../text/index.ts';
import { refuseTooManyMoves } from './fields.ts';
import { newItem, type List } from './list.ts';
import { proofData } from './plain.ts';
import { print, type Style } from './print.ts';
import { dataOf, SourceText } from './source-text.ts';
import { computed, proofAt, Refusal, rewritten, type WrittenPack } from './written-pack.ts';

const STARTER_BOARD = `
  MIAU IS   YOU . . . FLAG IS   WIN
  .    .    .   . . . .    .    .
  .    .    .   . . . .    .    .
  .    miau .   . . . .    flag .
  .    .    .   . . . .    .    .
  .    .    .   . . . .    .    .
  .    .    .   . . . .    .    .
`;

/** The first number from `first` on that makes an id which no proof has. */
function freeNumber(stem: string, first: number, proofs: readonly Proof[]): number {
  const taken = new Set(proofs.map(({ id }) => id));
  let number = first;
  while (taken.has(`${stem}-${number}`)) number++;
  return number;
}

/** A small proof that can be won, with an id that none of the others has. */
export function starterProof(vocabulary: Vocabulary, others: readonly Proof[]): Proof {
  const { level } = parseBoard(STARTER_BOARD, vocabulary);
  if (level === null) throw new Error('The palette lacks a built-in noun.');
  const number = freeNumber('proof', others.length + 1, others);
  return { id: `proof-${number}`, title: `Proof ${number}`, hints: [], level };
}

function editProofs(
  written: WrittenPack,
  proofs: readonly Proof[],
  change: (list: List, style: Style) => void,
): WrittenPack {
  if (proofs.length === 0) throw new Refusal('a pack needs at least one proof');
  if (proofs.length > MAX_ENTRIES) throw new Refusal(`a pack holds at most ${count(MAX_ENTRIES, 'proof')}`);
  refuseTooManyMoves(proofs);
  const text = SourceText.of(written);
  const node = text.map.soleNode(['proofs']);
  if (
    node?.type !== 'ArrayExpression' ||
    node.elements.some((item) => !item || item.type === 'SpreadElement')
  ) {
    throw computed('the list of proofs');
  }
  const source = text.editList(node, (list) => change(list, text.style));
  return rewritten(written, source, { ...written.pack, proofs });
}

function insertProof(written: WrittenPack, index: number, proof: Proof): WrittenPack {
  const { proofs } = written.pack;
  return editProofs(written, proofs.toSpliced(index, 0, proof), (list, style) => {
    list.insert(index, newItem(print(proofData(proof, written.pack), style, list.indent)));
  });
}

/** The new proof joins the chapter of the one before it. */
export function addProof(written: WrittenPack, index: number): WrittenPack {
  const { pack } = written;
  const { chapter } = proofAt(pack, index === 0 ? 0 : index - 1);
  return insertProof(written, index, {
    ...starterProof(pack, pack.proofs),
    ...(chapter && { chapter }),
  });
}

export function duplicateProof(written: WrittenPack, index: number): WrittenPack {
  const { proofs } = written.pack;
  const original = proofAt(written.pack, index);
  const number = freeNumber(original.id, 2, proofs);
  const copy = { ...original, id: `${original.id}-${number}`, title: `${original.title} ${number}` };
  const node = SourceText.of(written).map.soleNode(['proofs']);
  // Copied code would share its variables with the original, so such a proof is written out.
  if (node?.type !== 'ArrayExpression' || dataOf(node.elements[index]) === undefined) {
    return insertProof(written, index + 1, copy);
  }
  const doubled = editProofs(written, proofs.toSpliced(index + 1, 0, copy), (list) => {
    list.insert(index + 1, list.items[index]);
  });
  const { source } = SourceText.of(doubled)
    .set(['proofs', index + 1, 'id'], copy.id, 'the id')
    .set(['proofs', index + 1, 'title'], copy.title, 'the title');
  return rewritten(written, source, doubled.pack);
}

export function moveProof(written: WrittenPack, from: number, to: number): WrittenPack {
  const { pack } = written;
  const proof = proofAt(pack, from);
  if (proof === proofAt(pack, to)) return written;
  return editProofs(written, pack.proofs.toSpliced(from, 1).toSpliced(to, 0, proof), (list) =>
    list.move(from, to),
  );
}

export function deleteProof(written: WrittenPack, index: number): WrittenPack {
  const proof = proofAt(written.pack, index);
  return editProofs(
    written,
    written.pack.proofs.filter((other) => other !== proof),
    (list) => list.remove(index),
  );
}
