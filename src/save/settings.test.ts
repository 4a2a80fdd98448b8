import { expect, test } from 'vitest';
import { salvageSettings, settingsFormat } from './settings.ts';

const defaults = {
  format: 1,
  theme: 'dark',
  motion: 'system',
  markYouHeading: false,
  volume: 0.6,
  musicVolume: 0.6,
  muted: false,
  showPad: true,
  padWithMouse: false,
  keys: {},
};

test.each([undefined, '{"format":1,', 7, { format: 2, theme: 'light' }])(
  '%j gives the defaults',
  (record) => {
    expect(salvageSettings(record)).toEqual(defaults);
  },
);

test('one bad setting makes the record damaged, and leaves the others in use', () => {
  const record = { format: 1, theme: 'mauve', motion: 'full' };
  expect(settingsFormat.parse(record)).toBeNull();
  expect(salvageSettings(record)).toEqual({ ...defaults, motion: 'full' });
});

test('an absent setting is no damage', () => {
  expect(settingsFormat.parse({ format: 1 })).toEqual(defaults);
});

test.each([
  [{ volume: 0 }, 0],
  [{ volume: 0, musicVolume: 0.8 }, 0.8],
])('%j has the music at %d', (record, musicVolume) => {
  expect(settingsFormat.parse({ format: 1, ...record })).toEqual({ ...defaults, volume: 0, musicVolume });
});

test.each([
  { volume: 1.5 },
  { volume: '1' },
  { musicVolume: -1 },
  { keys: [] },
  { keys: { fly: 'f' } },
  { keys: { undo: '' } },
  { keys: { undo: 'q', redo: 'q' } },
])('%j is damage', (damage) => {
  expect(settingsFormat.parse({ format: 1, ...damage })).toBeNull();
});
