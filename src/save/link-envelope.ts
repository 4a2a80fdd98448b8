import { strFromU8, strToU8, zlibSync } from 'fflate';
import { inflate } from '../pack/inflate.ts';

/** The number that a link starts with says what it carries. */
export const FORMATS = { proof: 1, pack: 2 } as const;
type Format = (typeof FORMATS)[keyof typeof FORMATS];
const NUMBERS: readonly number[] = Object.values(FORMATS);

/** Shows that a link is whole, and keeps it from ending in a sign that a chat would take for punctuation. */
const ENDING = '.end';
export const MAX_LINK_LENGTH = 65_536;
export const MAX_LINK_BYTES = 1024 * 1024;

export type LinkFault = 'cut-off' | 'damaged' | 'newer' | 'too-large' | 'invalid';

/** Its message is for the player. */
export class LinkError extends Error {
  override readonly name = 'LinkError';
  readonly fault: LinkFault;

  constructor(fault: LinkFault, message: string) {
    super(message);
    this.fault = fault;
  }
}

function damaged(): LinkError {
  return new LinkError('damaged', 'Part of it was changed on the way. Ask for it to be sent again.');
}

function tooLarge(): LinkError {
  return new LinkError('too-large', 'A link holds at most 65,536 characters, and 1 MB once unpacked.');
}

function unpack(packed: Uint8Array): Uint8Array {
  const bytes = inflate(packed, MAX_LINK_BYTES);
  if (typeof bytes === 'string') throw bytes === 'damaged' ? damaged() : tooLarge();
  return bytes;
}

/** A value as `FORMAT.DATA.end`, where DATA is its JSON, compressed, in base64url. Throws a `LinkError`. */
export function seal(value: unknown, format: Format = FORMATS.proof): string {
  const bytes = strToU8(JSON.stringify(value));
  if (bytes.length > MAX_LINK_BYTES) throw tooLarge();
  const base64 = btoa(strFromU8(zlibSync(bytes, { level: 9 }), true));
  return `${format}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}${ENDING}`;
}

/** Throws a `LinkError`. What follows the ending, such as a sentence's full stop, is ignored. */
export function unseal(payload: string): { format: number; content: unknown } {
  const [, digits, rest] = /^(\d*)(.*)$/s.exec(payload)!;
  const format = Number(digits);
  if (format > Math.max(...NUMBERS)) {
    throw new LinkError('newer', 'It was made by a later version of MIAU. Update the game to open it.');
  }
  if (payload.length > MAX_LINK_LENGTH) throw tooLarge();
  if (payload !== '' && !NUMBERS.includes(format)) throw damaged();
  const end = rest.indexOf(ENDING, 1);
  if (end < 0) {
    throw new LinkError('cut-off', `A whole link ends in “${ENDING}”. Copy all of it, or ask for it again.`);
  }
  if (!rest.startsWith('.')) throw damaged();
  try {
    const base64 = rest.slice(1, end).replaceAll('-', '+').replaceAll('_', '/');
    return { format, content: JSON.parse(strFromU8(unpack(strToU8(atob(base64), true)))) };
  } catch (error) {
    throw error instanceof LinkError ? error : damaged();
  }
}
