import { describe, expect, test, vi } from 'vitest';
import { SETTINGS_KEY } from '../../../save/settings.ts';
import { sample } from '../../../save/testing/samples.ts';
import { Saves } from './saves.ts';
import { SettingsStore } from './settings.ts';
import { MemoryStorage } from './testing/memory-storage.ts';

async function open(storage = new MemoryStorage()) {
  const protect = vi.fn<() => void>();
  const saves = new Saves({ connect: storage.connect, announce() {}, schedule() {}, protect });
  await saves.records.load();
  return { saves, storage, protect };
}

describe('the player is told', () => {
  test('once that storage is full, until what failed is stored', async () => {
    const { saves, storage, protect } = await open();
    storage.isFull = true;
    await saves.collection('wins').put('mod/pond/bank', sample('wins-1'));
    await saves.collection('wins').put('mod/pond/reeds', sample('wins-1'));
    expect(saves.faults.value).toEqual(['full']);
    storage.isFull = false;
    saves.secure();
    await vi.waitFor(() => expect(saves.faults.value).toEqual([]));
    expect(Object.keys(storage.contents)).toEqual(['wins/mod/pond/bank', 'wins/mod/pond/reeds']);
    expect(protect).toHaveBeenCalledOnce();
  });

  test('that storage refuses, and play need not wait for it', async () => {
    const { saves } = await open(Object.assign(new MemoryStorage(), { isDown: true }));
    expect([saves.faults.value, saves.loaded.value]).toEqual([['refused'], true]);
  });

  test('of a damaged save, even after other trouble has passed', async () => {
    const { saves, storage } = await open(new MemoryStorage({ 'wins/mod/pond/bank': 7 }));
    storage.isFull = true;
    await saves.collection('drafts').put('x', sample('drafts-1'));
    storage.isFull = false;
    await saves.records.recover();
    expect(saves.faults.value).toEqual(['damaged']);
  });
});

describe('settings', () => {
  async function openSettings(text: string | null, storage?: MemoryStorage) {
    const { saves } = await open(storage);
    const slot = { text, read: () => slot.text, write: (written: string) => void (slot.text = written) };
    const settings = new SettingsStore(saves, slot);
    await settings.repair();
    return { saves, slot, settings };
  }

  test('are not written before the first change, which a reload then finds', async () => {
    const { slot, settings } = await openSettings(null);
    expect(slot.text).toBeNull();
    settings.change({ theme: 'light' });
    expect((await openSettings(slot.text)).settings.current.value).toMatchObject({
      theme: 'light',
      muted: false,
    });
  });

  test('follow another tab', async () => {
    const { slot, settings } = await openSettings(null);
    slot.text = '{"format":1,"muted":true}';
    settings.refresh();
    expect(settings.current.value.muted).toBe(true);
  });

  test.each([
    ['{', '{', 'damaged', 'dark'],
    ['{"format":1,"theme":"light","volume":7}', { format: 1, theme: 'light', volume: 7 }, 'damaged', 'light'],
    ['{"format":2}', { format: 2 }, 'newer', 'dark'],
  ])('stored as %s are set aside, and salvaged', async (text, record, reason, theme) => {
    const { saves, slot } = await openSettings(text);
    expect([...saves.collection('aside').byName.value.values()]).toMatchObject([
      { key: SETTINGS_KEY, record, reason },
    ]);
    expect(saves.faults.value).toEqual([reason]);
    expect(JSON.parse(slot.text!)).toMatchObject({ format: 1, theme, volume: 0.6 });
  });

  test('that cannot be read stay as they are while they cannot be set aside', async () => {
    const { slot, settings } = await openSettings('{', Object.assign(new MemoryStorage(), { isFull: true }));
    expect(await settings.replace({ ...settings.current.value, muted: true })).toBe(false);
    expect([slot.text, settings.current.value.muted]).toEqual(['{', true]);
  });

  test('work where the browser refuses to store them, and the player is told', async () => {
    const { saves } = await open();
    const refuse = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
    const settings = new SettingsStore(saves, { read: refuse, write: refuse });
    settings.change({ theme: 'light' });
    expect([settings.current.value.theme, saves.faults.value]).toEqual(['light', ['refused']]);
  });
});
