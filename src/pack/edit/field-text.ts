import { Simulation, type Need } from '../../engine/index.ts';
import { checkNeeds } from '../check-needs.ts';
import { Checker } from '../checker.ts';
import { formatMoves } from '../moves.ts';
import type { Pack, Vocabulary, Proof } from '../types.ts';
import { describeNeed } from '../messages.ts';
import { boardAt } from './board-index.ts';
import { setPackField, setBoardField, type PackField, type BoardFields } from './fields.ts';
import { labelsText, setLabelsText } from './labels.ts';
import { Refusal, sameData, type WrittenPack } from './written-pack.ts';

/** A field of the pack, or of the proof or map with this index. */
export type FieldPlace =
  | { readonly field: PackField | 'labels'; readonly board?: undefined }
  | { readonly field: keyof BoardFields; readonly board: number };

export interface TypedResult {
  readonly written: WrittenPack;
  /** Why some lines were left out, when the rest were stored. */
  readonly reason?: string;
}

function linesOf(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}

function oneLine(text: string): string {
  return linesOf(text).join(' ');
}

/** A field's value as a form shows it. A list has one item a line. */
export function fieldText(pack: Pack, place: FieldPlace): string {
  if (place.field === 'labels') return labelsText(pack);
  if (place.board === undefined) return pack[place.field] ?? '';
  const proof = boardAt(pack, place.board);
  if (place.field === 'hints') return proof.hints.map(oneLine).join('\n');
  if (place.field === 'needs') return (proof.needs ?? []).map(describeNeed).join('\n');
  if (place.field === 'solution') return formatMoves(proof.solution ?? []);
  return String(proof[place.field] ?? '');
}

/** Gives the need, or why the line is none. A bare rule is to be broken if the board starts with it, or else made. */
function readNeed(line: string, { level }: Proof, vocabulary: Vocabulary): Need | string {
  const [, verb, text] = /^(?:(make|break)(?::\s*|\s+))?(.*)$/is.exec(line)!;
  const checker = new Checker();
  const [need] = checkNeeds({ make: text }, [], vocabulary, checker).keys();
  if (!need || !('make' in need)) return checker.faults[0].message;
  const breaks = verb
    ? verb.toLowerCase() === 'break'
    : new Simulation(level).rules().some((rule) => rule.text === need.make);
  return breaks ? { break: need.make } : need;
}

function typeNeeds(written: WrittenPack, index: number, text: string): TypedResult {
  const proof = boardAt(written.pack, index);
  const typed = [...new Set(linesOf(text))];
  const lines = typed.map((line) => readNeed(line, proof, written.pack));
  // A bad line may be a need in the middle of being changed, so it holds the place of one that has gone.
  const gone = (proof.needs ?? []).filter((old) => !lines.some((line) => sameData(line, old)));
  const needs = lines.flatMap((line) => (typeof line === 'string' ? gone.splice(0, 1) : [line]));
  const distinct = [...new Map(needs.map((need) => [describeNeed(need), need])).values()];
  const stored = setBoardField(written, index, 'needs', distinct);
  const bad = lines.findIndex((line) => typeof line === 'string');
  const fault = lines[bad];
  if (typeof fault !== 'string') return { written: stored };
  const number = text.split('\n').findIndex((line) => line.trim() === typed[bad]) + 1;
  return { written: stored, reason: new Refusal(`line ${number} is left out: ${fault}`).message };
}

/** Sets a field from what an author typed. It throws a `Refusal` when none of it can be stored. */
export function setFieldText(written: WrittenPack, place: FieldPlace, text: string): TypedResult {
  if (place.field === 'labels') return { written: setLabelsText(written, text) };
  if (place.board === undefined) return { written: setPackField(written, place.field, text) };
  const { field, board: index } = place;
  if (field === 'needs') return typeNeeds(written, index, text);
  if (field !== 'hints') return { written: setBoardField(written, index, field, text) };
  // A hint of several lines keeps its breaks until its own text is changed.
  const known = new Map(boardAt(written.pack, index).hints.map((hint) => [oneLine(hint), hint]));
  const hints = linesOf(text).map((line) => known.get(line) ?? line);
  return { written: setBoardField(written, index, field, hints) };
}
