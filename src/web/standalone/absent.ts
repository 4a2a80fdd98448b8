// Stands in for the parts of the game that need its other files.
import { BackupError } from '../../save/backup.ts';
import type { CheckPack } from '../../save/merge.ts';

export const ShareButton = (): null => null;
export const EditCopyButton = (): null => null;
export const PackActions = (): null => null;

export const checkSource: CheckPack = () =>
  Promise.reject(new BackupError('This backup holds packs, which only the full game can add.'));
