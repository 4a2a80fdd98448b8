// What backups need of the sandbox. An exported page has none.
import type { PackChecks } from '../../../save/merge.ts';
import { readPackFile } from '../../platform/workers/read-pack-file.ts';

export const packChecks: PackChecks = {
  // It rejects if the sandbox itself fails, which is no fault of the pack's.
  checkPack: async (source, file) => (await readPackFile(new File([source], file))).packFile?.pack ?? null,
};

/** Adds a pack as if its file had been chosen. Resolves to whether it is now stored. */
export const addPackFile: ((file: File) => Promise<boolean>) | undefined = async (file) =>
  (await import('../mods/add-files.ts')).addAndStore(file);
