import type { Heading } from '../types.ts';
import { POWER_COLORS, type PropertyRecord } from './record.ts';

function direction(heading: Heading): PropertyRecord {
  return {
    color: '#8fd0c4',
    meaning: `Heads ${heading}.`,
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'turns', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  };
}

function nudge(heading: Heading): PropertyRecord {
  return {
    color: '#f0c49a',
    meaning: `Drifts a cell ${heading} every turn, without turning.`,
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'drifts', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  };
}

function fall(way: string): PropertyRecord {
  return {
    color: '#8ccf94',
    meaning: `Drops ${way}until something holds it up.`,
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'drifts', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  };
}

function locked(heading: Heading): PropertyRecord {
  return {
    color: '#b9aec8',
    meaning: `Cannot go ${heading}.`,
    when: { reach: 'cell', entry: 'special', touching: 'nothing' },
    does: { moves: 'alters', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  };
}

function spin(way: string): PropertyRecord {
  return {
    color: '#d8c08a',
    meaning: `Turns a quarter ${way} every turn.`,
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'turns', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'own', age: 'none', chance: false, history: false },
  };
}

function power(condition: string, color: string): PropertyRecord {
  return {
    color,
    meaning: `Makes ${condition} hold, wherever it is.`,
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  };
}

/** The properties that change play. `turn.ts` must name each one. */
export const PROPERTIES = {
  YOU: {
    color: '#ff7fae',
    meaning: 'Moves when you do.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: true, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  WIN: {
    color: '#ffd45e',
    meaning: 'Wins the proof when YOU touches it.',
    when: { reach: 'cell', entry: 'free', touching: 'player' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'with-player' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  DEFEAT: {
    color: '#f2706b',
    meaning: 'Destroys a YOU that touches it.',
    when: { reach: 'cell', entry: 'free', touching: 'player' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  STOP: {
    color: '#7fbf6f',
    meaning: 'Blocks the way.',
    when: { reach: 'cell', entry: 'solid', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  PUSH: {
    color: '#d9a566',
    meaning: 'Can be pushed.',
    when: { reach: 'cell', entry: 'solid', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  PULL: {
    color: '#cf9478',
    meaning: 'Blocks the way, and follows whatever steps away from it.',
    when: { reach: 'sides', entry: 'solid', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'carries', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  SWAP: {
    color: '#c495ec',
    meaning: 'Trades places with whatever it meets.',
    when: { reach: 'cell', entry: 'special', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'carries', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  MOVE: {
    color: '#b2d860',
    meaning: 'Walks ahead every turn, and turns round when blocked.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'own', age: 'own', chance: false, history: false },
  },
  SHIFT: {
    color: '#86a8f0',
    meaning: 'Carries whatever is on it the way it heads.',
    when: { reach: 'cell', entry: 'free', touching: 'anything' },
    does: { moves: 'others', makes: 'nothing', tiles: 'carries', control: false, wins: 'never' },
    reads: { headings: 'own', age: 'any', chance: false, history: false },
  },
  FALL: fall(''),
  TELE: {
    color: '#74d6e8',
    meaning: 'Sends whatever is on it to another of its kind.',
    when: { reach: 'cell', entry: 'free', touching: 'anything' },
    does: { moves: 'others', makes: 'nothing', tiles: 'carries', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'any', chance: true, history: false },
  },
  SINK: {
    color: '#69aef0',
    meaning: 'Destroys itself and whatever touches it.',
    when: { reach: 'cell', entry: 'free', touching: 'anything' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  HOT: {
    color: '#ff9450',
    meaning: 'Destroys a MELT that touches it.',
    when: { reach: 'cell', entry: 'free', touching: 'MELT' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  MELT: {
    color: '#9ad3f2',
    meaning: 'Is destroyed by HOT.',
    when: { reach: 'cell', entry: 'free', touching: 'HOT' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  OPEN: {
    color: '#f0d878',
    meaning: 'Unlocks SHUT, and both are destroyed.',
    when: { reach: 'cell', entry: 'special', touching: 'SHUT' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  SHUT: {
    color: '#ee8070',
    meaning: 'Is unlocked by OPEN, and both are destroyed.',
    when: { reach: 'cell', entry: 'special', touching: 'OPEN' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  WEAK: {
    color: '#9db4c8',
    meaning: 'Breaks when it touches anything or is blocked.',
    when: { reach: 'cell', entry: 'special', touching: 'anything' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  SAFE: {
    color: '#a5e3c0',
    meaning: 'Cannot be destroyed.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  FLOAT: {
    color: '#b4dcf8',
    meaning: 'Hovers, and touches only what floats too.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  MORE: {
    color: '#f294c8',
    meaning: 'Spreads into the free cells beside it every turn.',
    when: { reach: 'sides', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'more', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  SLEEP: {
    color: '#a3a6ee',
    meaning: 'Does not move or turn by itself.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'alters', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  WORD: {
    color: '#e8dcc4',
    meaning: 'Can be read as its own noun.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'makes', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  UP: direction('up'),
  DOWN: direction('down'),
  LEFT: direction('left'),
  RIGHT: direction('right'),
  BONUS: {
    color: '#f5a0dc',
    meaning: 'Is collected when YOU touches it.',
    when: { reach: 'cell', entry: 'free', touching: 'player' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  END: {
    color: '#fff3d6',
    meaning: 'Wins the proof and shows the ending when YOU touches it.',
    when: { reach: 'cell', entry: 'free', touching: 'player' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'with-player' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  DONE: {
    color: '#d8d2c8',
    meaning: 'Leaves the board, dropping nothing. ALL IS DONE wins.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'alone' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  YOU2: {
    color: '#c99bff',
    meaning: 'Moves with the second set of directions.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: true, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  '3D': {
    color: '#7fd6ff',
    meaning: 'Up steps it ahead, left and right turn it, and down picks the next one.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: true, wins: 'never' },
    reads: { headings: 'own', age: 'own', chance: false, history: true },
  },
  SELECT: {
    color: '#f5c0e8',
    meaning: 'Walks along paths and open icons as you steer. Wait on an icon to go in.',
    when: { reach: 'sides', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: 'cursor', wins: 'never' },
    reads: { headings: 'none', age: 'any', chance: false, history: false },
  },
  AUTO: {
    color: '#c8dc78',
    meaning: 'Walks ahead every turn, and waits when blocked.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'own', age: 'own', chance: false, history: false },
  },
  CHILL: {
    color: '#a8dcf0',
    meaning: 'Wanders a step each turn, at random.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'walks', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'own', age: 'own', chance: true, history: false },
  },
  NUDGERIGHT: nudge('right'),
  NUDGEUP: nudge('up'),
  NUDGELEFT: nudge('left'),
  NUDGEDOWN: nudge('down'),
  FALLRIGHT: fall('to the right '),
  FALLUP: fall('upwards '),
  FALLLEFT: fall('to the left '),
  TURN: spin('clockwise'),
  DETURN: spin('anticlockwise'),
  REVERSE: {
    color: '#e8a8a0',
    meaning: 'Takes its own steps backwards, and falls the other way.',
    when: { reach: 'cell', entry: 'special', touching: 'nothing' },
    does: { moves: 'alters', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  BACK: {
    color: '#b8a8f8',
    meaning: 'Retraces its past, a turn at a time.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'drifts', makes: 'change', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: true },
  },
  STILL: {
    color: '#aab4bc',
    meaning: 'Cannot move, or be moved.',
    when: { reach: 'cell', entry: 'special', touching: 'nothing' },
    does: { moves: 'alters', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'none', chance: false, history: false },
  },
  LOCKEDRIGHT: locked('right'),
  LOCKEDUP: locked('up'),
  LOCKEDLEFT: locked('left'),
  LOCKEDDOWN: locked('down'),
  HOLD: {
    color: '#e0b0d8',
    meaning: 'Keeps whatever it touches with it.',
    when: { reach: 'cell', entry: 'free', touching: 'anything' },
    does: { moves: 'others', makes: 'nothing', tiles: 'carries', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'any', chance: false, history: true },
  },
  BROKEN: {
    color: '#c09088',
    meaning: 'Ignores every other rule about it.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'alters', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'any', chance: false, history: true },
  },
  PHANTOM: {
    color: '#c4c8e8',
    meaning: 'Passes through everything, even the edge.',
    when: { reach: 'cell', entry: 'special', touching: 'nothing' },
    does: { moves: 'alters', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  BOOM: {
    color: '#ff7a50',
    meaning: 'Blows up, with all in its cell. Each further BOOM reaches a cell further.',
    when: { reach: 'anywhere', entry: 'free', touching: 'anything' },
    does: { moves: 'never', makes: 'nothing', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: false },
  },
  REVERT: {
    color: '#90d8b8',
    meaning: 'Turns back into what it first was.',
    when: { reach: 'cell', entry: 'free', touching: 'nothing' },
    does: { moves: 'never', makes: 'change', tiles: 'never', control: false, wins: 'never' },
    reads: { headings: 'none', age: 'own', chance: false, history: true },
  },
  POWER: power('POWERED', POWER_COLORS[0]),
  POWER2: power('POWERED2', POWER_COLORS[1]),
  POWER3: power('POWERED3', POWER_COLORS[2]),
} satisfies Record<string, PropertyRecord>;

export type PropertyName = keyof typeof PROPERTIES;
