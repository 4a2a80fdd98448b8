import { expect, type Locator, type Page } from '@playwright/test';

const BUTTONS = { A: 0, B: 1, RB: 5, RT: 7, Back: 8, Start: 9, up: 12, down: 13, left: 14, right: 15 };

type Name = keyof typeof BUTTONS;

/** Gives the page a gamepad. Call it before the page loads, and pause the clock: each change runs one frame. */
export async function mockGamepad(page: Page) {
  await page.addInitScript(() => {
    const pad = { index: 0, connected: false, mapping: 'standard', axes: [0, 0], buttons: [], polls: 0 };
    const other = { ...pad, index: 1 };
    const getGamepads = () => {
      pad.polls++;
      return [pad, other].map((each) => (each.connected ? each : null));
    };
    Object.assign(navigator, { pad, other, getGamepads });
  });
  const polls = (): Promise<number> => page.evaluate('navigator.pad.polls');
  const set = async (fields: object, which = 'pad') => {
    await page.evaluate((given) => void Object.assign(Reflect.get(navigator, given.which), given.fields), {
      fields,
      which,
    });
    await page.clock.runFor(16);
  };
  const hold = (...names: Name[]) => {
    const pressed = new Set(names.map((name) => BUTTONS[name]));
    return set({ buttons: Array.from({ length: 17 }, (_, index) => ({ pressed: pressed.has(index) })) });
  };
  const tap = async (...names: Name[]) => {
    for (const name of names) {
      await hold(name);
      await hold();
    }
  };
  return {
    hold,
    tap,
    /** The left stick's two axes, and then the right's. */
    lean: (...axes: number[]) => set({ axes }),
    leanSecondPad: (...axes: number[]) => set({ connected: true, axes }, 'other'),
    async connect() {
      const before = await polls();
      await set({ connected: true });
      await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
      await expect.poll(polls).toBeGreaterThan(before);
    },
    disconnect: () => set({ connected: false }),
    async pollsIn(time: number) {
      const before = await polls();
      await page.clock.runFor(time);
      return (await polls()) - before;
    },
    /** Presses a direction until the focus is on the control. */
    async seek(direction: Name, control: Locator) {
      const isThere = () => control.evaluate((element) => element === document.activeElement);
      for (let step = 0; step < 10 && !(await isThere()); step++) await tap(direction);
      await expect(control).toBeFocused();
    },
  };
}
