function hexadecimal(word: number): string {
  return (word >>> 0).toString(16).padStart(8, '0');
}

/** A 32-bit FNV-1a hash of a value's JSON. It tells accidents apart, and is no defence against forgery. */
export function fingerprint(value: unknown): string {
  const bytes = new TextEncoder().encode(JSON.stringify(value));
  let hash = 0x811c9dc5;
  for (let i = 0; i < bytes.length; i++) hash = Math.imul(hash ^ bytes[i], 0x01000193);
  return hexadecimal(hash);
}

/** An id for a new pack. It ends at random, since two authors may choose one name. */
export function newPackId(stem: string): string {
  return `${stem}-${hexadecimal(crypto.getRandomValues(new Uint32Array(1))[0])}`;
}

/** What is left of a text as an id, which may be nothing. */
export function slug(text: string): string {
  return (text.toLowerCase().match(/[a-z0-9-]+/g) ?? []).join('-');
}
