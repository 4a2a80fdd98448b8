import { expect, onTestFinished, test, vi } from 'vitest';
import { Terminal } from './terminal.ts';

function terminalOf(columns) {
  const written = [];
  const write = (text) => written.push(text);
  return { written, terminal: new Terminal({ out: write, err: write, columns: () => columns }) };
}

test('progress on a terminal fits its width, and is erased before other output', () => {
  const { terminal, written } = terminalOf(6);
  terminal.progress('one');
  terminal.progress('seventeen');
  terminal.print('a');
  terminal.note('b');
  expect(written.join('').split('\r\u001b[K')).toEqual(['', 'one', 'seven', 'a\nb\n']);
});

test('progress in a log is a plain line every five seconds', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const { terminal, written } = terminalOf(undefined);
  for (let second = 0; second <= 11; second++) {
    terminal.progress(String(second));
    vi.advanceTimersByTime(1000);
  }
  expect(written).toEqual(['0\n', '5\n', '10\n']);
});
