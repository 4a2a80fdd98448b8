import { strFromU8 } from 'fflate';
import { ImageCheck } from '../../pack/check-images.ts';
import { Refusal } from '../../pack/edit/written-pack.ts';
import { MAX_IMAGE_BYTES, MAX_NOUN_LENGTH } from '../../pack/limits.ts';
import { complaint } from '../../pack/messages.ts';
import { isWellFormed, nameOf } from '../../pack/names.ts';
import { PNG_URI_OPENING } from '../../pack/palette.ts';

/** The noun that a file's name suggests. */
export function nounOfFile(file: string): string {
  const name = nameOf(file.replace(/\.[^.]*$/, '').trim())
    .replace(/\s+/g, '-')
    .slice(0, MAX_NOUN_LENGTH);
  return isWellFormed(name) ? name : 'THING';
}

/** A file as a checked `image`. It throws a `Refusal` for one that a pack cannot hold. */
export async function imageOfFile(file: Blob, noun: string): Promise<string> {
  if (file.size > MAX_IMAGE_BYTES)
    throw new Refusal(complaint('image-too-heavy', { noun, bytes: file.size }).message);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Refusal('the file could not be read. It may be a folder, or have moved');
  const checked = new ImageCheck().check(
    noun,
    PNG_URI_OPENING + btoa(strFromU8(new Uint8Array(bytes), true)),
  )!;
  if (typeof checked !== 'string') throw new Refusal(checked.message);
  return checked;
}
