import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Repeater } from './repeater.ts';

let view: string;
let done: string;
let repeater: Repeater;
const press = (source, action) => repeater.press(source, action, (each) => (done += each));

beforeEach(() => {
  vi.useFakeTimers();
  [view, done] = ['proof', ''];
  repeater = new Repeater(() => {
    const marked = view;
    return () => view === marked;
  });
});
afterEach(() => void vi.useRealTimers());

test('a press acts at once, repeats after a delay, and stops when it is released', () => {
  press('key', 'R');
  vi.advanceTimersByTime(299);
  expect(done).toBe('R');
  vi.advanceTimersByTime(1 + 120);
  expect(done).toBe('RRR');
  repeater.release('key');
  expect(vi.getTimerCount()).toBe(0);
});

test('the last press takes over, and the release of an earlier one does not stop it', () => {
  press('key', 'R');
  press('pad', 'U');
  repeater.release('key');
  vi.advanceTimersByTime(300);
  expect(done).toBe('RUU');
});

test('a reset does not repeat, and ends what did', () => {
  press('key', 'R');
  press('other', 'reset');
  vi.advanceTimersByTime(1000);
  expect(done).toBe('Rreset');
});

test('what is held does not carry over to another view', () => {
  press('key', 'R');
  view = 'next proof';
  vi.advanceTimersByTime(1000);
  expect(done).toBe('R');
});

test('a finger that goes on moving puts the repeat off', () => {
  press('finger', 'L');
  vi.advanceTimersByTime(200);
  repeater.postpone('finger');
  vi.advanceTimersByTime(299);
  expect(done).toBe('L');
});

test('each set of directions repeats by itself, and an undo ends both', () => {
  press('arrow', 'R');
  press('letter', "L'");
  press('other letter', "U'");
  vi.advanceTimersByTime(300);
  expect(done).toBe("RL'U'RU'");
  press('z', 'undo');
  repeater.release('z');
  expect(vi.getTimerCount()).toBe(0);
});
