import { loadPack } from '../src/pack/load-pack.ts';
import { writeLink } from '../src/save/link.ts';
import { expect, test } from './support/index.ts';
import { button, field, openFile, solver, sourceOf } from './support/editor.ts';

const POND = `module.exports = {
  id: 'pond',
  title: 'The Pond',
  proofs: [{ id: 'bank', title: 'Bank', board: ['. . .', 'MIAU IS YOU', 'miau . rock'] }],
};
`;

test('a word of the pack is made, painted and renamed in the editor, and explained behind a link', async ({
  page,
}) => {
  const panel = (name) => page.getByRole('navigation', { name: 'Panels' }).getByRole('button', { name });
  await openFile(page, POND);
  await panel('Words').click();
  await button(page, 'Add a word').click();
  await field(page, 'Name').fill('prized');
  await field(page, 'Meaning').fill('<b>Wins</b> on contact.');
  await field(page, 'Rules').fill('this is wim');
  await expect(field(page, 'Rules')).toHaveAccessibleDescription(/Line 1: unknown word "wim"/);
  await field(page, 'Rules').fill('this is win');
  await button(page, 'Add word').click();
  await expect(page.getByRole('radio', { name: 'word PRIZED' })).toBeChecked();
  await page.getByRole('combobox', { name: 'Group of words' }).selectOption('Words of this pack');
  await expect(page.getByRole('radiogroup', { name: 'Piece', exact: true }).getByRole('radio')).toHaveCount(
    1,
  );

  await page.getByRole('application', { name: 'Board' }).press('t');
  await field(page, 'Sentence').fill('rock is prized');
  await field(page, 'Sentence').press('Enter');
  await expect(solver(page)).toContainText('Solvable in 2 moves');

  await button(page, 'Change PRIZED').click();
  await button(page, 'Remove').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText('PRIZED is still used in "Bank".');
  await field(page, 'Name').fill('dear');
  await button(page, 'Save').click();
  const source = await sourceOf(page);
  expect(source).toMatch(/DEAR: \{[^]*ROCK +IS +DEAR/);

  const pack = await loadPack(source, 'pond.cjs');
  await page.goto(`./#/shared/${writeLink(pack, pack.proofs[0])}`);
  await button(page, 'Glossary').click();
  const entry = page.getByRole('dialog', { name: 'Glossary' }).getByRole('listitem').first();
  await expect(entry).toHaveText('DEAR<b>Wins</b> on contact.THIS IS WIN');
  await expect(entry.getByRole('button', { name: 'Step the example of DEAR' })).toBeVisible();
});
