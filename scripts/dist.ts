import { resolve } from 'node:path';

/** The build's folder, holding `node/` and `web/`. MIAU_DIST lets two builds share one checkout. */
export const dist: string = resolve(import.meta.dirname, '..', process.env['MIAU_DIST'] ?? 'dist');
