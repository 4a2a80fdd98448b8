import { describe, expect, test } from 'vitest';
import { play } from '../testing/play.ts';
import { sessionUnderYou } from '../testing/under-you.ts';
import { snapshotOf, tellChange } from './turns.ts';

/** What is said of the last move. */
function told(board, moves) {
  const session = play(sessionUnderYou(board), moves.slice(0, -1));
  const before = snapshotOf(session);
  let text;
  session.subscribe((change) => (text = tellChange(session, change, before, snapshotOf(session))));
  play(session, moves.at(-1));
  return text;
}

test.each([
  ['miau grass', 'R', 'Row 2, column 2, on grass.'],
  ['miau', 'W', 'Nothing moved.'],
  ['miau IS DONE IS TREE .', 'R', 'Row 2, column 2. Pushed a TREE tile, two IS tiles and a DONE tile.'],
  ['BOX IS PULL / box miau .', 'R', 'Row 3, column 3. Pulled a box.'],
  ['BOX IS SWAP / miau box', 'R', 'Row 3, column 2. Swapped a box.'],
  ['ICE IS SHIFT / ice+miau', 'W', 'Row 3, column 2. Miau got carried along.'],
  ['STAR IS TELE / miau star . star', 'R', 'Row 3, column 4, on a star. Miau teleported.'],
  ['ROCK IS FALL / rock rock / . / .', 'W', 'Two rocks fell.'],
  ['CAT IS MOVE / cat', 'W', 'A cat moved.'],
  ['MIAU MAKE STAR / miau', 'W', 'A star appeared.'],
])('a step: %s, after %s', (board, moves, text) => {
  expect(told(board, moves)).toBe(text);
});

test.each([
  ['miau', 'L', 'Blocked by the edge.'],
  ['WALL IS STOP / miau wall', 'R', 'Blocked by a wall because WALL IS STOP.'],
  ['BOX IS PULL / miau box', 'R', 'Blocked by a box because BOX IS PULL.'],
  ['EMPTY IS STOP / miau', 'R', 'Blocked by an empty cell because EMPTY IS STOP.'],
  ['NOT MIAU IS STOP / miau WIN wall', 'R', 'A WIN tile is blocked by a wall because NOT MIAU IS STOP.'],
  ['. miau WIN', 'R', 'A WIN tile is blocked by the edge.'],
  ['. . miau / miau', 'R', 'Row 3, column 2.'],
])('a block: %s, after %s', (board, moves, text) => {
  expect(told(board, moves)).toBe(text);
});

test.each([
  ['WATER IS SINK / miau water', 'R', 'Miau and water sank because WATER IS SINK.'],
  ['SKULL IS DEFEAT / FIRE IS DEFEAT / miau fire', 'R', 'Miau fell to DEFEAT because FIRE IS DEFEAT.'],
  ['MIAU IS MELT / LAVA IS HOT / miau lava', 'R', 'Miau melted because LAVA IS HOT.'],
  ['MIAU EAT KEY / miau key', 'R', 'Row 3, column 2. A key got eaten because MIAU EAT KEY.'],
  ['STAR IS BONUS / miau star', 'R', 'Row 3, column 2. A star got collected because STAR IS BONUS.'],
  ['BOX IS WEAK / BOX HAS KEY / box+rock', 'W', 'A box broke because BOX IS WEAK. A key appeared.'],
  [
    'KEY IS OPEN / DOOR IS SHUT / key+door',
    'W',
    'A door and a key vanished in unlocking because KEY IS OPEN.',
  ],
  ['ROCK IS DONE / rock rock', 'W', 'Two rocks left the board because ROCK IS DONE.'],
  ['ROCK IS EMPTY / rock', 'W', 'A rock vanished because ROCK IS EMPTY.'],
  [
    'WATER IS SINK / LAVA IS SINK / water+rock lava+key',
    'W',
    'A rock and water sank because WATER IS SINK. A key and lava sank because LAVA IS SINK.',
  ],
])('a loss: %s, after %s', (board, moves, text) => {
  expect(told(board, moves)).toBe(text);
});

test.each([
  ['miau ROCK . IS WIN', 'R', 'Row 2, column 2. Pushed a ROCK tile. Made: ROCK IS WIN.'],
  ['miau ROCK . IS WIN', 'RZ', 'Undone. Broken: ROCK IS WIN. You are miau, at row 2, column 1.'],
  ['miau ROCK . IS WIN', 'RX', 'Reset. Broken: ROCK IS WIN. You are miau, at row 2, column 1.'],
  ['miau ROCK . IS WIN', 'RZY', 'Row 2, column 2. Pushed a ROCK tile. Made: ROCK IS WIN.'],
  [
    'BOX IS WIN / . / miau BOX . IS NOT WIN',
    'R',
    'Row 4, column 2. Pushed a BOX tile. Cancelled: BOX IS WIN. Made: BOX IS NOT WIN.',
  ],
  [
    'BOX IS WIN / . / miau BOX . IS NOT WIN',
    'RZ',
    'Undone. Broken: BOX IS NOT WIN. Restored: BOX IS WIN. You are miau, at row 4, column 1.',
  ],
  [
    'ROCK IS PUSH / ROCK ON ICE IS KEY / miau rock ice',
    'R',
    'Row 4, column 2. Pushed a rock. A rock turned into a key.',
  ],
])('a sentence: %s, after %s', (board, moves, text) => {
  expect(told(board, moves)).toBe(text);
});

