import * as z from 'zod';
import { MAX_ENTRIES } from './limits.ts';

// Otherwise zod tries `new Function` as it builds a schema, which breaches the page's content policy.
z.config({ jitless: true });

// Each `error` finishes the sentence "FIELD must be …".

const GRAPHEMES = new Intl.Segmenter('en', { granularity: 'grapheme' });
const LONGEST_GLYPH = 32;

const VISIBLE = /^[^\p{M}\p{Default_Ignorable_Code_Point}]/u;

function isOneGlyph(text: string): boolean {
  if (text.length > LONGEST_GLYPH || !VISIBLE.test(text) || /[\p{Cc}\p{Cs}]/u.test(text)) return false;
  return [...GRAPHEMES.segment(text)].length === 1;
}

const textSchema = z.string({ error: 'text' });

const titleSchema = textSchema.trim().min(1, { error: 'some text' });

const idSchema = z
  .string({ error: 'text made of lower-case letters, digits and hyphens' })
  .regex(/^[a-z0-9-]+$/)
  .describe('Lower-case letters, digits and hyphens. Progress is saved under it.');

export const paletteEntrySchema = z.strictObject(
  {
    glyph: z
      .string({ error: 'exactly one emoji or character' })
      .trim()
      .refine(isOneGlyph, {
        error: 'exactly one emoji or character',
      })
      .describe('One emoji or character.'),
    faces: z
      .enum(['left', 'right'], { error: "'left' or 'right'" })
      .optional()
      .describe('The way the artwork looks. It is mirrored when it goes the other way.'),
    floor: z
      .boolean({ error: 'true or false' })
      .optional()
      .describe('Draws it as ground, under everything else.'),
    color: z
      .string({ error: "a colour such as '#7bc96f'" })
      .regex(/^#([\da-fA-F]{3}){1,2}$/)
      .optional()
      .describe('The colour of the word tile, as #rgb or #rrggbb.'),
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
    chapter: textSchema.optional().describe('The heading that the proof is listed under.'),
    intro: textSchema.optional().describe('Text shown with the proof.'),
    hints: z
      .array(textSchema, { error: 'a list of texts' })
      .optional()
      .describe('From the gentlest to the plainest.'),
    board: z
      .union([z.string(), z.array(z.string())], {
        error: 'one string, or a list of rows that are strings',
      })
      .describe('Rows of cells parted by white space: ROCK is a word, rock an object, and a dot is empty.'),
    solution: z
      .string({ error: "moves written as text, such as 'R4 U'" })
      .optional()
      .describe('Moves that win on the last one: U, D, L, R, and W to wait. A number repeats a move.'),
    needs: z.unknown().optional(),
  },
  { error: 'an object with an id, a title and a board' },
);

/** Palette entries and proofs are checked one by one, so that a bad one hides nothing in the others. */
export const packSchema = z.strictObject(
  {
    $schema: textSchema.optional().describe('Where an editor finds this schema. The game ignores it.'),
    format: z.literal(1, { error: '1 for this version of MIAU' }).optional(),
    id: idSchema,
    title: titleSchema,
    author: textSchema.optional(),
    description: textSchema.optional(),
    ending: textSchema
      .optional()
      .describe('Text shown when the last proof is won, or a proof is won by END.'),
    palette: z.record(z.string(), z.unknown(), { error: 'an object whose keys are nouns' }).optional(),
    proofs: z.array(z.unknown(), { error: 'a list of at least one proof' }).min(1),
  },
  { error: 'an object with an id, a title and proofs' },
);

/** The whole of what an author writes. Loading checks it piece by piece, with the schemas above. */
export const packDefinitionSchema = packSchema.extend({
  palette: z
    .record(z.string(), z.union([paletteEntrySchema.shape.glyph, paletteEntrySchema]))
    .optional()
    .describe('Your own nouns, laid over the built-in ones.'),
  proofs: z
    .array(
      proofSchema.extend({
        needs: z
          .union([needSchema, z.array(needSchema)])
          .optional()
          .describe('The rules that every win must make or break.'),
      }),
    )
    .min(1)
    .max(MAX_ENTRIES)
    .describe('The levels, in playing order.'),
});

/** What a pack's file exports. */
export type PackDefinition = z.input<typeof packDefinitionSchema>;
export type ProofDefinition = PackDefinition['proofs'][number];

export const lossesSchema = z.array(
  z.object({ path: z.array(z.union([z.string(), z.number()])), what: z.string().max(40) }),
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
