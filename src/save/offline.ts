// Names that the build, the page and `miau play` agree on.

/** The page starts the service worker only if it has a `meta` tag with this name. */
export const OFFLINE_META = 'miau-offline';
export const WORKER_FILE = 'sw.js';
/** Holds the emoji artwork that no bundled pack uses. */
export const ART_CACHE = 'miau-art';
