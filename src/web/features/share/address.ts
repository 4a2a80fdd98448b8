import { SHARED_ADDRESS } from '../../platform/route.ts';

/** The whole link, to this copy of the game. */
export function linkTo(payload: string): string {
  return new URL(location.pathname + SHARED_ADDRESS + payload, location.href).href;
}

/** The payload of a pasted link to any copy of the game. Mail may have broken it into lines. */
export function payloadIn(text: string): string | undefined {
  return text
    .replace(/\s/g, '')
    .split(SHARED_ADDRESS)[1]
    ?.match(/^[\w.-]*/)?.[0];
}

/** Whether the host's name means another computer to whoever opens the link. */
export function isLoopback(hostname: string): boolean {
  return /^(127(\.\d+){3}|\[::1\]|(.+\.)?localhost)$/.test(hostname);
}
