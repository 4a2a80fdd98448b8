import type { Piece } from '../../../../engine/index.ts';

export function nameOf({ name, type }: Pick<Piece, 'name' | 'type'>): string {
  return type === 'object' ? name.toLowerCase() : `${type} ${name}`;
}
