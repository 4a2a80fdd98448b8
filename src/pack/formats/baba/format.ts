/** Level packs of Baba Is You. The reader is loaded only when files need it. */
import type { Format } from '../format.ts';

export function isZip(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function isLevelFile(name: string): boolean {
  return /\.ld?$/i.test(name);
}

/** Whether an import may read a file with this path, so that a host can leave out music and thumbnails. */
export function isPackPart(path: string): boolean {
  return (
    !/(^|\/)(__MACOSX\/|\._)/.test(path) &&
    (isLevelFile(path) || /(^|\/)(world_data\.txt|(sprites|palettes)\/[^/]+\.png|lua\/.+\.lua)$/i.test(path))
  );
}

export const BABA: Format = {
  claims: (files) => files.length !== 1 || isZip(files[0].name) || isPackPart(files[0].name),
  read: async (files, _, onProgress) => (await import('./import-pack.ts')).importPack(files, onProgress),
};
