import type { Piece } from '../../engine/index.ts';

export function plural(count: number, one: string, many = `${one}s`): string {
  return count === 1 ? one : many;
}

export function movesText(count: number): string {
  return `${count} ${plural(count, 'move')}`;
}

export function nameOf({ name, type }: Pick<Piece, 'name' | 'type'>): string {
  return type === 'object' ? name.toLowerCase() : `${type} ${name}`;
}
