// Storage that is not persistent may be evicted when the disk runs low. `navigator.storage` is absent on plain HTTP.

/** Firefox puts the request to the player, and no API tells beforehand that a browser will. */
export function wouldPrompt(userAgent: string): boolean {
  return /\bGecko\/\d/.test(userAgent);
}

/** Resolves to whether the browser agreed. */
export async function protectSaves(): Promise<boolean> {
  return (await navigator.storage?.persist().catch(() => false)) ?? false;
}

/** Where the browser would ask the player, the request is left to Settings, which explains it. */
export function protectQuietly(): void {
  if (!wouldPrompt(navigator.userAgent)) void protectSaves();
}
