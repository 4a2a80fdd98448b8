// Stands in for virtual:emoji-art.
import { pageData } from './page-data.ts';

export const inlined = pageData.art;
export const ownFiles = {};
export const chunkFolder = null;
