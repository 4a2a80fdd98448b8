import { setPackField } from '../../pack/edit/fields.ts';
import { isKekeSource, plainSource } from '../../pack/edit/plain.ts';
import { starterProof } from '../../pack/edit/starters.ts';
import { Refusal, type WrittenPack } from '../../pack/edit/written-pack.ts';
import { newPackId } from '../../pack/ids.ts';
import { MAX_PACK_BYTES } from '../../pack/limits.ts';
import { BUILT_IN_PALETTE } from '../../pack/palette.ts';
import type { Discovery, Pack, Proof } from '../../pack/types.ts';
import { namesInNeeds } from '../../pack/words-in-use.ts';
import { findOf } from '../../pack/world/discoveries.ts';
import { standingAlone } from '../../save/link-pack.ts';
import { megabytes } from '../../text/index.ts';
import { inTime } from '../findings/findings.ts';

const COMMON_JS = 'pack.cjs';

/** A new `.cjs` pack with one small proof. */
export function blankSource(): string {
  const palette = BUILT_IN_PALETTE;
  return plainSource(
    { id: newPackId('pack'), title: 'My Pack', palette, proofs: [starterProof({ palette, proofs: [] })] },
    COMMON_JS,
  );
}

/** Those that need no other board: they come after none, and go in by no icon. */
function ownDiscoveries({ level, discoveries = [] }: Proof): Discovery[] | undefined {
  const first = discoveries.filter(({ after }) => !after);
  const own =
    inTime((tick) => first.filter(({ moves }) => findOf(level, moves, tick)?.kind !== 'icon')) ?? first;
  return own.length > 0 ? own : undefined;
}

/** A `.cjs` pack that holds a copy of one proof as it stands. It has an id of its own, so that it installs beside the original. */
export function sourceOfProof(pack: Pack, proof: Proof): string {
  const copy = {
    id: newPackId(proof.id),
    title: proof.title,
    author: pack.author,
    license: pack.license,
    ...standingAlone(pack, { ...proof, discoveries: ownDiscoveries(proof) }, namesInNeeds(proof)),
  };
  return plainSource(copy, COMMON_JS);
}

/** A copy of a whole pack, without any code or comments that its file has. */
export function sourceOfPack(pack: Pack): string {
  return plainSource({ ...pack, id: newPackId(pack.id) }, COMMON_JS);
}

/** A copy of a pack's file with an id of its own, unless code computes the id. */
export function copyOfFile(original: WrittenPack): WrittenPack {
  const id = newPackId(original.pack.id);
  if (isKekeSource(original.source, original.file)) {
    const [file, pack] = [commonJsName(original.file), { ...original.pack, id }];
    return { source: plainSource(pack, file), file, pack };
  }
  try {
    return setPackField(original, 'id', id);
  } catch (error) {
    if (error instanceof Refusal) return original;
    throw error;
  }
}

/** A file's text with any BOM, so that it downloads as it came. It throws a `Refusal` if that cannot be had. */
export async function sourceOfFile(file: Blob): Promise<string> {
  if (file.size > MAX_PACK_BYTES) throw new Refusal(`A pack is at most ${megabytes(MAX_PACK_BYTES)}.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) throw new Refusal('It could not be read. It may be a folder, or have moved.');
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    throw new Refusal('It is not UTF-8 text. Save it in that encoding.');
  }
}

/** The name under which a Keke level set is edited. */
export function commonJsName(file: string): string {
  return file.replace(/json$/i, 'cjs');
}
