// Stands in for the parts of the game that need its other files.

export const ShareButton = (): null => null;
export const PackActions = (): null => null;
export const BackupPanel = (): null => null;
