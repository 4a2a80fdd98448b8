/** A browser may ask where to save a file before it reads it. */
const KEEP_MILLISECONDS = 60_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
