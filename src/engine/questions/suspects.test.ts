import { describe } from 'vitest';
import { plays } from '../testing/game.ts';

const ROCKS = 'rock rock rock rock rock rock';

describe('among many things of a noun, a rule finds those that it fits', () => {
  plays([
    ['ROCK ON KEY IS BOX', `${ROCKS}+key`, 'W', 'rock rock rock rock rock key+box'],
    ['ROCK ON KEY IS BOX', `${ROCKS}+key+key`, 'W', 'rock rock rock rock rock key+key+box'],
    ['ROCK NOT ON KEY IS BOX', `${ROCKS}+key`, 'W', 'box box box box box rock+key'],
    ['ROCK ON ROCK IS BOX', `${ROCKS}+rock`, 'W', 'rock rock rock rock rock box+box'],
    ['ROCK ON KEY IS BOX / ROCK IS ICE', `${ROCKS}+key`, 'W', 'ice ice ice ice ice key+box+ice'],
    ['ROCK FACING KEY IS BOX', `${ROCKS} key rock`, 'W', 'rock rock rock rock rock box key rock'],
    ['ROCK WITHOUT KEY IS BOX', ROCKS, 'W', 'box box box box box box'],
    ['ROCK WITHOUT KEY IS BOX', `${ROCKS} key`, 'W', `${ROCKS} key`],
    ['ROCK NOT WITHOUT KEY IS BOX', `${ROCKS} key`, 'W', 'box box box box box box key'],
    ['IDLE ROCK IS BOX', ROCKS, 'R', ROCKS],
    ['IDLE ROCK IS BOX', ROCKS, 'RW', 'box box box box box box'],
    ['NOT IDLE ROCK IS BOX', ROCKS, 'R', 'box box box box box box'],
    ['ROCK ON KEY IS WEAK', 'rock+ice rock+ice rock+key rock', 'W', 'rock+ice rock+ice key rock'],
    ['ROCK ON KEY IS MOVE', 'rock rock rock rock+key .', 'W', 'rock rock rock key rock'],
    ['ROCK IS MELT / ROCK ON KEY IS HOT / ICE IS HOT', 'rock rock+ice rock+key', 'W', 'rock ice key'],
    ['ALL IS MELT / KEY IS HOT', `${ROCKS}+key+key`, 'W', 'rock rock rock rock rock'],
  ]);
});
