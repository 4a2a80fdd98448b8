import type { Perform, Sets } from '../../../play/actions.ts';

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);
}

/** The dialog or screen that the player faces. */
export function frontElement(): HTMLElement {
  return openDialog() ?? document.querySelector('main') ?? document.body;
}

/** A view that takes the player's actions. */
export interface Receiver {
  readonly perform: Perform;
  /** A board in play takes directions as moves. Elsewhere a gamepad's directions move the focus. */
  readonly isPlay: boolean;
  readonly sets: () => Sets;
}
