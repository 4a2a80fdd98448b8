import { computed, signal } from '@preact/signals';
import { parseAddress } from './route.ts';

/** Follows the address after the `#`. */
export class Navigation {
  readonly #address = signal(location.hash);
  readonly route = computed(() => parseAddress(this.#address.value));
  /** How far each address was scrolled when it was left. */
  readonly scrolls = new Map<string, number>();

  constructor() {
    addEventListener('hashchange', () => (this.#address.value = location.hash));
  }

  /** Changes page at once. `hashchange` comes later, and a key pressed before it would reach the old one. */
  go(to: string): void {
    location.hash = to;
    this.#address.value = location.hash;
  }
}
