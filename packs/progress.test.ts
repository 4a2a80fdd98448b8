import { describe, expect, test } from 'vitest';
import { loadBundledPacks } from '../scripts/bundled-packs.ts';
import { placeOf } from '../src/campaign/progress.ts';
import { Recorder } from '../src/campaign/recorder.ts';
import { newPlayer, walksIn } from '../src/campaign/testing/player.ts';
import { Session } from '../src/play/session.ts';
import { makeWins } from '../src/save/win.ts';

/** The packs as they were released: lists, in this order. */
const RELEASED = {
  core: `first-steps finish-the-sentence ring-of-roses after-you a-snails-supper green-fingers blossom-time wet-paws
    thaw heavy-words under-the-pond fish-and-moon punting three-puddles duck wrong-way-round handle-with-care
    whats-in-the-box there-and-back eyes-front cat-and-mouse special-delivery a-bird-in-the-hand by-return-of-post
    forget-me-not never-say-never second-wind brittle-words fetch the-top-of-the-hill the-milky-way all-but-the-cat
    new-moon turn-and-turn-about southern-cross home`,
  basic: `at-arms-length staying-in a-life-to-spare down-the-drain warm-paws locked-out duck-post mind-your-head
    spilt-milk gone-fishing come-along downstream change-places now-you-see-it`,
  'word-lab': `small-print moral-support walkies only-child freeze-and-thaw eyes-on-the-fish soft-landing spare-keys
    have-it-and-drink-it room-service forty-winks sign-here self-service eat-your-words pressed-flowers the-last-word
    a-rose-by-any-name the-whole-room wink a-rising-tide lucky-dip thin-air`,
  fenn: 'windfall snail-mail cat-up-a-tree sitting-duck fairy-ring a-bed-for-the-night',
};

const packs = await loadBundledPacks();
const [core] = packs;

function player(pack) {
  const { played, ledger, trail, itinerary } = newPlayer(pack, 'bundled');
  const proofOf = (id) => pack.proofs.find((proof) => proof.id === id);
  return {
    itinerary,
    trail,
    won: () => ledger.progress().outcomes(played).won,
    /** With no time, and on a board that has changed since. */
    wonLongAgo: (id) =>
      ledger.addWins(placeOf(played, id), { format: 1, best: [{ board: 'old', moves: 'R' }] }),
    win: (id) => ledger.addWins(placeOf(played, id), makeWins(proofOf(id), ['R'], ledger.now())),
    skip: (id) => new Recorder(ledger, played, new Session(pack, proofOf(id))).skip(),
  };
}

/** Whether a cursor that starts where the author put it can walk in by each icon on the way down to a board. */
function canWalkIn(pack, world, id) {
  const map = world.parentOf(id);
  if (map === undefined) return true;
  return walksIn(new Session(pack, world.standing(map)), id) && canWalkIn(pack, world, map);
}

/** The proofs that Enter leads to, until it leads nowhere. The caller passes each. */
function* ledOn({ itinerary, trail }) {
  let here = itinerary().currentMap();
  for (let maps = 0; maps < 8; maps++) {
    const now = itinerary();
    const lead = now.leadFrom(here, trail.shown);
    if (!lead) {
      // A map that is a puzzle holds Enter, and Escape leads out of it.
      const parent = now.outOfReach(here).length > 0 && now.parentOf(here);
      if (!parent || now.leadFrom(parent, here).id === here) return;
      [trail.shown, here] = [here, parent];
    } else if (now.world.map(lead.id)) [trail.shown, here] = [here, lead.id];
    else {
      trail.shown = lead.id;
      maps = 0;
      yield lead.id;
    }
  }
  throw new Error(`Enter leads round in a ring from ${here}`);
}

describe.each(packs)('released progress in $id', (pack) => {
  const released = RELEASED[pack.id].split(/\s+/);
  const beginnings = released.map((_, index) => [index + 1, released.slice(0, index + 1)]);
  /** All but what takes a trick on the Dream. */
  const onFoot = pack.proofs.filter(
    ({ id, chapter }) => chapter !== 'Behind the Moon' && id !== 'the-floor-is-lava',
  );

  test.each(beginnings)('%i wins are kept, listed and walked to, and Enter leads on', (_, ids) => {
    const returning = player(pack);
    ids.forEach(returning.wonLongAgo);
    const { world, open } = returning.itinerary();
    expect(returning.won()).toEqual(new Set(ids));
    expect(ids.filter((id) => !open.has(id) || world.isSecret(id))).toEqual([]);
    expect(ids.filter((id) => !canWalkIn(pack, world, id))).toEqual([]);
    const { value: next } = ledOn(returning).next();
    expect(next === undefined).toBe(ids.length === pack.proofs.length);
    expect(ids).not.toContain(next);
  });

  test.each(beginnings.filter(([wins]) => (released.length - wins) % 12 === 0))(
    'after %i wins, Enter leads to each of the rest once',
    (_, ids) => {
      const returning = player(pack);
      ids.forEach(returning.wonLongAgo);
      const seen = [...ids];
      for (const id of ledOn(returning)) {
        expect(seen).not.toContain(id);
        seen.push(id);
        returning.win(id);
      }
      // Its gate asks for bonuses.
      expect(
        onFoot.map(({ id }) => id).filter((id) => !seen.includes(id) && id !== 'southern-cross'),
      ).toEqual([]);
    },
  );
});

describe('the way to Core’s first ending', () => {
  /** How many proofs are open and not passed before each that is played, the last being the ending. */
  function choicesOf(pass, choose) {
    const hasty = player(core);
    const passed = new Set();
    const choices = [];
    while (!passed.has('home')) {
      const { world, open } = hasty.itinerary();
      const fresh = core.proofs.map(({ id }) => id).filter((id) => open.has(id) && !passed.has(id));
      const left = fresh.filter((id) => id === 'home' || !world.isWon(world.parentOf(id)));
      expect(left).not.toEqual([]);
      choices.push(left.length);
      const id = choose(left);
      hasty[pass](id);
      passed.add(id);
    }
    return choices;
  }

  test.each([
    ['win', 'first', (ids) => ids[0]],
    ['win', 'last', (ids) => ids.at(-1)],
    ['skip', 'first', (ids) => ids[0]],
    ['skip', 'last', (ids) => ids.at(-1)],
  ])(
    'is open, and mostly wide, to one who will %s the %s proof of a region not yet cleared',
    (pass, _, choose) => {
      const choices = choicesOf(pass, choose);
      expect(choices.filter((open) => open > 1).length / choices.length).toBeGreaterThan(0.8);
    },
  );

  test('is where Enter leads one who only skips, with no proof twice', () => {
    const skipper = player(core);
    const seen = [];
    for (const id of ledOn(skipper)) {
      expect(seen).not.toContain(id);
      seen.push(id);
      if (id === 'home') break;
      skipper.skip(id);
    }
    expect(seen.at(-1)).toBe('home');
  });
});
