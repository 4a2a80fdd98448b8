import { showLoadFailure } from '../messages.ts';

let isStarted = false;

function wake(): void {
  import('./gamepad.ts').then(({ pollGamepads }) => pollGamepads(), showLoadFailure);
}

/** Lets a gamepad work every screen and dialog. Its code is fetched when one is connected. */
export function startMenuInput(): void {
  if (isStarted) return;
  isStarted = true;
  addEventListener('gamepadconnected', wake);
  try {
    if (navigator.getGamepads().some(Boolean)) wake();
  } catch {
    // A frame may be denied gamepads.
  }
}
