import { garden, packWith } from './support/garden.ts';
import { expect, openPack, openProof, pressMoves, readBundledPack, test } from './support/index.ts';

for (const id of ['core', 'basic', 'word-lab', 'fenn']) {
  test(`a proof of ${id} is won by key presses, and Enter leads to the next`, async ({ page }) => {
    const {
      proofs: [first, second],
      maps,
    } = await readBundledPack(id);
    await openProof(page, id, first.id);
    await pressMoves(page, first.solution!);
    await expect(page.getByRole('status')).toContainText('Won in');
    await page.keyboard.press('Enter');
    if (maps) {
      await expect(page.getByRole('status')).toContainText(`Next: ${second.title}`);
      await page.keyboard.press('Enter');
    }
    await expect(page).toHaveURL(new RegExp(`#/play/${id}/${second.id}$`));
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(second.title);
  });
}

test('undo, redo and reset move through the history, also out of a win', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await expect(page.getByText('Walk to the flag.')).toBeVisible();
  for (const [keys, count, won] of [
    ['RR', '2', false],
    ['ZZZ', '0', false],
    ['YYY', '2', false],
    ['R', '3', true],
    ['Z', '2', false],
    ['XYZ', '0', false],
    ['RRR', '3', true],
  ] as const) {
    await pressMoves(page, keys);
    await expect(page.getByTestId('moves')).toHaveText(count);
    await expect(page.getByText('Proved!')).toBeVisible({ visible: won });
  }
});

test('the rule list follows the board and marks what is cancelled', async ({ page }) => {
  await openPack(
    page,
    packWith('MIAU IS YOU . .', 'ROCK IS NOT PUSH .', 'miau ROCK . IS PUSH', '. . . . .'),
    'it',
  );
  const rules = page.getByRole('list', { name: 'Rules' }).getByRole('listitem');
  await expect(rules).toHaveCount(2);
  await pressMoves(page, 'R');
  await expect(rules.filter({ hasText: 'ROCK IS PUSH' })).toHaveText('ROCK IS PUSH (cancelled)');
  await pressMoves(page, 'Z');
  await expect(rules).toHaveCount(2);
});

test('a prompt says when nothing is YOU, and its button undoes', async ({ page }) => {
  await openPack(page, garden(), 'stroll');
  await pressMoves(page, 'UU');
  await expect(page.getByRole('status')).toContainText('Nothing is YOU');
  await page.getByRole('button', { name: 'Take it back' }).click();
  await expect(page.getByRole('status')).toBeEmpty();
  await expect(page.getByTestId('moves')).toHaveText('1');
});

for (const [word, message] of [
  ['ROCK', 'The level became ROCK'],
  ['WEAK', 'The level is destroyed'],
]) {
  test(`LEVEL IS ${word} ends play with a message, until an undo`, async ({ page }) => {
    await openPack(page, packWith('MIAU IS YOU . .', `miau LEVEL . IS ${word}`), 'it');
    await pressMoves(page, 'R');
    await expect(page.getByRole('status')).toContainText(message);
    await pressMoves(page, 'Z');
    await expect(page.getByRole('status')).toBeEmpty();
  });
}

test("the last proof shows the pack's ending", async ({ page }) => {
  await openPack(page, garden(), 'last');
  await pressMoves(page, 'L');
  await expect(page.getByRole('status')).toContainText('The end of The Garden');
  await page.getByRole('link', { name: 'Solve the rest' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Garden');
});

test("END shows the pack's ending before the last proof", async ({ page }) => {
  await openPack(page, packWith('MIAU IS YOU', 'FLAG IS END', 'miau flag .'), 'it');
  await pressMoves(page, 'R');
  await expect(page.getByRole('status')).toContainText('The end of Rows');
});
