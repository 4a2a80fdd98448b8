import { type Action, type Direction, VECTORS } from '../../../play/actions.ts';
import { frontElement, openDialog, type Receiver } from './views.ts';

const CONTROLS = 'a[href], button, input, select, textarea, summary, [tabindex="0"]';
/** In CSS pixels. */
const SCROLL_STEP = 120;

/** Notices lie outside the screen, and can be reached unless a dialog is open. */
function controls(): HTMLElement[] {
  return [...(openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => !control.matches(':disabled, [inert], [inert] *') && control.checkVisibility(),
  );
}

function focusedControl(): HTMLElement | undefined {
  const { activeElement } = document;
  return activeElement instanceof HTMLElement && activeElement.matches(`${CONTROLS}, [role]`)
    ? activeElement
    : undefined;
}

/** Infinite unless `to` lies in that direction. What is in line counts as nearer than what is beside it. */
function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const gaps = {
    U: from.top - to.bottom,
    D: to.top - from.bottom,
    L: from.left - to.right,
    R: to.left - from.right,
  };
  const isVertical = direction === 'U' || direction === 'D';
  const aside = Math.max(0, ...(isVertical ? [gaps.L, gaps.R] : [gaps.U, gaps.D]));
  const offset = Math.abs(isVertical ? to.left - from.left : to.top - from.top);
  // Going down visits every row, while going sideways keeps to its row.
  const detour = isVertical ? aside * 0.05 : aside && innerWidth + aside * 4;
  return gaps[direction] < -8 ? Infinity : gaps[direction] + detour + offset / 100;
}

function neighbour(from: HTMLElement, direction: Direction): HTMLElement | undefined {
  const box = from.getBoundingClientRect();
  return controls()
    .map((control) => ({ control, far: distance(box, control.getBoundingClientRect(), direction) }))
    .filter(({ control, far }) => control !== from && far < Infinity)
    .sort((a, b) => a.far - b.far)[0]?.control;
}

/** Returns whether there was further to scroll. */
function scroll(element: Element, sign: number): boolean {
  if (!/auto|scroll/.test(getComputedStyle(element).overflowY)) return false;
  const before = element.scrollTop;
  element.scrollBy({ top: sign * SCROLL_STEP, behavior: 'instant' });
  return element.scrollTop !== before;
}

/** Left and right change a slider or a list of options. Returns whether the control is one. */
function adjust(control: HTMLElement, sign: number): boolean {
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = Math.max(0, Math.min(control.length - 1, control.selectedIndex + sign));
  } else if (control instanceof HTMLInputElement && control.type === 'range') control.stepUp(sign);
  else return false;
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export function moveFocus(direction: Direction): void {
  const [x, y] = VECTORS[direction];
  const from = focusedControl();
  if (!from) {
    const all = controls();
    return (all.find((control) => control.matches('.primary')) ?? all[0])?.focus();
  }
  if (x ? adjust(from, x) : scroll(from, y)) return;
  const next = neighbour(from, direction);
  const box = next?.getBoundingClientRect();
  // Long text between two controls, or after the last, is scrolled through so that it can be read.
  const isFar = !box || box.top > innerHeight + SCROLL_STEP || box.bottom < -SCROLL_STEP;
  if (y && isFar && scroll(frontElement(), y)) return;
  next?.focus({ preventScroll: true });
  next?.scrollIntoView({ block: 'nearest' });
}

/** Does for a gamepad what Tab, Enter and Escape do for a keyboard. */
export function performInMenu(action: Action, receivers: Iterable<Receiver>): void {
  const dialog = openDialog();
  const [receiver] = dialog ? [] : receivers;
  const focused = focusedControl();
  if (action in VECTORS) moveFocus(action as Direction);
  else if (action === 'confirm' && focused) focused.click();
  else if (action === 'leave' && dialog) dialog.dispatchEvent(new Event('cancel'));
  else if (receiver) receiver.perform(action);
  else if (action === 'leave') document.querySelector<HTMLElement>('.top-bar > a')?.click();
  else if (action === 'confirm') moveFocus('D');
}
