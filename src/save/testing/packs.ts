import { loadPack } from '../../pack/load-pack.ts';
import { makeInstalledPack } from '../make-installed-pack.ts';

/** A pack whose proofs, `a`, `b` and so on, each have one of these rows under MIAU IS YOU. */
export async function packFileOf(rows: string[], fields: object = {}) {
  const proofs = rows.map((row, index) => ({
    id: 'abcdef'[index],
    title: 'It',
    board: ['MIAU IS YOU', row],
  }));
  const source = JSON.stringify({ id: 'my-pack', title: 'My Pack', proofs, ...fields });
  return makeInstalledPack({ file: 'mod.json', source, pack: await loadPack(source, 'mod.json') });
}

/** A Keke set from `levels.json`, whose levels each have one of these rows of two. */
export async function kekeFileOf(...rows: string[]) {
  const source = JSON.stringify({ levels: rows.map((row, id) => ({ id, ascii: `____\n_${row}_\n____` })) });
  return makeInstalledPack({ file: 'levels.json', source, pack: await loadPack(source, 'levels.json') });
}
