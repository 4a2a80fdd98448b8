import type { Perform } from '../../../play/actions.ts';

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>('dialog:modal')].at(-1);
}

/** The dialog or screen that the player faces. */
export function frontElement(): HTMLElement {
  return openDialog() ?? document.querySelector('main') ?? document.body;
}

export interface Receiver {
  readonly perform: Perform;
  /** A board in play takes directions as moves. Elsewhere a gamepad's directions move the focus. */
  readonly isPlay: boolean;
}

/** The views that are taking actions. */
export const receivers = new Set<Receiver>();

/** Returns a check that the player still faces the same view as now. */
export function markFront(): () => boolean {
  const element = frontElement();
  const [receiver] = receivers;
  return () => frontElement() === element && [...receivers][0] === receiver;
}
