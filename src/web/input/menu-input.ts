import { showToast } from '../ui/messages.ts';

let isStarted = false;

function wake(): void {
  import('./gamepad.ts').then(
    ({ pollGamepads }) => pollGamepads(),
    () => showToast('The gamepad cannot be used, as part of the game did not load. Reload the page.'),
  );
}

/** Lets a gamepad work every screen and dialog. Its code is fetched when one is connected. */
export function startMenuInput(): void {
  if (isStarted) return;
  isStarted = true;
  addEventListener('gamepadconnected', wake);
}
