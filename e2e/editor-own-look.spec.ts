import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { HERON } from '../src/pack/testing/images.ts';
import { button, downloadDraft, field } from './support/editor.ts';
import { chooseFile, expect, readPack, test } from './support/index.ts';

const PNG = Buffer.from(HERON.split(',')[1], 'base64');

test.use({ reducedMotion: 'reduce' });

test('an author gives a pack an image, labels and a place of its own', async ({ page }) => {
  const choose = (name: string, value: string): Promise<string[]> =>
    page.getByRole('combobox', { name, exact: true }).selectOption(value);
  const expectAccessible = async (): Promise<void> =>
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.goto('./#/edit');
  await page.getByRole('button', { name: 'New pack' }).click();
  await field(page, 'Version').fill('1.2');
  await field(page, 'Licence').fill('CC0-1.0');
  await field(page, 'Language').fill('de');
  await field(page, 'Labels').pressSequentially('is = IST\nYOU DU');

  await button(page, 'Add a place').click();
  await field(page, 'Name').fill('Moor');
  await choose('Like', 'hill');
  await choose('Life', 'snow');
  await page.getByRole('group', { name: 'Dark theme' }).getByLabel('Sky').fill('#112233');
  await expectAccessible();
  await button(page, 'Add place').click();
  await button(page, 'Proof').click();
  await choose('Place', 'pond');

  await button(page, 'Nouns').click();
  await page.getByRole('region', { name: 'Nouns' }).getByRole('button', { name: 'Add a noun' }).click();
  await chooseFile(button(page, 'Upload an image'), 'heron.png', PNG.subarray(0, 50));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('The image of HERON is cut off');
  await chooseFile(button(page, 'Upload an image'), 'heron.png', PNG);
  await field(page, 'Label').fill('REIHER');
  await page.getByRole('radio', { name: 'Left', exact: true }).check();
  await choose('Rotates like an arrow', 'up');
  await choose('Terrain', 'bed');
  await expectAccessible();
  await button(page, 'Add noun').click();

  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('MIAU IST DU');
  const file = await downloadDraft(page);
  const pack = await readPack(file);
  expect(pack).toMatchObject({
    version: '1.2',
    license: 'CC0-1.0',
    lang: 'de',
    place: 'moor',
    proofs: [{ place: 'pond' }],
  });
  expect(pack.palette.HERON).toEqual({ image: HERON, points: 'up', terrain: 'bed', label: 'REIHER' });
  expect(pack.places).toMatchObject({ moor: { life: 'snow', dark: { sky: '#112233' } } });
  expect(await readFile(file, 'utf8')).not.toContain('horizon');
});
