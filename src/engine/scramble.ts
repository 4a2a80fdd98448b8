/** Mixes the bits of a 32-bit integer, so that near inputs give unrelated outputs. */
export function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

export function hashText(text: string): number {
  let hash = text.length;
  for (let index = 0; index < text.length; index++) hash = scramble(hash + text.charCodeAt(index));
  return hash;
}

export function hashOfList(values: readonly number[]): number {
  return values.reduce((hash, value) => scramble(hash + value + 1), 1);
}
