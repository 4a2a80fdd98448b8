import { newlineOf } from '../../pack/edit/print.ts';

// The pane shows a file without its BOM and with bare line feeds. The draft keeps the file as it is.

export interface Change {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

export function shownText(source: string): string {
  return source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

/** Makes changes to the shown text, given in order, in the file itself. */
export function applyShownChanges(source: string, changes: readonly Change[]): string {
  const newline = newlineOf(source) ?? '\n';
  let raw = source.startsWith('\uFEFF') ? 1 : 0;
  let shown = 0;
  const seek = (target: number): number => {
    for (; shown < target; shown++) raw += source[raw] === '\r' && source[raw + 1] === '\n' ? 2 : 1;
    return raw;
  };
  let text = '';
  let copied = 0;
  for (const { from, to, insert } of changes) {
    text += source.slice(copied, seek(from)) + insert.replaceAll('\n', newline);
    copied = seek(to);
  }
  return text + source.slice(copied);
}

/** The one change that turns a text into another and leaves their common ends alone. */
export function changeBetween(old: string, now: string): Change {
  const shared = Math.min(old.length, now.length);
  let from = 0;
  while (from < shared && old[from] === now[from]) from++;
  let tail = 0;
  while (tail < shared - from && old[old.length - 1 - tail] === now[now.length - 1 - tail]) tail++;
  // Half an emoji is no place for a cursor.
  const isSecondHalf = (at: number): boolean => /[\uDC00-\uDFFF]/.test(now[at] ?? '');
  if (from > 0 && isSecondHalf(from)) from--;
  if (tail > 0 && isSecondHalf(now.length - tail)) tail--;
  return { from, to: old.length - tail, insert: now.slice(from, now.length - tail) };
}
