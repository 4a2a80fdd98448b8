import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { objectsNamed, play, sessionOf } from './testing/play.ts';

const WALK = `
  MIAU IS YOU .
  FLAG IS WIN .
  miau .  .   flag`;

function snapshot(session) {
  const entities = session.entities();
  return {
    state: { entities, rules: session.rules(), level: session.levelState(), status: session.status },
    facings: entities.map(({ id }) => session.facingOf(id)),
  };
}

describe('history', () => {
  test('undo and redo walk along the moves, and a new move drops the rest', () => {
    const session = play(sessionOf(WALK), 'RRZZY');
    expect(session).toMatchObject({ moves: ['R'], canUndo: true, canRedo: true });
    expect(play(session, 'L')).toMatchObject({ moves: ['R', 'L'], canRedo: false });
  });

  test('a move that changes nothing is not recorded and keeps redo', () => {
    expect(play(sessionOf(WALK), 'RZW')).toMatchObject({ moves: [], canUndo: false, canRedo: true });
  });

  test('a move that changes only a facing can be undone', () => {
    const session = sessionOf('MIAU IS YOU\nICE IS SHIFT\nmiau:left ice:left .');
    const [{ id }] = objectsNamed(session, 'MIAU');
    const start = snapshot(session);
    expect(snapshot(play(session, 'R')).state).toEqual(start.state);
    expect([session.facingOf(id), session.moves]).toEqual(['right', ['R']]);
    expect(snapshot(play(session, 'Z'))).toEqual(start);
  });

  test('a win ends play until an undo', () => {
    const session = play(sessionOf(WALK), 'RRRL');
    expect(session).toMatchObject({ status: 'won', turn: 3 });
    expect(play(session, 'Z').status).toBe('playing');
  });

  test('reset clears undo and redo', () => {
    expect(play(sessionOf(WALK), 'RRZX')).toMatchObject({ moves: [], canUndo: false, canRedo: false });
  });

  test('listeners hear each change, with the board already changed, until they leave', () => {
    const session = sessionOf(WALK);
    const heard = [];
    const leave = session.subscribe(({ kind, events }) => {
      heard.push([kind, events.some((event) => event.kind === 'move'), objectsNamed(session, 'MIAU')[0].x]);
    });
    play(session, 'ZRZYYX');
    leave();
    play(session, 'R');
    expect(heard).toEqual([
      ['step', true, 1],
      ['undo', false, 0],
      ['redo', true, 1],
      ['reset', false, 0],
    ]);
  });
});

describe('on random boards', () => {
  const NOUNS = ['MIAU', 'CAT', 'ROCK', 'STAR'];
  const PROPERTIES = 'YOU PUSH STOP MOVE SHIFT PULL SWAP TELE FALL SINK WEAK MORE DEFEAT'.split(' ');
  const RUNS = { seed: 20_240_607, numRuns: 150 };

  const noun = fc.constantFrom(...NOUNS);
  const sentence = fc.oneof(
    { weight: 4, arbitrary: fc.tuple(noun, fc.constant('IS'), fc.constantFrom(...PROPERTIES)) },
    { weight: 1, arbitrary: fc.tuple(noun, fc.constantFrom('IS', 'HAS', 'MAKE'), noun) },
  );
  const object = fc
    .tuple(noun, fc.constantFrom('left', 'right', 'up', 'down'))
    .map(([name, heading]) => `${name.toLowerCase()}:${heading}`);
  const row = fc.array(fc.oneof(fc.constant('.'), object), { minLength: 4, maxLength: 4 });
  const board = fc
    .array(fc.tuple(sentence, row), { minLength: 4, maxLength: 6 })
    .map((rows) => ['MIAU IS YOU . miau . .', ...rows.map((cells) => cells.flat().join(' '))].join('\n'));
  const moves = (letters) => fc.array(fc.constantFrom(...letters), { minLength: 5, maxLength: 25 });

  test('undoing any run of moves gives back state and facing exactly, and so do redo and replay', () => {
    const property = fc.property(board, moves('UDLRW'), (text, run) => {
      const session = sessionOf(text, { STAR: { glyph: '⭐', faces: 'right' } });
      const seen = [snapshot(session)];
      for (const move of run) {
        const now = snapshot(play(session, move));
        seen[session.turn] ??= now;
        expect(now).toEqual(seen[session.turn]);
      }
      const played = session.moves;
      while (session.undo()) expect(snapshot(session)).toEqual(seen[session.turn]);
      while (session.redo()) expect(snapshot(session)).toEqual(seen[session.turn]);
      expect(session.moves).toEqual(played);
      expect(snapshot(play(session, 'X'))).toEqual(seen[0]);
      expect(snapshot(play(session, played))).toEqual(seen.at(-1));
    });
    fc.assert(property, RUNS);
  });

  test('the simulation is the same whatever the palette declares', () => {
    const entry = fc.record(
      {
        glyph: fc.constantFrom('🐈', '🦊', '🐌'),
        faces: fc.constantFrom('left', 'right'),
        floor: fc.boolean(),
        color: fc.constant('#123456'),
      },
      { requiredKeys: ['glyph'] },
    );
    const property = fc.property(board, fc.dictionary(noun, entry), moves('UDLRW'), (text, palette, run) => {
      const [plain, declared] = [sessionOf(text), sessionOf(text, palette)];
      for (const move of run) {
        expect(declared.step(move)).toEqual(plain.step(move));
        expect(snapshot(declared).state).toEqual(snapshot(plain).state);
      }
    });
    fc.assert(property, RUNS);
  });
});
