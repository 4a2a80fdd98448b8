import type { Page } from '@playwright/test';

/**
 * Translates the page into capitals, and goes on doing so as it changes. `font` puts elements in place of the text
 * nodes, as Chrome does. `text` puts new text nodes there, and `in place` rewrites them. All join adjacent texts.
 */
export function translate(page: Page, manner: 'font' | 'text' | 'in place'): Promise<void> {
  return page.evaluate((how) => {
    const pass = (): void => {
      const walker = document.createTreeWalker(document.getElementById('app')!, NodeFilter.SHOW_TEXT);
      const nodes: Text[] = [];
      while (walker.nextNode()) nodes.push(walker.currentNode as Text);
      for (const node of nodes) {
        if (!node.isConnected || !node.data || node.parentElement!.matches('font')) continue;
        const run = [node];
        while (run.at(-1)!.nextSibling instanceof Text) run.push(run.at(-1)!.nextSibling as Text);
        const text = run.map(({ data }) => data).join('');
        if (how !== 'font' && text === text.toUpperCase()) continue;
        const font = Object.assign(document.createElement('font'), { textContent: text.toUpperCase() });
        if (how === 'in place') for (const each of run) each.data = each === node ? font.textContent! : '';
        else {
          node.before(how === 'font' ? font : font.textContent!);
          for (const each of run) each.remove();
        }
      }
      requestAnimationFrame(pass);
    };
    pass();
  }, manner);
}
