import type { CheckPack } from '../../save/merge.ts';
import { readPackFile } from '../mods/read-file.ts';

/** It rejects if the sandbox itself fails, which is no fault of the pack's. */
export const checkSource: CheckPack = async (source, file) =>
  (await readPackFile(new File([source], file))).packFile?.pack ?? null;
