import { expect, test } from 'vitest';
import { formatSettings, parseSettings } from './settings.ts';

const defaults = { theme: 'dark', motion: 'system', markYouHeading: false };

test('settings are stored in format 1 and read back', () => {
  const settings = { theme: 'light', motion: 'reduced', markYouHeading: true } as const;
  const stored = '{"format":1,"theme":"light","motion":"reduced","markYouHeading":true}';
  expect(formatSettings(settings)).toBe(stored);
  expect(parseSettings(stored)).toEqual(settings);
});

test.each([null, '', '{"format":1,', '7', '{"format":2,"theme":"light"}'])(
  '%j gives the defaults',
  (text) => {
    expect(parseSettings(text)).toEqual(defaults);
  },
);

test('one bad setting leaves the others', () => {
  expect(parseSettings('{"format":1,"theme":"mauve","motion":"full"}')).toEqual({
    ...defaults,
    motion: 'full',
  });
});
