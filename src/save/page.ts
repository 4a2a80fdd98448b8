import { fingerprint } from '../pack/ids.ts';
import { glyphsOf } from '../pack/glyphs.ts';
import { BUILT_IN_PALETTE } from '../pack/palette.ts';
import type { Pack } from '../pack/types.ts';
import { everyBoard } from '../pack/world/ways.ts';
import { count } from '../text/index.ts';
import { paletteInUse } from './palette-in-use.ts';

/** The page without a pack, beside the built game. A host that adds scripts to HTML leaves `.txt` alone. */
export const TEMPLATE_FILE = 'export-template.txt';
export const DATA_ID = 'page-data';
export const NOTICES_ID = 'page-notices';
const DATA_OPENING = `<script type="application/json" id="${DATA_ID}">`;
export const HEAD_SLOT = '<title>MIAU</title>';
export const DATA_SLOT = `${DATA_OPENING}</script>`;

export interface PageData {
  readonly pack: Pack;
  /** SVG documents by glyph without U+FE0F. */
  readonly art: Readonly<Record<string, string>>;
}

/** Gives the artwork of those glyphs that have any. */
export type ReadArt = (bareGlyphs: readonly string[]) => Promise<PageData['art']>;

type Writer = 'game' | 'command';

/** The comment that ends a page. Its checksum of all before it shows whether somebody has edited the page since. */
function seal(body: string, writer: Writer): string {
  return `<!-- Written by MIAU (${writer}) ${fingerprint(body)} -->\n`;
}

function isSealed(page: string, writer: Writer): boolean {
  return page.endsWith(seal(page.slice(0, -seal('', writer).length), writer));
}

/**
 * Whether a page of this pack may take that one's place with nothing lost. What the command wrote can be written
 * again from a pack's file, but the game's page of another pack may be that pack's only copy.
 */
export function isReplaceablePage(page: string, packId: string): boolean {
  if (isSealed(page, 'command')) return true;
  return isSealed(page, 'game') && page.includes(`${DATA_OPENING}{"pack":{"id":"${packId}",`);
}

/** As one line, which is safe in an element and between double quotes. */
function asHtml(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** What a search or a chat shows of the page. Neither runs its script. */
function headOf({ title, description = '', author, proofs }: Pack): string {
  const summary = `${count(proofs.length, 'proof')}${author ? ` by ${author}` : ''} for MIAU, an emoji puzzle game whose rules are words on the board.`;
  const about = asHtml(description) || asHtml(summary);
  return [
    `<title>${asHtml(title)}</title>`,
    `<meta name="description" content="${about}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${asHtml(title)}">`,
    `<meta property="og:description" content="${about}">`,
  ].join('\n');
}

/** One HTML file that plays the pack, with the artwork that its proofs and its glossary can show. */
export async function fillPage(
  template: string,
  pack: Pack,
  readArt: ReadArt,
  writer: Writer = 'game',
): Promise<string> {
  const [before, after, ...more] = template.split(DATA_SLOT);
  if (after === undefined || more.length > 0) throw new Error(`${TEMPLATE_FILE} is not the game's own`);
  // The glossary's examples use the built-in nouns.
  const inUse = paletteInUse(pack.palette, everyBoard(pack), Object.keys(BUILT_IN_PALETTE));
  const glyphs = [...new Set(glyphsOf(inUse))];
  const data: PageData = { pack, art: await readArt(glyphs) };
  const start = before.replace(HEAD_SLOT, () => headOf(pack));
  // Without a `<`, no text of the pack's can end the element or open a comment.
  const body = `${start}${DATA_OPENING}${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>${after}`;
  return body + seal(body, writer);
}
