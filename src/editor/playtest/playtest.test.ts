import { expect, test } from 'vitest';
import { mappedPack } from '../../pack/testing/mapped-pack.ts';
import { NO_OUTCOMES } from '../../pack/world/outcomes.ts';
import { surroundingsOf } from '../../pack/world/surroundings.ts';
import { asFirstFound } from '../../pack/world/world.ts';
import { whyNotStorable } from '../findings/findings.ts';
import { rowsOf } from '../testing/boards.ts';
import { allOutcomes, describeOutcomes } from './outcomes.ts';
import { Playtest } from './playtest.ts';

const pack = mappedPack(
  { top: '@a+cursor ~line @b ~line:bonuses=1 @c' },
  {
    b: 'MIAU IS YOU / STAR IS BONUS / miau star',
    c: 'MIAU IS YOU . . / LEVEL IS . ROCK miau',
  },
);

const sessionOf = (playtest: Playtest) => playtest.visit.value.session;
const states = (playtest: Playtest) =>
  sessionOf(playtest)
    .proof.level.pieces.flatMap(({ icon, path }) => (icon ?? path)?.state ?? [])
    .join(' ');

function play(playtest: Playtest, id: string, ...moves) {
  const { level, id: from } = sessionOf(playtest).proof;
  const icon = level.pieces.find((piece) => piece.icon?.to === id)!;
  playtest.trail.enter(id, { from, surroundings: surroundingsOf(level, level.pieces, icon) });
  playtest.go(id);
  for (const move of moves) sessionOf(playtest).step(move);
}

test('a win and a bonus open the map, and the cursor comes back on the icon that was left', () => {
  const playtest = new Playtest(pack, 'top', NO_OUTCOMES);
  expect([playtest.out, states(playtest)]).toEqual([undefined, 'open hidden closed hidden closed']);
  play(playtest, 'a', 'R');
  playtest.go(playtest.out!);
  expect([states(playtest), playtest.visit.value.news]).toEqual([
    'won open open hidden closed',
    ['Now open: “B”.'],
  ]);
  play(playtest, 'b', 'R');
  playtest.go(playtest.out!);
  expect(rowsOf(sessionOf(playtest).proof.level)).toContain('@b:open:label=2+cursor');
  expect(describeOutcomes(pack, playtest.outcomes.value)).toBe('1 win, 1 bonus');
});

test('chosen progress starts the board afresh', () => {
  const playtest = new Playtest(pack, 'top', NO_OUTCOMES);
  playtest.setOutcomes(allOutcomes(pack));
  expect(states(playtest)).toBe('won open won open won');
  playtest.setOutcomes({ ...NO_OUTCOMES, won: new Set(['a', 'b']) });
  expect(states(playtest)).toBe('won open won shut closed');
});

test('what a level became shows on the map, unless that was undone', () => {
  const playtest = new Playtest(pack, 'top', allOutcomes(pack));
  play(playtest, 'c', 'L');
  sessionOf(playtest).undo();
  expect(playtest.outcomes.value.became.size).toBe(0);
  sessionOf(playtest).redo();
  playtest.go(playtest.out!);
  expect(rowsOf(sessionOf(playtest).proof.level)).toContain('rock@c');
});

test('a win that needs progress is not offered as the solution', () => {
  const hub = mappedPack({ top: '@a @hub' }, { hub: 'MIAU IS YOU / FLAG IS WIN / miau ~flag @a' });
  const playtest = new Playtest(hub, 'hub', allOutcomes(hub));
  sessionOf(playtest).step('R');
  expect(sessionOf(playtest).status).toBe('won');
  expect(whyNotStorable(asFirstFound(hub, 'hub')!, ['R'])).toBe('These moves do not win for a new player.');
});
