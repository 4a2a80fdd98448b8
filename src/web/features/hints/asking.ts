export const ASK_VERDICT = 'Can I still win?';

/**
 * Spread round buttons that give hints. Their meaning changes with each press, so the second half of a double
 * click, or Enter held down, would give away what was not asked for.
 */
export const singlePresses = {
  onClickCapture(event: MouseEvent): void {
    if (event.detail > 1) event.stopPropagation();
  },
  onKeyDownCapture(event: KeyboardEvent): void {
    if (event.repeat && event.key === 'Enter') event.preventDefault();
  },
};
