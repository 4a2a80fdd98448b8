import { readFileSync } from 'node:fs';

/** What a release wrote. A sample is never edited: a new version of a format gets a new one. */
export function sampleText(name: string): string {
  return readFileSync(new URL(`../samples/${name}.json`, import.meta.url), 'utf8');
}

export function sample(name: string) {
  return JSON.parse(sampleText(name));
}
