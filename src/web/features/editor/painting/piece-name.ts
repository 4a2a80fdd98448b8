import { describeWay, type WayKind } from '../../../../editor/painting/ways.ts';
import type { Pack } from '../../../../pack/types.ts';

export function nameOf(piece: WayKind, pack: Pack): string {
  const { name, type } = piece;
  return describeWay(pack, piece) ?? (type === 'object' ? name.toLowerCase() : `${type} ${name}`);
}
