import { signal } from '@preact/signals';
import type { Level } from '../../engine/index.ts';
import { mappedPack } from '../../pack/testing/mapped-pack.ts';
import { Painting } from '../painting/painting.ts';
import { packWith, rowsOf } from './boards.ts';

/** A painting whose edits are all taken, and listed as rows. Rows with icons are a map. `drag` goes between two columns of the top row. */
export function openPainting(rows: string, readOnly = false) {
  const pack = rows.includes('@') ? mappedPack({ top: rows }) : packWith(rows);
  const edits: string[] = [];
  const showLevel = (level: Level) => painting.show({ ...subject, proof: { ...subject.proof, level } });
  const onChange = (level: Level) => {
    edits.push(rowsOf(level));
    showLevel(level);
    return true;
  };
  const subject = { pack, proof: pack.maps?.[0] ?? pack.proofs[0], readOnly, onChange };
  const painting = new Painting(subject, signal(null));
  const drag = (from: number, to: number) => {
    painting.moveTo({ x: from, y: 0 });
    painting.begin();
    painting.moveTo({ x: to, y: 0 });
    painting.finish();
  };
  return { painting, edits, drag, showLevel };
}
