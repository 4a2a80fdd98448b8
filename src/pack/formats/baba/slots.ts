import { recordsIn, wholeNumber, type Ini, type Section } from './ini.ts';
import { USUAL_SLOTS, type Slot } from './slot-table.ts';

function changedIds(tiles: Section): Set<string> {
  let list = tiles.get('changed') ?? '';
  for (let part = 2; tiles.has(`changed${part}`); part++) list += tiles.get(`changed${part}`);
  return new Set(list.match(/object\d+/g));
}

/** Each field replaces the usual one by itself. */
function redefined(slot: Slot, tiles: Section): Slot {
  const field = (name: string): string | undefined => tiles.get(`${slot.id}_${name}`);
  const name = field('name') ?? slot.name;
  const unittype = field('unittype')?.trim();
  const image = field('image') ?? slot.name;
  return {
    ...slot,
    name,
    isTile: unittype === undefined ? slot.isTile : unittype === 'text',
    type: wholeNumber(field('type')) ?? slot.type,
    color: field('colour')?.trim() ?? slot.color,
    ...(wholeNumber(field('root')) === 0 && image && { sprite: { image, tiling: field('tiling')?.trim() } }),
  };
}

/** All of a level's slots, as it defines them. */
export function slotsOf(ini: Ini): Slot[] {
  const tiles = ini('tiles');
  const changed = changedIds(tiles);
  const total = wholeNumber(ini('general').get('currobjlist_total')) ?? Infinity;
  const names = new Map([...ini('currobjlist')].filter(([key]) => /\d(object|name)$/.test(key)));
  const listed = new Map(
    recordsIn(names, total, 1).map((record) => [record.get('object'), record.get('name')]),
  );
  return USUAL_SLOTS.map((usual) => {
    const slot = changed.has(usual.id) ? redefined(usual, tiles) : usual;
    // The editor's list goes stale, so it names only what has no other name.
    return slot.name === undefined && listed.has(slot.id) ? { ...slot, name: listed.get(slot.id) } : slot;
  });
}
