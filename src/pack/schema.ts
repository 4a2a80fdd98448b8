import * as z from 'zod';

// Each `error` finishes the sentence "FIELD must be …".

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
const LONGEST_GLYPH = 32;

function isOneGlyph(text: string): boolean {
  return text.length <= LONGEST_GLYPH && [...GRAPHEMES.segment(text)].length === 1 && !/\p{Cc}/u.test(text);
}

export const textSchema = z.string({ error: 'text' });

const titleSchema = textSchema.trim().min(1, { error: 'some text' });

const idSchema = z
  .string({ error: 'text made of lower-case letters, digits and hyphens' })
  .regex(/^[a-z0-9-]+$/);

export const paletteEntrySchema = z.strictObject(
  {
    glyph: z.string({ error: 'exactly one emoji or character' }).trim().refine(isOneGlyph, {
      error: 'exactly one emoji or character',
    }),
    faces: z.enum(['left', 'right'], { error: "'left' or 'right'" }).optional(),
    floor: z.boolean({ error: 'true or false' }).optional(),
    color: z
      .string({ error: "a colour such as '#7bc96f'" })
      .regex(/^#([\da-fA-F]{3}){1,2}$/)
      .optional(),
  },
  { error: "a glyph, or an object such as { glyph: '🦆', faces: 'left' }" },
);

const ruleSchema = z.string({ error: "a rule written as text, such as 'WALL IS STOP'" });

export const needSchema = z.strictObject(
  { make: ruleSchema.optional(), break: ruleSchema.optional() },
  { error: "an object such as { make: 'ROCK IS FLAG' } or { break: 'WALL IS STOP' }" },
);

export const proofSchema = z.strictObject(
  {
    id: idSchema,
    title: titleSchema,
    chapter: textSchema.optional(),
    intro: textSchema.optional(),
    hints: z.array(textSchema, { error: 'a list of texts' }).optional(),
    board: z.union([z.string(), z.array(z.string())], {
      error: 'one string, or a list of rows that are strings',
    }),
    solution: z.string({ error: "moves written as text, such as 'R4 U'" }).optional(),
    needs: z.unknown().optional(),
  },
  { error: 'an object with an id, a title and a board' },
);

/** Palette entries and proofs are checked one by one, so that a bad one hides nothing in the others. */
export const packSchema = z.strictObject(
  {
    format: z.literal(1, { error: '1 for this version of MIAU' }).optional(),
    id: idSchema,
    title: titleSchema,
    author: textSchema.optional(),
    description: textSchema.optional(),
    palette: z.record(z.string(), z.unknown(), { error: 'an object whose keys are nouns' }).optional(),
    proofs: z.array(z.unknown(), { error: 'a list of at least one proof' }).min(1),
  },
  { error: 'an object with an id, a title and proofs' },
);

export const kekeSetSchema = z.object({
  levels: z.array(z.unknown(), { error: 'a list of at least one level' }).min(1),
});

export const kekeLevelSchema = z.object(
  {
    id: z.union([z.string(), z.number()], { error: 'a number or text' }),
    name: textSchema.nullish(),
    author: textSchema.nullish(),
    ascii: textSchema,
    solution: textSchema.nullish(),
  },
  { error: 'an object with an id and ascii' },
);
