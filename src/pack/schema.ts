// The full zod tries `new Function` as it builds a schema, which breaches the page's content policy.
import * as z from 'zod/mini';
import { MAX_ENTRIES, MAX_LABEL_LENGTH, MAX_MEANING_LENGTH } from './limits.ts';
import { HORIZONS, KEYS, LIVES, PATTERNS, SCALES, TEMPOS, VOICES } from './places/types.ts';
import { TERRAINS } from './terrain.ts';

// Each `error` says what is expected, for the message of `wrong-value`.

const LONGEST_GLYPH = 32;
const VISIBLE = /^[^\p{M}\p{Default_Ignorable_Code_Point}]/u;

let graphemes: Intl.Segmenter | undefined;

function isOneGlyph(text: string): boolean {
  if (text.length > LONGEST_GLYPH || !VISIBLE.test(text) || /[\p{Cc}\p{Cs}]/u.test(text)) return false;
  // Most glyphs are one code point, which spares making a segmenter.
  if (/^.$/su.test(text)) return true;
  graphemes ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  return [...graphemes.segment(text)].length === 1;
}

/** A field that may be left out, with the help that an editor shows for it. */
function optional<Schema extends z.ZodMiniType>(schema: Schema, help: string): z.ZodMiniOptional<Schema> {
  return z.optional(schema).check(z.describe(help));
}

export const textSchema = z.string({ error: 'text' });

const titleSchema = textSchema.check(z.trim(), z.minLength(1, { error: 'some text' }));

const idSchema = z
  .string({ error: 'text made of lower-case letters, digits and hyphens' })
  .check(
    z.regex(/^[a-z0-9-]+$/),
    z.describe('Lower-case letters, digits and hyphens. Progress is saved under it.'),
  );

