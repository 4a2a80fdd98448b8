export type Route =
  | { readonly screen: 'home' }
  | { readonly screen: 'pack'; readonly pack: string }
  | { readonly screen: 'play'; readonly pack: string; readonly proof: string }
  | { readonly screen: 'shared'; readonly payload: string }
  | { readonly screen: 'drafts' }
  | { readonly screen: 'editor'; readonly draft: string }
  | { readonly screen: 'unknown' };

export const HOME_ADDRESS = '#/';
export const DRAFTS_ADDRESS = '#/edit';

export function draftAddress(draft: string): string {
  return `${DRAFTS_ADDRESS}/${encodeURIComponent(draft)}`;
}

export function packAddress(pack: string): string {
  return `#/play/${encodeURIComponent(pack)}`;
}

export function proofAddress(pack: string, proof: string): string {
  return `${packAddress(pack)}/${encodeURIComponent(proof)}`;
}

export function parseAddress(hash: string): Route {
  // A payload is passed on as it came, so that a link cut off anywhere can say so.
  const shared = /^#\/shared(?:\/|$)/.exec(hash);
  if (shared) return { screen: 'shared', payload: hash.slice(shared[0].length) };
  let parts: string[];
  try {
    parts = hash.replace(/^#/, '').split('/').filter(Boolean).map(decodeURIComponent);
  } catch {
    return { screen: 'unknown' };
  }
  const [first, pack, proof] = parts;
  if (parts.length === 0) return { screen: 'home' };
  if (first === 'edit' && parts.length === 1) return { screen: 'drafts' };
  if (first === 'edit' && parts.length === 2) return { screen: 'editor', draft: parts[1] };
  if (first === 'play' && parts.length === 2) return { screen: 'pack', pack };
  if (first === 'play' && parts.length === 3) return { screen: 'play', pack, proof };
  return { screen: 'unknown' };
}
