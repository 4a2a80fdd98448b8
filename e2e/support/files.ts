import type { Locator, Page } from '@playwright/test';

/** Presses a button that opens the file chooser, and chooses a file with this content. */
export async function chooseFile(button: Locator, name: string, content: string | Uint8Array): Promise<void> {
  const [chooser] = await Promise.all([button.page().waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
}

/** Drags files from disk onto the middle of the page, through the browser's own drag handling. */
export async function dropFiles(page: Page, ...files: string[]): Promise<void> {
  await page.getByRole('main').waitFor();
  const { width, height } = page.viewportSize()!;
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    await browser.send('Input.dispatchDragEvent', { type, x: width / 2, y: height / 2, data });
  }
  await browser.detach();
}
