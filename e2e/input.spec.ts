import { garden } from './support/garden.ts';
import { expect, openPack, pressMoves, test } from './support/index.ts';
import { mockGamepad } from './support/gamepad.ts';

const pack = {
  id: 'meadow',
  title: 'Meadow',
  proofs: [
    { id: 'step', title: 'Step', board: ['MIAU IS YOU', 'FLAG IS WIN', 'miau flag .'] },
    {
      id: 'field',
      title: 'Field',
      board: [
        'MIAU IS YOU . . . . . . . . .',
        '. . . . . . . . . . . .',
        'miau . . . . . . . . . . .',
        '. . . . . . . . . . . .',
      ],
    },
  ],
};

const meadow = `module.exports = ${JSON.stringify(pack)};`;
const moves = (page) => page.getByTestId('moves');
const title = (page) => page.getByRole('heading', { level: 1 });
const button = (page, name) => page.getByRole('button', { name, exact: true });
const keysOf = (page, action) => page.getByRole('row', { name: action }).locator('kbd');

/** Time then passes only by `page.clock.runFor`. */
async function openFrozen(page, proof) {
  await page.clock.install({ time: 0 });
  await openPack(page, meadow, proof);
  await page.clock.pauseAt(3_600_000);
}

async function openControls(page) {
  await button(page, 'Settings').click();
  await button(page, 'Controls').click();
}

/** Presses a key of any layout. Returns whether the page kept it from the browser. */
function typeKey(page, key) {
  return page.evaluate((init) => {
    const send = (type) =>
      document.activeElement!.dispatchEvent(
        new KeyboardEvent(type, { ...init, bubbles: true, cancelable: true }),
      );
    const isKept = !send('keydown');
    send('keyup');
    return isKept;
  }, key);
}

/** Something was just pressed. It repeats after 300 ms, then every 120 ms, until `letGo`. */
async function expectRepeats(page, letGo, counts = ['1', '1', '4']) {
  await expect(moves(page)).toHaveText(counts[0]!);
  await page.clock.runFor(250);
  await expect(moves(page)).toHaveText(counts[1]!);
  await page.clock.runFor(350);
  await letGo();
  await page.clock.runFor(500);
  await expect(moves(page)).toHaveText(counts[2]!);
}

test('keys pressed faster than the animation all count, also across a change of proof', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  // Each key comes up before the next goes down, or it would be sent as held.
  const burst = (keys) =>
    Promise.all(keys.flatMap((key) => [page.keyboard.down(key), page.keyboard.up(key)]));
  await burst(Array.from({ length: 100 }, (_, index) => (index % 2 ? 'ArrowLeft' : 'ArrowRight')));
  await expect(page.getByTestId('moves')).toHaveText('100');
  await burst(['d', 'd', 'd', 'Enter', 'd']);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hop');
  await expect(page.getByRole('status')).toContainText('Won in 1 move.');
});

test('Space does not press a button that was clicked', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'RR');
  await page.getByRole('button', { name: 'Undo' }).click();
  await pressMoves(page, 'WRR');
  await expect(page.getByText('Proved!')).toBeVisible();
});

test('keys do not reach the board while a dialog is open', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await page.getByRole('button', { name: 'Settings' }).click();
  await pressMoves(page, 'R');
  await page.keyboard.press('Escape');
  await pressMoves(page, 'R');
  await expect(page.getByTestId('moves')).toHaveText('1');
});

test('key presses 10 ms apart, with frames drawn between them, are all counted', async ({ page }) => {
  await openFrozen(page, 'field');
  for (let index = 0; index < 60; index++) {
    await pressMoves(page, index % 2 ? 'L' : 'R');
    await page.clock.runFor(10);
  }
  await expect(moves(page)).toHaveText('60');
});

test('a held direction or undo repeats at the rate of the game, not of the system', async ({ page }) => {
  await openFrozen(page, 'field');
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down('ArrowRight');
  await expectRepeats(page, () => page.keyboard.up('ArrowRight'));
  await pressMoves(page, 'RR');
  await page.keyboard.down('z');
  await expectRepeats(page, () => page.evaluate(() => dispatchEvent(new Event('blur'))), ['5', '5', '2']);
});

test('a held button repeats, under the mouse or the keyboard', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('miau:settings', '{"format":1,"padWithMouse":true}'));
  await openFrozen(page, 'field');
  await button(page, 'Move right').hover();
  await page.mouse.down();
  await expectRepeats(page, () => page.mouse.up());
  await button(page, 'Move right').dispatchEvent('click');
  await button(page, 'Undo').focus();
  await page.keyboard.down('Space');
  await expectRepeats(page, () => page.keyboard.up('Space'), ['4', '4', '1']);
});

