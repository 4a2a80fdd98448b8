import { beforeEach, expect, test } from 'vitest';
import { packOf } from '../pack/testing/pack-of.ts';
import { Session } from '../play/session.ts';
import { isSkipped } from '../save/attempt.ts';
import { outlineOf } from './outline.ts';
import { type Ledger, Recorder } from './recorder.ts';
import { memoryLedger } from './testing/memory-ledger.ts';

const pack = packOf(`
  MIAU IS YOU
  FLAG IS WIN
  miau .  flag
  .    .  .`);
const [proof] = pack.proofs;
const played = { outline: outlineOf(pack), origin: 'mod', name: pack.id } as const;

let ledger: Ledger;
const standing = () => ledger.progress().standing(played, proof.id);

beforeEach(() => {
  ledger = memoryLedger(played);
});

function visit(moves = '') {
  const session = new Session(pack, proof);
  const recorder = new Recorder(ledger, played, session);
  session.subscribe((change) => recorder.record(change));
  for (const move of moves) session.step(move);
  return { session, recorder };
}

const offered = () =>
  visit()
    .recorder.resumable()
    .map(({ moves }) => moves);

test('an attempt is kept as it grows and is undone, and is offered only to a later visit', () => {
  const { session, recorder } = visit('RLR');
  session.undo();
  expect([recorder.resumable(), offered()]).toEqual([[], ['RL']]);
});

test('a few stray moves after a reset leave the attempt on offer, and more begin another beside it', () => {
  const { session, recorder } = visit('RLRLRL');
  session.reset();
  for (const move of 'DUD') session.step(move);
  expect(recorder.resumable()).toMatchObject([{ moves: 'RLRLRL' }]);
  session.step('U');
  expect(offered()).toEqual(['RLRLRL', 'DUDU']);
});

test('an attempt that is resumed is carried on, not copied', () => {
  visit('RLR');
  const { session, recorder } = visit('D');
  recorder.resume(recorder.resumable()[0]);
  session.undo();
  expect([session.moves.join(''), offered()]).toEqual(['RL', ['RL']]);
});

test('a first move is not kept until the saves are here', () => {
  ledger.isLoaded = () => false;
  const { recorder } = visit('R');
  expect(offered()).toEqual([]);
  ledger.isLoaded = () => true;
  recorder.record();
  expect(offered()).toEqual(['R']);
});

test('a win clears the attempts, and a later skip changes nothing', () => {
  visit('DUDUD');
  visit('RR').recorder.skip();
  expect(standing()).toMatchObject({ win: { moves: 'RR' }, attempts: undefined });
});

test('a skip marks the proof as met, and keeps any attempt', () => {
  visit().recorder.skip();
  expect([standing().isMet, isSkipped(standing().attempts!), offered()]).toEqual([true, true, []]);
  const { recorder } = visit('RL');
  expect(isSkipped(standing().attempts!)).toBe(false);
  recorder.skip();
  expect([isSkipped(standing().attempts!), offered()]).toEqual([true, ['RL']]);
});
