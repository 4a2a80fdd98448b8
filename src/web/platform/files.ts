/** A browser may ask where to save a file before it reads it. */
const KEEP_MILLISECONDS = 60_000;

export function download(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}

/** The chooser names no file types, because phones grey out a `.cjs` file when it does. */
export function chooseFiles(
  multiple: boolean,
  take: (files: File[]) => void,
  more?: { webkitdirectory: true },
): void {
  const input = Object.assign(
    document.createElement('input'),
    { type: 'file', multiple, hidden: true },
    more,
  );
  // The page holds it, since an input that is collected while its chooser is open never reports the choice.
  document.body.append(input);
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    input.remove();
    take([...input.files!]);
  });
  input.click();
}