test('a key held across a change of screen does nothing until it is pressed again', async ({ page }) => {
  await openFrozen(page, 'step');
  await page.keyboard.down('ArrowRight');
  await page.evaluate(() => (location.hash = '#/play/meadow/field'));
  await expect(title(page)).toHaveText('Field');
  await page.keyboard.down('ArrowRight');
  await page.clock.runFor(1000);
  await page.keyboard.up('ArrowRight');
  await expect(moves(page)).toHaveText('0');
  await pressMoves(page, 'R');
  await expect(moves(page)).toHaveText('1');

  await button(page, 'Settings').focus();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Close')).toBeFocused();
  await page.keyboard.down('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('shortcuts of the browser are left alone', async ({ page }) => {
  await openPack(page, meadow, 'field');
  for (const key of [
    { code: 'KeyR', key: 'r', ctrlKey: true },
    { code: 'KeyD', key: 'd', metaKey: true },
    { code: 'ArrowRight', key: 'ArrowRight', altKey: true },
    { code: 'F5', key: 'F5' },
  ])
    expect(await typeKey(page, key)).toBe(false);
  await expect(moves(page)).toHaveText('0');
});

test('on AZERTY Z moves, and the help shows the undo key that works', async ({ page }) => {
  await page.addInitScript(() => {
    const layout = new Map(Object.entries({ KeyW: 'z', KeyA: 'q', KeyZ: 'w', KeyQ: 'a' }));
    Object.defineProperty(navigator, 'keyboard', { value: { getLayoutMap: async () => layout } });
  });
  await openPack(page, meadow, 'field');
  await expect(button(page, 'Undo').locator('kbd')).toHaveText('Backspace');
  await pressMoves(page, 'R');
  await typeKey(page, { code: 'KeyW', key: 'z' });
  await expect(moves(page)).toHaveText('2');
  await page.keyboard.press('Backspace');
  await expect(moves(page)).toHaveText('1');
  await openControls(page);
  await expect(keysOf(page, 'Undo')).toHaveText(['Backspace']);
  await expect(keysOf(page, 'Move left')).toHaveText(['←']);
  await expect(keysOf(page, 'Move YOU2 left')).toHaveText(['Q']);
});

test('a Russian keyboard moves and undoes', async ({ page }) => {
  await openPack(page, meadow, 'field');
  for (const [code, key] of [
    ['KeyD', 'в'],
    ['KeyD', 'в'],
    ['KeyZ', 'я'],
  ])
    await typeKey(page, { code, key });
  await expect(moves(page)).toHaveText('1');
  await expect(button(page, 'Undo').locator('kbd')).toHaveText('Я');
});

test('a key can be changed, is remembered, and can be restored', async ({ page }) => {
  await openPack(page, meadow, 'field');
  await openControls(page);
  const status = page.getByRole('dialog').getByRole('status');
  await page.getByRole('button', { name: 'Change Undo' }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Change Undo' }).click();
  await page.keyboard.press('0');
  await expect(status).toContainText('0 cannot be used.');
  await page.keyboard.press('r');
  await expect(status).toHaveText('Undo is now R. Reset now has no key.');
  await page.reload();
  await expect(button(page, 'Undo').locator('kbd')).toHaveText('R');
  for (const key of 'dddzr') await page.keyboard.press(key);
  await expect(moves(page)).toHaveText('2');
  await openControls(page);
  await button(page, 'Restore the usual keys').click();
  await expect(keysOf(page, 'Undo')).toHaveText(['Z', 'Backspace']);
});

test('volume, mute and the D-pad are remembered', async ({ page }) => {
  await openPack(page, meadow, 'field');
  await button(page, 'Settings').click();
  await page.getByLabel('Effects').fill('25');
  await page.getByLabel('Music').fill('80');
  await page.getByLabel('Mute').check();
  await expect(page.locator('.pad')).toHaveCount(0);
  await page.getByLabel('Always').check();
  await page.reload();
  await expect(button(page, 'Move up')).toBeVisible();
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Effects')).toHaveValue('25');
  await expect(page.getByLabel('Music')).toHaveValue('80');
  await expect(page.getByLabel('Mute')).toBeChecked();
});

test('motion follows the system until the player sets it', async ({ page }) => {
  await openPack(page, meadow, 'field');
  const root = page.locator('html');
  await expect(root).toHaveAttribute('data-motion', 'full');
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect(root).toHaveAttribute('data-motion', 'reduced');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Full' }).check();
  await expect(root).toHaveAttribute('data-motion', 'full');
});

test.describe('with a gamepad', () => {
  test('a held direction repeats, and a wobbling stick does not race', async ({ page }) => {
    const pad = await mockGamepad(page);
    await openFrozen(page, 'field');
    await pad.connect();
    await pad.hold('right');
    await expectRepeats(page, () => pad.hold());
    for (const [x, y] of [
      [0.3, 0.2],
      [0.7, 0.6],
      [0.6, 0.7],
      [0.7, 0.6],
      [0.5, 0],
      [0.7, 0],
      [0, 0],
    ])
      await pad.lean(x!, y!);
    await expect(moves(page)).toHaveText('5');
    await pad.tap('B', 'B', 'RB');
    await expect(moves(page)).toHaveText('4');
  });

  test('it is polled only while connected', async ({ page }) => {
    const pad = await mockGamepad(page);
    await openFrozen(page, 'field');
    expect(await pad.pollsIn(500)).toBe(0);
    await pad.connect();
    expect(await pad.pollsIn(500)).toBeGreaterThan(20);
    await pad.disconnect();
    expect(await pad.pollsIn(500)).toBe(0);
  });

  test('it wins and goes on, and what it still holds is ignored there', async ({ page }) => {
    const pad = await mockGamepad(page);
    await openFrozen(page, 'step');
    await pad.connect();
    await pad.hold('right');
    await pad.hold('right', 'A');
    await expect(title(page)).toHaveText('Field');
    await page.clock.runFor(1000);
    await expect(moves(page)).toHaveText('0');
    await pad.hold();
    await pad.tap('right');
    await expect(moves(page)).toHaveText('1');
  });

  test('it works menus and dialogs', async ({ page }) => {
    const pad = await mockGamepad(page);
    await openFrozen(page, 'field');
    await pad.connect();
    await pad.tap('Start');
    await pad.seek('right', button(page, 'Settings'));
    await pad.tap('A');
    await expect(page.getByLabel('Music')).toBeVisible();
    await pad.seek('down', page.getByLabel('Music'));
    await pad.tap('left', 'down');
    await expect(page.getByLabel('Music')).toHaveValue('55');
    await pad.seek('down', page.getByLabel('Mute'));
    await pad.seek('down', page.getByLabel('Heading marker'));
    await pad.tap('A');
    await expect(page.getByLabel('Heading marker')).toBeChecked();
    await pad.tap('B', 'B', 'right');
    await expect(moves(page)).toHaveText('1');

    await pad.tap('Back');
    await expect(title(page)).toHaveText('Meadow');
    await pad.tap('down');
    await pad.seek('down', page.locator('a[href$="/step"]:not(.primary)'));
    await pad.tap('right', 'A');
    await expect(title(page)).toHaveText('Field');
  });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('each swipe is one move, and a tap is none', async ({ page }) => {
    await openPack(page, garden(), 'stroll');
    const touch = await page.context().newCDPSession(page);
    const swipe = async (dx, dy) => {
      for (const part of [0, 0.5, 1]) {
        const touchPoints = [{ x: 195 + dx * part, y: 280 + dy * part }];
        await touch.send('Input.dispatchTouchEvent', {
          type: part ? 'touchMove' : 'touchStart',
          touchPoints,
        });
      }
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    await page.getByTestId('board').tap();
    await swipe(120, 10);
    await swipe(5, -120);
    await swipe(-120, 0);
    await swipe(0, 120);
    for (let step = 0; step < 3; step++) await swipe(40, 0);
    await expect(page.getByRole('status')).toContainText('Won in 7 moves.');
  });

  test('a held swipe repeats and scrolls nothing, and a pinch is no move', async ({ page }) => {
    await openFrozen(page, 'field');
    const session = await page.context().newCDPSession(page);
    const touch = (type, ...points) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: points.map(([x, y], id) => ({ x, y, id })),
      });
    await touch('touchStart', [100, 280]);
    await touch('touchMove', [160, 280]);
    await expectRepeats(page, () => touch('touchEnd'));

    const top = (await title(page).boundingBox())!.y;
    await touch('touchStart', [195, 150]);
    for (const y of [250, 400, 600]) await touch('touchMove', [195, y]);
    await touch('touchEnd');
    await expect(moves(page)).toHaveText('5');
    expect((await title(page).boundingBox())!.y).toBe(top);

    await touch('touchStart', [180, 280], [210, 280]);
    await touch('touchMove', [100, 280], [290, 280]);
    await touch('touchEnd');
    await pressMoves(page, 'R');
    await expect(moves(page)).toHaveText('6');
  });

  test('the buttons alone win a proof', async ({ page }) => {
    await openPack(page, garden(), 'stroll');
    const tap = async (...names) => {
      for (const name of names) await page.getByRole('button', { name, exact: true }).tap();
    };
    await tap('Move right', 'Wait', 'Reset', 'Move right', 'Move up', 'Move left', 'Move down');
    await tap('Undo', 'Undo', 'Redo', 'Redo', 'Move right', 'Move right', 'Move right');
    await expect(page.getByRole('status')).toContainText('Won in 7 moves.');
    await page.getByRole('link', { name: 'Next proof' }).tap();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hop');
  });
});
