import { showLoadFailure } from '../../platform/messages.ts';

/** The way in from the first load: whatever reads a pack is fetched only once a file has come. */
export function takeFiles(files: readonly File[], updating?: string): void {
  import('./add-files.ts').then(({ addFiles }) => addFiles(files, updating), showLoadFailure);
}

/** Held here, since an input that is collected while its chooser is open never reports the choice. */
let input: HTMLInputElement;

/** The chooser names no file types, because phones grey out a `.cjs` file when it does. */
export function chooseFiles(multiple: boolean, take: (files: File[]) => void): void {
  input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.addEventListener('change', () => take([...input.files!]));
  input.click();
}

export function choosePackFiles(updating?: string): void {
  chooseFiles(!updating, (files) => takeFiles(files, updating));
}
