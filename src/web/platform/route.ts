export type Route =
  | { readonly page: 'home' }
  | { readonly page: 'pack'; readonly pack: string }
  | { readonly page: 'list'; readonly pack: string }
  | { readonly page: 'play'; readonly pack: string; readonly proof: string }
  | { readonly page: 'shared'; readonly payload: string }
  | { readonly page: 'drafts' }
  | { readonly page: 'editor'; readonly draft: string }
  | { readonly page: 'unknown' };

export const HOME_ADDRESS = '#/';
export const DRAFTS_ADDRESS = '#/edit';
/** A link's payload follows it. */
export const SHARED_ADDRESS = '#/shared/';

export function draftAddress(draft: string): string {
  return `${DRAFTS_ADDRESS}/${encodeURIComponent(draft)}`;
}

/** The map that the player was last on or, for a pack without maps, its list. */
export function packAddress(pack: string): string {
  return `#/play/${encodeURIComponent(pack)}`;
}

export function listAddress(pack: string): string {
  return `#/list/${encodeURIComponent(pack)}`;
}

/** A map has one too. */
export function proofAddress(pack: string, proof: string): string {
  return `${packAddress(pack)}/${encodeURIComponent(proof)}`;
}

export function parseAddress(hash: string): Route {
  // A payload is passed on as it came, so that a link cut off anywhere can say so.
  const shared = /^#\/shared(?:\/|$)/.exec(hash);
  if (shared) return { page: 'shared', payload: hash.slice(shared[0].length) };
  let parts: string[];
  try {
    parts = hash.replace(/^#/, '').split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return { page: 'unknown' };
  }
  const [first, pack, proof] = parts;
  if (parts.length === 0) return { page: 'home' };
  if (first === 'edit' && parts.length === 1) return { page: 'drafts' };
  if (first === 'edit' && parts.length === 2) return { page: 'editor', draft: parts[1] };
  if (first === 'list' && parts.length === 2) return { page: 'list', pack };
  if (first === 'play' && parts.length === 2) return { page: 'pack', pack };
  if (first === 'play' && parts.length === 3) return { page: 'play', pack, proof };
  return { page: 'unknown' };
}