const hexSchema = z.string({ error: "a colour such as '#7bc96f'" }).check(z.regex(/^#([\da-fA-F]{3}){1,2}$/));

const colorSchema = optional(hexSchema, 'The colour of the word tile, as #rgb or #rrggbb.');

/** A control character could break a line, or reorder the text around it. */
function lineSchema(longest: number, example: string): z.ZodMiniString<string> {
  const error = `one line of at most ${longest} characters, such as '${example}'`;
  const isLine = (text: string): boolean =>
    /[^\s\p{M}\p{Default_Ignorable_Code_Point}]/u.test(text) &&
    !/[\p{Cc}\p{Cs}\u2028-\u202E\u2066-\u2069]/u.test(text);
  return z
    .string({ error })
    .check(z.trim(), z.normalize(), z.maxLength(longest, { error }), z.refine(isLine, { error }));
}

export const labelSchema = lineSchema(MAX_LABEL_LENGTH, 'IST');

const ownLabelSchema = optional(labelSchema, 'What its tile shows, in any script. Boards keep the key.');

const LANG_ERROR = { error: "a language tag, such as 'de' or 'zh-Hant'" };

function oneOf<const Choices extends readonly string[]>(
  choices: Choices,
  help: string,
): z.ZodMiniOptional<z.ZodMiniEnum<{ [Choice in Choices[number]]: Choice }>> {
  const error = `one of ${choices.map((choice) => `'${choice}'`).join(', ')}`;
  return optional(z.enum(choices, { error }), help);
}

export const placeColorsSchema = z.strictObject(
  {
    ground: optional(hexSchema, 'The board.'),
    sky: optional(hexSchema, 'The backdrop at the top.'),
    haze: optional(hexSchema, 'The backdrop at the horizon.'),
    land: optional(hexSchema, 'The backdrop at the bottom.'),
    glow: optional(hexSchema, 'The light, and the colour of its life.'),
  },
  { error: "an object such as { ground: '#2f5238' }" },
);

const TEMPO_ERROR = { error: `a number from ${TEMPOS.slowest} to ${TEMPOS.fastest}` };

export const musicSchema = z.strictObject(
  {
    key: oneOf(KEYS, 'The note that it rests on.'),
    scale: oneOf(SCALES, 'The notes that it uses.'),
    tempo: optional(
      z.number(TEMPO_ERROR).check(z.gte(TEMPOS.slowest, TEMPO_ERROR), z.lte(TEMPOS.fastest, TEMPO_ERROR)),
      'Beats a minute.',
    ),
    voice: oneOf(VOICES, 'What plays the tune. With none there is no music.'),
  },
  { error: "an object such as { key: 'D', scale: 'dorian' }" },
);

/** Its parts are checked one by one, with the two schemas above. */
export const placeSchema = z.strictObject(
  {
    like: optional(textSchema, 'The built-in place that gives whatever is left out.'),
    dark: z.optional(z.unknown()),
    light: z.optional(z.unknown()),
    pattern: oneOf(PATTERNS, 'The texture of the board.'),
    horizon: oneOf(HORIZONS, 'The shapes behind the board.'),
    life: oneOf(LIVES, 'What drifts by while the player thinks.'),
    music: z.optional(z.unknown()),
  },
  { error: "an object such as { like: 'hill', life: 'snow' }" },
);

const placeNameSchema = optional(textSchema, 'The name of a built-in place, or of one in `places`.');

const glyphSchema = z
  .string({ error: 'exactly one emoji or character' })
  .check(
    z.trim(),
    z.refine(isOneGlyph, { error: 'exactly one emoji or character' }),
    z.describe('One emoji or character.'),
  );

const IMAGE_ERROR = { error: "a PNG as a data URI, which starts with 'data:image/png;base64,'" };

const imageSchema = z
  .string(IMAGE_ERROR)
  .check(
    z.regex(/^\s*data:image\/(png|PNG);base64,/, IMAGE_ERROR),
    z.describe('A PNG as a data URI, in place of a glyph.'),
  );

export const paletteEntrySchema = z.strictObject(
  {
    glyph: z.optional(glyphSchema),
    image: z.optional(imageSchema),
    faces: optional(
      z.enum(['left', 'right'], { error: "'left' or 'right'" }),
      'The way the artwork looks. It is mirrored when it goes the other way.',
    ),
    points: oneOf(
      ['up', 'down', 'left', 'right'],
      "The way the artwork points. It is rotated to its object's heading.",
    ),
    floor: optional(z.boolean({ error: 'true or false' }), 'Draws it as ground, under everything else.'),
    terrain: oneOf(TERRAINS, 'How its objects join up with their neighbours. Some glyphs have one already.'),
    color: colorSchema,
    label: ownLabelSchema,
  },
  { error: "a glyph, or an object such as { glyph: '🦆', faces: 'left' }" },
);

export const ownWordSchema = z.strictObject(
  {
    meaning: titleSchema.check(
      z.maxLength(MAX_MEANING_LENGTH, { error: `at most ${MAX_MEANING_LENGTH} characters` }),
      z.describe('What the word does, for the glossary.'),
    ),
    rules: z
      .array(z.string({ error: "a sentence written as text, such as 'THIS IS PUSH'" }), {
        error: "a list of sentences, such as ['THIS IS PUSH']",
      })
      .check(z.describe('Sentences about THIS, which stands for whatever has the word.')),
    color: colorSchema,
    label: ownLabelSchema,
  },
  { error: "an object such as { meaning: 'Can be pushed.', rules: ['THIS IS PUSH'] }" },
);

const ruleSchema = z.string({ error: "a rule written as text, such as 'WALL IS STOP'" });

export const needSchema = z.strictObject(
  { make: z.optional(ruleSchema), break: z.optional(ruleSchema) },
  { error: "an object such as { make: 'ROCK IS FLAG' } or { break: 'WALL IS STOP' }" },
);

const COORDINATE_ERROR = { error: 'a whole number, counted from 0' };
const coordinateSchema = z.int(COORDINATE_ERROR).check(z.nonnegative(COORDINATE_ERROR));

export const signSchema = z.strictObject(
  { x: coordinateSchema, y: coordinateSchema, text: titleSchema },
  { error: "an object such as { x: 0, y: 2, text: 'Keep out' }" },
);

const MOVES_ERROR = { error: "moves written as text, such as 'R4 U'" };

export const discoverySchema = z.strictObject(
  {
    after: optional(
      z.array(idSchema, { error: 'a list of ids' }),
      'The levels that have been changed first, by discoveries of their own. Every proof then counts as won.',
    ),
    moves: z
      .string(MOVES_ERROR)
      .check(
        z.regex(/[a-zA-Z]/, MOVES_ERROR),
        z.describe('Moves whose last one changes the level, collects a bonus or goes in by an icon.'),
      ),
  },
  { error: "an object such as { moves: 'R4 U' }" },
);

export const proofSchema = z.strictObject(
  {
    id: idSchema,
    title: titleSchema,
    chapter: optional(textSchema, 'The heading that the proof is listed under.'),
    intro: optional(textSchema, 'Text shown with the proof.'),
    outro: optional(textSchema, 'Text shown after a win.'),
    place: placeNameSchema,
    open: optional(z.boolean({ error: 'true or false' }), 'Opens it from the start, with no icon on a map.'),
    parent: optional(textSchema, 'The id of the map that leaving this leads to.'),
    signs: z.optional(z.array(z.unknown(), { error: 'a list of signs' })),
    spells: optional(
      z.array(textSchema, { error: "a list of nouns, such as ['ROCK', 'STONE=ROCK']" }),
      'The only nouns that letter tiles spell here. STONE=ROCK gives one another spelling.',
    ),
    hints: optional(z.array(textSchema, { error: 'a list of texts' }), 'From the gentlest to the plainest.'),
    board: z
      .union([z.string(), z.array(z.string())], { error: 'one string, or a list of rows that are strings' })
      .check(
        z.describe(
          'Rows of cells parted by white space: ROCK is a word, rock an object, and a dot is empty.',
        ),
      ),
    solution: optional(
      z.string(MOVES_ERROR),
      "Moves that win on the last one: U, D, L, R, and W to wait. A number repeats a move, and R' is for YOU2.",
    ),
    needs: z.optional(z.unknown()),
    discoveries: z.optional(z.array(z.unknown(), { error: 'a list of discoveries' })),
  },
  { error: 'an object with an id, a title and a board' },
);

export const mapSchema = z.extend(z.omit(proofSchema, { chapter: true }), {
  clear: optional(
    z.int({ error: 'a whole number of wins' }).check(z.nonnegative({ error: 'a whole number of wins' })),
    'How many wins on this map clear it: 0 for never, and by default one for each proof on it that is not hidden.',
  ),
});

export const PROOFS_EXPECTED = 'a list of at least one proof';

/** Palette entries, words and proofs are checked one by one, so that a bad one hides nothing in the others. */
export const packSchema = z.strictObject(
  {
    $schema: optional(textSchema, 'Where an editor finds this schema. The game ignores it.'),
    format: z.optional(z.literal(1, { error: '1 for this version of MIAU' })),
    id: idSchema,
    title: titleSchema,
    author: z.optional(textSchema),
    version: optional(lineSchema(32, '1.2'), 'Tells one edition of the pack from another.'),
    license: optional(lineSchema(200, 'CC-BY-4.0'), 'What others may do with the pack.'),
    lang: optional(
      z.string(LANG_ERROR).check(z.trim(), z.regex(/^[a-zA-Z]{2,3}(-[a-zA-Z\d]{1,8}){0,6}$/, LANG_ERROR)),
      'The language of the labels and the texts.',
    ),
    labels: z.optional(z.record(z.string(), z.unknown(), { error: "an object such as { IS: 'IST' }" })),
    description: z.optional(textSchema),
    ending: optional(textSchema, 'Text shown when the last proof is won, or a proof is won by END.'),
    secondEnding: optional(textSchema, 'Text shown in its place when a proof is won by ALL IS DONE.'),
    palette: z.optional(z.record(z.string(), z.unknown(), { error: 'an object whose keys are nouns' })),
    words: z.optional(z.record(z.string(), z.unknown(), { error: 'an object whose keys are words' })),
    place: placeNameSchema,
    places: z.optional(
      z.record(z.string(), z.unknown(), { error: 'an object whose keys are names of places' }),
    ),
    maps: z.optional(z.array(z.unknown(), { error: 'a list of maps' })),
    proofs: z.array(z.unknown(), { error: PROOFS_EXPECTED }),
  },
  { error: 'an object with an id, a title and proofs' },
);

const boardParts = {
  needs: optional(z.union([needSchema, z.array(needSchema)]), 'The rules that every win must make or break.'),
  discoveries: optional(z.array(discoverySchema), 'Stored moves that find something other than a win.'),
  signs: optional(z.array(signSchema), 'Texts on cells, each shown while the player is on it or beside it.'),
};

/** The whole of what an author writes. Loading checks it piece by piece, with the schemas above. */
const packDefinitionSchema = z.extend(packSchema, {
  palette: optional(
    z.record(
      z.string(),
      z.union([
        glyphSchema,
        z.extend(z.omit(paletteEntrySchema, { image: true }), { glyph: glyphSchema }),
        z.extend(z.omit(paletteEntrySchema, { glyph: true }), { image: imageSchema }),
      ]),
    ),
    'Your own nouns, laid over the built-in ones.',
  ),
  labels: optional(z.record(z.string(), labelSchema), 'What the tiles of any words show, in any script.'),
  words: optional(z.record(z.string(), ownWordSchema), 'Your own properties, each defined by sentences.'),
  places: optional(
    z.record(
      z.string(),
      z.extend(placeSchema, {
        dark: optional(placeColorsSchema, 'Its colours in the dark theme.'),
        light: optional(placeColorsSchema, 'Its colours in the light theme.'),
        music: z.optional(musicSchema),
      }),
    ),
    'Your own places, each a look and a sound.',
  ),
  maps: optional(
    z.array(z.extend(mapSchema, boardParts)).check(z.maxLength(MAX_ENTRIES)),
    'Boards that lead to proofs and to other maps. Play starts on the first.',
  ),
  proofs: z
    .array(z.extend(proofSchema, boardParts))
    .check(z.maxLength(MAX_ENTRIES), z.describe('The levels, in playing order.')),
});

/** What a pack's file exports. */
export type PackDefinition = z.input<typeof packDefinitionSchema>;
export type ProofDefinition = PackDefinition['proofs'][number];
export type MapDefinition = NonNullable<PackDefinition['maps']>[number];

/** What pack.schema.json holds. Draft 7 is the one that editors support best. */
export function packJsonSchema(): object {
  const titled = packDefinitionSchema.check(z.meta({ title: 'MIAU pack' }));
  return z.toJSONSchema(titled, { target: 'draft-7', io: 'input' });
}
