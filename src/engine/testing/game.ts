import { expect, test } from 'vitest';
import { parseMoves } from '../../pack/moves.ts';
import { packOf } from '../../pack/testing/pack-of.ts';
import { Simulation } from '../index.ts';

/** Rows are separated by line breaks or slashes. */
function rowsOf(text) {
  return text
    .split(/[\n/]/)
    .map((row) => row.split(/\s+/).filter(Boolean))
    .filter((row) => row.length > 0);
}

function tidy(rows) {
  const lines = rows.map((row) => row.join(' ').replace(/( \.)+$/, ''));
  return lines.join('\n').replace(/(\n\.)+$/, '');
}

/** Short rows are padded with empty cells. */
export function paddedBoard(text) {
  const rows = rowsOf(text);
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill('.')].join(' ')).join('\n');
}

/** `words` are a pack's own, each a list of rules. */
export function levelOf(text, words = {}) {
  const names = Object.keys(words);
  const { level } = packOf(paddedBoard(text), Object.fromEntries(names.map((name) => [name, '❓'])))
    .proofs[0];
  if (names.length === 0) return level;
  return {
    ...level,
    nouns: level.nouns.filter((noun) => !names.includes(noun)),
    words: Object.fromEntries(
      names.map((name) => [name, { meaning: '', color: '#ffffff', rules: words[name] }]),
    ),
  };
}

/** A board with `rules` written in the rows above it. Short rows are padded with empty cells. */
class Game {
  constructor(rules, board = '.', words = {}) {
    const level = levelOf(`${rules}\n${board}`, words);
    this.top = rowsOf(rules).length;
    this.simulation = new Simulation(level);
    this.reference = new Simulation(level, { optimised: false });
    this.events = [];
  }

  /** Every board in the tests also checks the optimisations. */
  play(moves) {
    for (const move of parseMoves(moves)) {
      this.events = this.simulation.step(move);
      expect(this.events).toEqual(this.reference.step(move));
    }
    return this;
  }

  get status() {
    return this.simulation.status;
  }

  get rules() {
    return this.simulation.rules().map((rule) => rule.text);
  }

  /** The objects with this lower-case name, oldest first. */
  all(name) {
    return this.simulation.entities().filter((entity) => !entity.word && entity.name === name.toUpperCase());
  }

  /** Stacks are drawn oldest first. Headings are drawn only if `picture` shows any. */
  shows(picture) {
    const { width, height } = this.simulation.level;
    const cells = Array.from({ length: height }, () => Array.from({ length: width }, () => []));
    for (const { x, y, name, type, heading } of this.simulation.entities()) {
      const label = { object: name.toLowerCase(), word: name, letter: `[${name}]` }[type];
      cells[y][x].push(picture.includes(':') && heading !== 'right' ? `${label}:${heading}` : label);
    }
    const drawn = cells.slice(this.top).map((row) => row.map((stack) => stack.join('+') || '.'));
    expect(tidy(drawn)).toBe(tidy(rowsOf(picture.replaceAll(':right', ''))));
    return this;
  }
}

export function game(rules, board, words) {
  return new Game(rules, board, words);
}

/** Each row is the rules, the board, the moves, and the board after them. */
export function plays(rows) {
  test.each(rows)('%s on %s, after %s', (rules, before, moves, after) => {
    expect(game(rules, before).play(moves).shows(after).status).toBe('playing');
  });
}
