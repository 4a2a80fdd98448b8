import { expect, test, vi } from 'vitest';
import { loadBundledPacks, openingOf } from '../../../../scripts/bundled-packs.ts';
import { outlineOf } from '../../../campaign/outline.ts';
import { placeOfBoard } from '../../../pack/places/built-in.ts';
import { paletteInUse } from '../../../save/palette-in-use.ts';
import { onDemand } from '../on-demand.ts';
import { arrangeShelf, bundledSource } from './shelf.ts';

const packs = await loadBundledPacks();
const [core] = packs;
const sourceOf = (pack, fetch = async () => pack) =>
  bundledSource(JSON.parse(JSON.stringify(openingOf(pack, packs.indexOf(pack)))), onDemand(fetch));

test.each(packs)('the cover of $id is at hand, and looks as it does in the whole pack', (pack) => {
  const [first] = pack.proofs;
  const fetch = vi.fn<() => Promise<typeof core>>(async () => pack);
  const source = sourceOf(pack, fetch);
  const look = (within, proof) => [
    proof.level,
    paletteInUse(within.palette, [first]),
    placeOfBoard(within, proof),
  ];
  expect(look(source.cover!.pack, source.cover!.proof)).toEqual(look(pack, first));
  expect(source.proof(first.id).value?.proof).toEqual(pack === core ? first : undefined);
  expect(fetch).not.toHaveBeenCalled();
});

test.each(packs)('the outline of $id has every board, and its fingerprint', (pack) => {
  const { proofs, maps, hasEnding } = outlineOf(pack);
  expect(sourceOf(pack).outline).toMatchObject(structuredClone({ proofs, maps, hasEnding }));
});

test('any other proof is loaded by its id, also after a failure, and disturbs none in play', async () => {
  const fetch = vi
    .fn<() => Promise<typeof core>>(async () => core)
    .mockRejectedValueOnce(new Error('offline'));
  const source = sourceOf(core, fetch);
  const [first, second, third] = core.proofs;
  const inPlay = source.proof(first.id).value;
  expect(source.proof(second.id).value).toBeUndefined();
  await expect(source.proof(second.id).load()).rejects.toThrow('offline');

  const loaded = await source.proof(second.id).load();
  expect(loaded).toEqual({ pack: { ...core, proofs: [second], maps: undefined }, proof: second });
  expect(source.proof(second.id).value).toBe(loaded);
  expect(source.proof(third.id).value!.proof).toBe(third);
  expect(source.proof(first.id).value).toBe(inPlay);
  expect(fetch).toHaveBeenCalledTimes(2);
});

test.each([
  [[], ['pond'], ['core', 'pond']],
  [['core'], [], ['core', 'core.bundled']],
  [['pond'], ['pond', 'core'], ['pond', 'core', 'core.added', 'pond.added']],
  [[], ['pond.2', 'pond'], ['core', 'pond', 'pond.2']],
  [[], ['pond.2'], ['core', 'pond']],
])('with %j live and %j added, the addresses are %j', (live, added, slugs) => {
  const packOf = (name: string) => ({ ...core, id: name.split('.')[0] });
  const files = new Map(added.map((name) => [name, { file: '', source: '', pack: packOf(name) }]));
  expect(arrangeShelf(live.map(packOf), [sourceOf(core)], files).map(({ slug }) => slug)).toEqual(slugs);
});
