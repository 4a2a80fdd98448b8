import { computed, signal } from '@preact/signals';
import { parseAddress } from './route.ts';

const address = signal(location.hash);

addEventListener('hashchange', () => (address.value = location.hash));

export const route = computed(() => parseAddress(address.value));

/** Changes screen at once. `hashchange` comes later, and a key pressed before it would reach the old one. */
export function navigate(to: string): void {
  location.hash = to;
  address.value = location.hash;
}
