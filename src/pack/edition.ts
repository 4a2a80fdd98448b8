import type { Pack } from './types.ts';

/** Such as `Version 1.2 · CC-BY-4.0`. It is empty for a pack that gives neither. */
export function editionOf({ version, license }: Pick<Pack, 'version' | 'license'>): string {
  return [version && `Version ${version}`, license].filter(Boolean).join(' · ');
}
