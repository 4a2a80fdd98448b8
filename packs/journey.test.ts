import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Itinerary } from '../src/campaign/itinerary.ts';
import { outlineOf } from '../src/campaign/outline.ts';
import { Recorder } from '../src/campaign/recorder.ts';
import { memoryLedger } from '../src/campaign/testing/memory-ledger.ts';
import { Trail } from '../src/campaign/trail.ts';
import { loadPack } from '../src/index.ts';
import { findOf } from '../src/pack/world/discoveries.ts';
import { iconsEntered, openIconsOf, routeTo } from '../src/play/map-walk.ts';
import { Session } from '../src/play/session.ts';

const load = (file) => loadPack(readFileSync(`${import.meta.dirname}/${file}`, 'utf8'), file);

/** Goes wherever Enter leads, on foot, and plays what is stored. Where a map leads nowhere, it tries that map's discoveries. */
function journey(pack) {
  const played = { outline: outlineOf(pack), origin: 'bundled', name: pack.id };
  let time = 0;
  const ledger = memoryLedger(played, () => ++time);
  const trail = new Trail();
  const itinerary = () => new Itinerary(pack, played, ledger.progress(), trail);
  const endings = [];

  function open(id) {
    const now = itinerary();
    const session = new Session(pack, now.world.standing(id, { at: now.world.map(id) && now.arrivalOn(id) }));
    const recorder = new Recorder(ledger, played, session);
    session.subscribe((change) => recorder.record(change));
    trail.shown = id;
    return session;
  }

  /** Gives the id that the last move went in by, if any. */
  function play(session, moves) {
    let events = [];
    session.subscribe((change) => (events = change.events));
    for (const move of moves) session.step(move);
    return iconsEntered(session, events).at(0)?.icon.to;
  }

  function walkIn(map, id) {
    const session = open(map);
    const icon = openIconsOf(session).find((each) => each.icon.to === id);
    expect(play(session, [...routeTo(session, icon), 'W'])).toBe(id);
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
      next = play(open(here), trick.moves);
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

test('Core is played from its first map to both endings', async () => {
  const { endings, tricked, unsolved, bonuses } = journey(await load('core.cjs'));
  expect(endings).toEqual(['home: first', 'good-morning: second']);
  expect(tricked).toEqual(['the-floor-is-lava', 'good-morning']);
  expect(unsolved).toEqual([]);
  expect(bonuses.size).toBe(6);
});

test.each(['basic.cjs', 'word-lab.cjs', 'fenn.cjs'])('Enter leads through all of %s', async (file) => {
  expect(journey(await load(file)).unsolved).toEqual([]);
});
