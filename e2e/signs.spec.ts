import { expect, openPack, pressMoves, test } from './support/index.ts';

const SOURCE = `module.exports = { id: 'garden', title: 'The Garden', proofs: [{
  id: 'gate', title: 'Gate', board: ['MIAU IS YOU . .', 'miau . box . .'],
  signs: [{ x: 2, y: 1, text: '<b>Keep</b> out' }],
}] };`;

test('a sign is shown and told while the cat is beside it, and the board stays put', async ({ page }) => {
  await openPack(page, SOURCE, 'gate');
  await expect(page.getByTestId('announcer')).toContainText('You are miau');
  await expect(page.getByTestId('sign')).toBeHidden();
  const before = await page.getByTestId('board').boundingBox();
  await pressMoves(page, 'R');
  await expect(page.getByTestId('sign')).toHaveText('<b>Keep</b> out');
  await expect(page.getByTestId('announcer')).toContainText('A sign says: <b>Keep</b> out.');
  expect(await page.getByTestId('board').boundingBox()).toEqual(before);
  await pressMoves(page, 'L');
  await expect(page.getByTestId('sign')).toBeHidden();
});
