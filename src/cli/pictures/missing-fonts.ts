import { glyphsOf } from '../../pack/glyphs.ts';
import type { Pack, Proof } from '../../pack/types.ts';
import { labelFor } from '../../pack/vocabulary.ts';
import { fontOfSize } from '../../render/theme.ts';
import { paletteInUse } from '../../save/palette-in-use.ts';
import { readArt } from '../built-page.ts';
import { MESSAGES } from '../messages.ts';
import type { Terminal } from '../terminal.ts';
import type { NodeCanvas } from './node-canvas.ts';

/** No font has it, so it is drawn as whatever stands for a missing character. */
const NO_CHARACTER = '\u{10FFFF}';
const NEEDS_NO_FONT = /[ -~\s\p{Default_Ignorable_Code_Point}]/u;
const SIDE = 48;

/** A test of whether some font has each character of a text. The canvas cannot be asked, so it is looked at. */
function fontTest({ createCanvas }: NodeCanvas): (text: string) => boolean {
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  context.font = fontOfSize(SIDE / 2);
  const picture = (character: string): string => {
    context.clearRect(0, 0, SIDE, SIDE);
    context.fillText(character, SIDE / 4, SIDE * 0.7);
    return context.getImageData(0, 0, SIDE, SIDE).data.join();
  };
  return (text) =>
    Array.from(text).every(
      (character) => NEEDS_NO_FONT.test(character) || picture(character) !== picture(NO_CHARACTER),
    );
}

function withoutLabels<Entry extends { readonly label?: string }>(
  entries: Readonly<Record<string, Entry>>,
): Record<string, Entry> {
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, { ...entry, label: undefined }]),
  );
}

/** The pack with only those labels that this machine can draw. The terminal is told of all that it cannot. */
export async function drawablePack(
  pack: Pack,
  proof: Proof,
  library: NodeCanvas,
  terminal: Terminal,
): Promise<Pack> {
  const canDraw = fontTest(library);
  const { pieces } = proof.level;
  const palette = paletteInUse(pack.palette, [proof]);
  // A rule can turn an object into its word, or write any word that it names.
  const names = new Set(
    pieces.flatMap(({ type, name }) => (type === 'letter' ? [] : name)).concat(Object.keys(palette)),
  );
  const labels: Record<string, string> = {};
  const unlabelled: string[] = [];
  for (const name of names) {
    const label = labelFor(pack, name);
    if (label && canDraw(label)) labels[name] = label;
    else if (label) unlabelled.push(name);
  }
  if (unlabelled.length > 0) terminal.note(MESSAGES.labelsWithoutFont(unlabelled));

  const art = await readArt(glyphsOf(palette));
  const others = new Set([
    ...glyphsOf(palette).filter((glyph) => !Object.hasOwn(art, glyph)),
    ...pieces.flatMap(
      ({ type, name, icon }) => icon?.label ?? (type === 'object' || name in labels ? [] : name),
    ),
  ]);
  const boxes = [...others].filter((text) => !canDraw(text));
  if (boxes.length > 0) terminal.note(MESSAGES.textWithoutFont(boxes));
  return {
    ...pack,
    palette: withoutLabels(pack.palette),
    words: pack.words && withoutLabels(pack.words),
    labels,
  };
}
