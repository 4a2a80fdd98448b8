// Stands in for the parts of the game that need its other files.
import type { PackChecks } from '../../../save/merge.ts';
import { pageData } from './page-data.ts';

export const ShareButton = (): null => null;
export const EditCopyButton = (): null => null;
export const PackActions = (): null => null;

export const packChecks: PackChecks = { builtIn: pageData };
export const addPackFile = undefined;
