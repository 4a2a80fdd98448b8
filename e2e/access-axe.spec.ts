import { readFile } from 'node:fs/promises';
import { AxeBuilder } from '@axe-core/playwright';
import { packFiles, zipOf } from '../src/pack/formats/baba/testing/write-pack.ts';
import { garden } from './support/garden.ts';
import { chooseFile, expect, pressMoves, test } from './support/index.ts';

const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];

/** Each walks through some screens, and calls `check` with the name of each. */
const TOURS = {
  async 'the menus'(page, check, press) {
    await page.goto('./');
    await page.getByRole('link', { name: 'Make a pack' }).waitFor();
    await check('home');
    await press('Settings');
    await page
      .getByRole('button', { name: /backup/i })
      .first()
      .waitFor();
    await check('settings');
    await page.keyboard.press('Escape');
    await press('Glossary');
    await press('Show the words not met yet');
    await check('glossary');
    await page.keyboard.press('Escape');
    await chooseFile(page.getByRole('button', { name: 'Add a pack' }), 'bad.cjs', 'module.exports = {');
    await page.getByText('bad.cjs was not added').waitFor();
    await check('problems');
    await page.getByRole('button', { name: 'Baba Is You packs' }).click();
    const levels = packFiles({
      plain: { board: 'BABA IS YOU' },
      modded: { board: 'BABA IS ZOOMY', slots: { ZOOMY: { type: 2 } } },
    });
    await chooseFile(page.getByRole('button', { name: 'Choose a zip' }), 'two.zip', zipOf(levels));
    await page.getByText('1 level was left out').waitFor();
    await check('import');
    await page.keyboard.press('Escape');
    await page.goto('./#/list/core');
    await page.getByRole('heading', { level: 1, name: 'Core' }).waitFor();
    await check('pack');
    await page.goto('./#/play/core/pond');
    await page.getByRole('heading', { level: 1, name: 'The Pond' }).waitFor();
    await check('map');
    await page.goto('./#/shared/1.cut');
    await page
      .getByText(/cut off/)
      .first()
      .waitFor();
    await check('message');
    await page.goto(`./#/shared/${(await readFile('src/save/samples/link-2.txt', 'utf8')).trim()}`);
    await page.getByRole('button', { name: 'Keep and play' }).waitFor();
    await check('shared pack');
  },

  async play(page, check, press) {
    await page.goto('./');
    await chooseFile(page.getByRole('button', { name: 'Add a pack' }), 'garden.cjs', garden());
    await page
      .getByRole('link', { name: /Stroll/ })
      .first()
      .click();
    await page.getByTestId('board').waitFor();
    await check('play');
    await pressMoves(page, 'UU');
    await page.getByRole('button', { name: 'Take it back' }).waitFor();
    await check('setback');
    await page.keyboard.press('r');
    await press('Share');
    await page.getByRole('button', { name: 'Copy link' }).waitFor();
    await check('share');
    await page.keyboard.press('Escape');
    await page.keyboard.press('h');
    await page
      .getByRole('region', { name: 'Hint' })
      .getByText(/can (still )?be won/)
      .waitFor();
    await check('hint');
    await pressMoves(page, 'RRR');
    await page.getByText('Won in').first().waitFor();
    await check('win');
  },

  async 'the editor'(page, check, press) {
    await page.goto('./#/edit');
    await page.getByRole('button', { name: 'New pack' }).waitFor();
    await check('drafts');
    await page.getByRole('button', { name: 'New pack' }).click();
    await press('Board');
    await page.getByText('Solvable in').waitFor();
    await check('board');
    for (const panel of ['Proof', 'Pack', 'Source', 'Words', 'Nouns']) {
      await press(panel);
      if (panel === 'Source') await page.locator('.cm-content').waitFor();
      await check(panel);
    }
    await page.getByRole('region', { name: 'Nouns' }).getByRole('button', { name: 'Add a noun' }).click();
    await page.getByRole('radio', { name: 'monkey', exact: true }).check();
    await check('noun');
    await page.keyboard.press('Escape');
    await press('Export');
    await check('export');
  },
};

const LOOKS = [
  { theme: 'dark', viewport: { width: 1280, height: 800 } },
  { theme: 'light', viewport: { width: 390, height: 844 } },
];

for (const { theme, viewport } of LOOKS) {
  for (const [name, tour] of Object.entries(TOURS)) {
    test(`axe finds nothing in ${name}, in the ${theme} theme`, async ({ page }) => {
      await page.setViewportSize(viewport);
      await page.emulateMedia({ reducedMotion: 'reduce' });
      await page.goto('./');
      const press = (label) => page.getByRole('button', { name: label, exact: true }).first().click();
      await press('Settings');
      await page.getByRole('radio', { name: new RegExp(theme, 'i') }).check();
      await page.keyboard.press('Escape');

      const findings = [];
      const check = async (screen) => {
        const { violations } = await new AxeBuilder({ page }).withTags(STANDARDS).setLegacyMode().analyze();
        for (const { id, nodes } of violations) {
          findings.push(
            ...nodes.map(({ html, any }) => `${screen}: ${id}: ${html} ${any[0]?.message ?? ''}`),
          );
        }
      };
      await tour(page, check, press);
      expect(findings).toEqual([]);
    });
  }
}