describe('of several sentences that give one property', () => {
  const rules = (verb) => `ROCK ON ICE ${verb} / ROCK ON GRASS ${verb}`;

  describe.each(['ice', 'grass'])('the one that held on %s is named', (floor) => {
    const rule = (verb) => `because ROCK ON ${floor.toUpperCase()} ${verb}.`;

    test.each([
      ['IS STOP', 'miau', 'Blocked by a rock'],
      ['IS STOP', 'miau WIN', 'A WIN tile is blocked by a rock'],
      ['IS DEFEAT', 'miau', 'Miau fell to DEFEAT'],
      ['IS HOT', 'MIAU IS MELT / miau', 'Miau melted'],
      ['EAT MIAU', 'miau', 'Miau got eaten'],
      // Here the rock is gone by the end of the turn, and with it the means to tell.
      ['IS SINK', 'miau', 'and a rock sank'],
      ['IS WEAK', 'miau', 'A rock broke'],
      ['IS BONUS', 'miau', 'A rock got collected'],
      ['IS DONE', 'miau', 'A rock left the board'],
    ])('%s, with %s', (verb, approach, fact) => {
      expect(told(`${rules(verb)} / ${approach} ${floor}+rock`, 'R')).toContain(`${fact} ${rule(verb)}`);
    });
  });

  test('the one that held at the block is named, though the turn then changed which holds', () => {
    const board = 'ROCK NEAR CAT IS STOP / ROCK NOT NEAR CAT IS STOP / CAT IS MOVE / miau rock cat';
    expect(told(board, 'R')).toBe('Blocked by a rock because ROCK NEAR CAT IS STOP. A cat moved.');
  });
});

describe('who the player is', () => {
  test.each([
    ['a sentence', 'miau ROCK . IS YOU / rock', 'You are miau and a rock, the first at row 2, column 2.'],
    [
      'a group',
      'GROUP IS YOU / miau ROCK . IS GROUP / rock',
      'You are miau and a rock, the first at row 3, column 2.',
    ],
    [
      'a condition',
      'ROCK NEAR MIAU IS YOU / miau . rock',
      'You are miau and a rock, the first at row 3, column 2.',
    ],
  ])('is said when %s gives them a thing', (_, board, text) => {
    expect(told(board, 'R')).toContain(text);
  });

  test.each([
    ['a sentence that only ends in YOU', 'miau ROCK . IS NOT YOU / rock'],
    ['a thing that appears', 'MIAU IS MORE / miau'],
  ])('is not said for %s', (_, board) => {
    expect(told(board, 'R')).not.toContain('You are');
  });
});

test.each([
  ['MIAU IS STILL / miau', 'R', 'Miau cannot go right because MIAU IS STILL.'],
  ['MIAU IS LOCKEDUP / . / miau', 'U', 'Miau cannot go up because MIAU IS LOCKEDUP.'],
  ['BOX IS HOLD / miau box', 'RR', 'Miau cannot go right because BOX IS HOLD.'],
  ['ROCK IS PUSH AND STILL / miau rock', 'R', 'Blocked by a rock because ROCK IS STILL.'],
  ['CAT IS AUTO / cat / cat', 'W', 'Two cats walked right because CAT IS AUTO.'],
  ['CAT IS CHILL / . / . cat / .', 'W', 'A cat wandered because CAT IS CHILL.'],
  [
    'BOX IS NUDGELEFT / KEY IS NUDGERIGHT / key . box',
    'W',
    'A key drifted right because KEY IS NUDGERIGHT. A box drifted left because BOX IS NUDGELEFT.',
  ],
  ['CAT FEAR FIRE / . cat fire', 'W', 'A cat fled left because CAT FEAR FIRE.'],
  ['ROCK IS FALLRIGHT / rock', 'W', 'A rock fell right because ROCK IS FALLRIGHT.'],
  ['MIAU IS HOLD / miau key', 'R', 'Row 3, column 2, on a key. Miau took hold of a key.'],
  [
    'MIAU IS HOLD / miau key',
    'RR',
    'Row 3, column 3, on a key. A key got carried along because MIAU IS HOLD.',
  ],
  ['MIAU IS HOLD / KEY IS LOCKEDRIGHT / miau key', 'RR', 'Row 4, column 3. A key came free.'],
  ['MIAU ON ICE IS BACK / miau ice', 'RWW', 'Row 3, column 1. Miau went back because MIAU ON ICE IS BACK.'],
  ['MIAU IS PHANTOM / miau', 'L', 'Miau went over the edge because MIAU IS PHANTOM.'],
  [
    'BOX IS BOOM / box',
    'W',
    'A blast went off at row 3, column 1, because BOX IS BOOM. A box blew up because BOX IS BOOM.',
  ],
  [
    'BOX IS BOOM AND BOOM AND SAFE / . / box box',
    'W',
    '2 blasts went off, reaching 1 cell each way, because BOX IS BOOM.',
  ],
  ['MIAU PLAY [C] [SHARP] [4] / miau', 'W', 'Miau played C sharp 4 because MIAU PLAY CSHARP4.'],
  ['BOX PLAY [C] / BOX PLAY [E] / box', 'W', 'A box played C and E because BOX PLAY C and BOX PLAY E.'],
  ['CAT IS 3D / cat', 'L', 'Heading up.'],
  ['CAT IS 3D / cat cat:up', 'D', 'The viewer is a cat, at row 3, column 2, heading up.'],
  [
    'CAT IS YOU2 / miau . cat',
    'RZ',
    'Undone. You are miau, at row 3, column 1. YOU2 is a cat, at row 3, column 3.',
  ],
])('a further word: %s, after %s', (board, moves, text) => {
  expect(told(board, moves)).toBe(text);
});
