/**
 * Fetches what the first load leaves out of the engine. The game's build supplies the body: see
 * `scripts/late-words.ts`. Everywhere else the engine is whole.
 */
export async function loadLateWords(): Promise<void> {}
