import { expect, test } from 'vitest';
import { loadBundledPacks } from '../scripts/bundled-packs.ts';
import { enteredBy, newPlayer, walksIn } from '../src/campaign/testing/player.ts';
import { findOf } from '../src/pack/world/discoveries.ts';
import { play } from '../src/play/testing/play.ts';

const [core, ...others] = await loadBundledPacks();

/** Goes wherever Enter leads, on foot, and plays what is stored. Where a map leads nowhere, it tries that map's discoveries. */
function journey(pack) {
  const { played, ledger, trail, itinerary, show } = newPlayer(pack, 'bundled');
  const endings = [];

  function open(id) {
    const now = itinerary();
    return show(now.world.standing(id, { at: now.world.map(id) && now.arrivalOn(id) })).session;
  }

  function walkIn(map, id) {
    expect([id, walksIn(open(map), id)]).toEqual([id, true]);
  }

  function discover(id, kind) {
    const { level, discoveries = [] } = itinerary().world.standing(id);
    const stored = discoveries.find(({ moves }) => findOf(level, moves)?.kind === kind);
    if (stored) play(open(id), stored.moves);
  }

  function solve(id) {
    discover(id, 'bonus');
    const session = open(id);
    play(session, session.proof.solution);
    expect([id, session.status]).toEqual([id, 'won']);
    const { ending, allDone } = session.levelState();
    if (ending) endings.push(`${id}: ${allDone ? 'second' : 'first'}`);
  }

  const tricks = new Map(pack.maps.map(({ id, discoveries = [] }) => [id, [...discoveries]]));
  const tricked = [];
  let here = pack.maps[0].id;
  for (;;) {
    const lead = itinerary().leadFrom(here, trail.shown);
    const trick = !lead || lead.isOut ? tricks.get(here).shift() : undefined;
    let next = lead?.id;
    if (trick) {
      const reached = itinerary().open;
      for (const id of trick.after) {
        walkIn(here, id);
        discover(id, 'change');
      }
      next = enteredBy(open(here), trick.moves);
      tricked.push(reached.has(next) ? `${next}, which was open` : next);
    } else if (!lead) break;
    else if (!lead.isOut) walkIn(here, next);
    else trail.shown = here;
    if (itinerary().world.map(next)) here = next;
    else solve(next);
  }
  const { won, bonuses } = ledger.progress().outcomes(played);
  return {
    endings,
    tricked,
    bonuses,
    unsolved: pack.proofs.map(({ id }) => id).filter((id) => !won.has(id)),
  };
}

test('Core is played from its first map to both endings', () => {
  const { endings, tricked, unsolved, bonuses } = journey(core);
  expect(endings).toEqual(['home: first', 'good-morning: second']);
  expect(tricked).toEqual(['the-floor-is-lava', 'good-morning']);
  expect(unsolved).toEqual([]);
  expect(bonuses.size).toBe(6);
});

test.each(others)('Enter leads through all of $id', (pack) => {
  expect(journey(pack).unsolved).toEqual([]);
});
