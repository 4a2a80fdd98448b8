/**
 * Every problem that a pack can have: its code, its message, and by its group how grave it is.
 * Programs rely on the codes, so one is never renamed or given another meaning.
 */
import type { Cell, Gate, Need } from '../engine/index.ts';
import { MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES } from '../sandbox/limits.ts';
import { andList, count, figure, megabytes, orList, plural, quote } from '../text/index.ts';
import { gateNeeds } from './world/gates.ts';
import { formatPath, isRecord, type Path } from './fault.ts';
import {
  MAX_BOARD_PIECES,
  MAX_BOARD_SIDE,
  MAX_IMAGE_BYTES,
  MAX_IMAGE_SIDE,
  MAX_PACK_IMAGE_BYTES,
  MAX_PACK_IMAGE_PIXELS,
  MAX_DEFINITIONS_LENGTH,
  MAX_ENTRIES,
  MAX_NOUN_LENGTH,
  MAX_OWN_WORDS,
  MAX_PACK_BYTES,
  MAX_PACK_MOVES,
  MAX_PROBLEMS,
} from './limits.ts';

/** The facts of one message. Text is the usual kind, so its names need only be listed. */
type Texts<Name extends string> = Readonly<Record<Name, string>>;
/** `meant` is a known name that is close to the written one. */
type Misspelling = Texts<'text'> & { readonly meant?: string };
type At = { readonly path: Path };
/** A proof is named by its id or, when that is at fault, by its path. */
type OfProof = { readonly proof: string | Path };
type OfSolution = OfProof & { readonly move: number; readonly moves: number };

/** A need as an author types it, such as `break WALL IS STOP`. */
export function describeNeed(need: Need): string {
  return 'make' in need ? `make ${need.make}` : `break ${need.break}`;
}

function describeValue(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : 'this list';
  return isRecord(value) ? 'an object' : JSON.stringify(value);
}

function describeName(name: string | Path): string {
  return typeof name === 'string' ? quote(name) : formatPath(name);
}

function unknownWord({ text, meant }: Misspelling): string {
  return meant ? `unknown word ${quote(text)}: did you mean ${meant}?` : `unknown word ${quote(text)}`;
}

function someOf(names: readonly string[]): string {
  return andList(names.length > 6 ? [...names.slice(0, 5), `${figure(names.length - 5)} more`] : names);
}

const IMAGE_FAULTS = {
  'not-base64': 'is not written in base64: copy all of it again',
  'not-png': 'is not a PNG, whatever it is called: save it as one',
  'cut-off': 'is cut off before its end: part of it was lost on the way',
  corrupt: 'is a damaged PNG: save it again from a paint program',
};

const NAME_ADVICE = `use up to ${MAX_NOUN_LENGTH} letters, digits, - or _, and start with a letter that has a capital`;

const FATAL = {
  // The file
  'file-unreadable': ({ cause }: Texts<'cause'>) => cause,
  'file-too-large': () => `the file is larger than ${megabytes(MAX_PACK_BYTES)}`,
  'file-not-utf8': () => 'the file is not UTF-8: save it in that encoding',
  'file-empty': () => 'the file is empty',
  'pack-id-taken': ({ id }: Texts<'id'>) => `an earlier file already has the pack id ${quote(id)}`,

  // What people take for a pack
  'rich-text': () => 'this is rich text: save the pack as plain text',
  'web-page': () => "this is a web page: use the pack's own .cjs or .json file",
  markdown: () => 'this is Markdown: take out the lines of ``` around the pack',
  typescript: () => 'a pack is JavaScript, not TypeScript: take out the types, and name the file .cjs',
  'json-misnamed': () => 'this is JSON, which is read only from a file whose name ends in .json: rename it',
  'script-misnamed': () => 'this is JavaScript, not JSON: give the file a name that ends in .cjs',
  'bare-object': () => 'write module.exports = in front of the pack',
  'bare-proof': () =>
    'this is one proof, not a pack: put it in the list of proofs of a pack, which has an id and a title too',
  'bare-proofs': () =>
    'this is a bare list of proofs: write it as the proofs of a pack, which has an id and a title too',
  'curly-quote': ({ mark }: Texts<'mark'>) => `${mark} is a curly quotation mark: write a straight one`,

  // JSON
  'json-invalid': () => 'this is not valid JSON',
  'json-unquoted': () => 'this is not valid JSON: text must be in double quotes',
  'json-comment': () => 'this is not valid JSON: comments are allowed only in a .cjs pack',
  'json-no-name': () => 'this is not valid JSON: a name in double quotes is missing, or a comma is spare',
  'json-no-value': () => 'this is not valid JSON: a value is missing, or a comma is spare',
  'json-no-colon': () => 'this is not valid JSON: a colon is missing',
  'json-no-comma': () => 'this is not valid JSON: a comma is missing',
  'json-open-object': () => 'this is not valid JSON: a closing } is missing',
  'json-open-list': () => 'this is not valid JSON: a closing ] is missing',
  'json-open-string': () => 'this is not valid JSON: a string has no closing quote on its line',
  'json-trailing-text': () => 'this is not valid JSON: something follows the end of the pack',
  'json-control-character': () => 'this is not valid JSON: a control character in a string must be escaped',
  'json-backslash': () => 'this is not valid JSON: a backslash in a string must be doubled',

  // CommonJS
  'script-syntax': ({ cause }: Texts<'cause'>) => `syntax error: ${cause}`,
  'script-no-comma': () => 'syntax error: a comma is missing here',
  'script-cut-off': () => 'syntax error: the file ends too early',
  'script-export': () => 'a pack is CommonJS: write module.exports = { … } instead of export',
  'script-import': () => 'a pack cannot use import: write everything that it needs in this one file',
  'script-require': () => 'a pack cannot use require: write everything that it needs in this one file',
  'script-threw': ({ name, message }: Texts<'name' | 'message'>) =>
    name === 'Error' ? message || 'the pack threw an error' : `${name}: ${message}`,
  'script-time': () => 'the pack ran for too long: look for a loop that never ends',
  'script-memory': () => `the pack used more than ${megabytes(MAX_MEMORY_BYTES)} of memory`,
  'script-stack': () => 'the pack nests too deeply: look for a function that calls itself without end',
  'script-output': () => `the pack exports more than ${megabytes(MAX_OUTPUT_BYTES)} of data`,
  'script-no-exports': () => 'the file exports no pack: write module.exports = { id, title, proofs }',

  // Fields
  'unknown-field': ({ text, meant, fields }: Misspelling & { readonly fields: readonly string[] }) =>
    meant
      ? `unknown field ${quote(text)}: did you mean ${meant}?`
      : `unknown field ${quote(text)}: the fields here are ${andList(fields)}`,
  'missing-field': ({ path, field }: At & Texts<'field'>) => `${formatPath(path)} has no ${field}`,
  'wrong-value': ({ path, expected, found }: At & Texts<'expected'> & { readonly found: unknown }) =>
    `${formatPath(path)} must be ${expected}, not ${describeValue(found)}`,
  'too-many-entries': ({ path, entries }: At & { readonly entries: number }) =>
    `${formatPath(path)} has ${figure(entries)} entries, and may have at most ${figure(MAX_ENTRIES)}`,
  'proof-id-taken': ({ id }: Texts<'id'>) => `an earlier proof or map already has the id ${quote(id)}`,

  // The palette
  'noun-reserved': ({ noun }: Texts<'noun'>) =>
    `${noun} is a word of the language, so it cannot be a noun of the palette`,
  'noun-malformed': ({ text }: Texts<'text'>) => `${quote(text)} cannot be a noun: ${NAME_ADVICE}`,
  'noun-repeated': ({ noun }: Texts<'noun'>) => `${noun} is in the palette twice`,
  'glyph-and-image': ({ noun }: Texts<'noun'>) => `${noun} has both a glyph and an image: keep one`,
  'faces-and-points': ({ noun }: Texts<'noun'>) =>
    `${noun} has both faces and points: keep faces to mirror it, or points to rotate it`,
  'image-damaged': ({ noun, fault }: Texts<'noun'> & { readonly fault: keyof typeof IMAGE_FAULTS }) =>
    `the image of ${noun} ${IMAGE_FAULTS[fault]}`,
  'image-too-heavy': ({ noun, bytes }: Texts<'noun'> & { readonly bytes: number }) =>
    `the image of ${noun} takes ${figure(Math.ceil(bytes / 1024))} KB, and may take at most ${MAX_IMAGE_BYTES / 1024} KB`,
  'image-too-large': ({
    noun,
    width,
    height,
  }: Texts<'noun'> & Readonly<Record<'width' | 'height', number>>) =>
    `the image of ${noun} is ${width} by ${height} pixels, and may be at most ${MAX_IMAGE_SIDE} by ${MAX_IMAGE_SIDE}`,
  'too-many-images': ({ noun }: Texts<'noun'>) =>
    `the image of ${noun} is one too many: a pack's images may have ${megabytes(MAX_PACK_IMAGE_BYTES)} and ${count(MAX_PACK_IMAGE_PIXELS, 'pixel')} in all`,
  'label-unknown-word': ({ text, meant }: Misspelling) =>
    meant
      ? unknownWord({ text, meant })
      : `${unknownWord({ text })}: in labels the word comes first, as in { IS: 'IST' }`,

  // A pack's own words
  'word-reserved': ({ word }: Texts<'word'>) =>
    `${word} is a word of the language already: choose another name`,
  'word-is-noun': ({ word, noun }: Texts<'word' | 'noun'>) =>
    word === noun
      ? `${word} is a noun of the palette, so it cannot be one of the pack's words too`
      : `${word} is the glyph of ${noun}, so it cannot be one of the pack's words too`,
  'word-malformed': ({ text }: Texts<'text'>) => `${quote(text)} cannot be a word: ${NAME_ADVICE}`,
  'word-repeated': ({ word }: Texts<'word'>) => `the pack has two words called ${word}`,
  'too-many-words': () => `a pack may have at most ${count(MAX_OWN_WORDS, 'word')} of its own`,
  'definitions-too-long': () =>
    `the meanings and rules of the pack's words have more than ${count(MAX_DEFINITIONS_LENGTH, 'character')} in all`,
  'definition-unknown-word': unknownWord,
  'definition-too-long': ({ text }: Texts<'text'>) =>
    `${quote(text)} has more than ${count(MAX_BOARD_SIDE, 'word')}`,
  'definition-no-sentence': ({ text }: Texts<'text'>) =>
    `${quote(text)} is not one whole sentence, such as THIS IS PUSH`,
  'definition-not-about-this': ({ text, word }: Texts<'text' | 'word'>) =>
    `the subject of ${quote(text)} must be THIS, which stands for whatever IS ${word}`,
  'definition-cycle': ({ words }: { readonly words: readonly string[] }) =>
    `${words[0]} is defined by itself: ${words.join(' uses ')}`,
  'definition-too-large': ({ word, most }: Texts<'word'> & { readonly most: number }) =>
    `${word} stands for more than ${count(most, 'rule')}, counting those of the words that it uses`,

  // Boards
  'board-empty': () => 'the board has no cells',
  'board-too-large': ({ width, height }: { readonly width: number; readonly height: number }) =>
    `the board is ${width} by ${height}, and may be at most ${MAX_BOARD_SIDE} by ${MAX_BOARD_SIDE}`,
  'board-too-full': () => `the board has more than ${count(MAX_BOARD_PIECES, 'piece')}`,
  'board-ragged': ({ row, cells, usual }: Readonly<Record<'row' | 'cells' | 'usual', number>>) =>
    `row ${row + 1} has ${count(cells, 'cell')}, the others ${usual}`,
  'board-comment': () => 'a board cannot hold a comment: move it outside the quotes',
  'board-hash': () => '# starts no comment in a board, and is no wall: write wall for a wall',
  'board-commas': () => 'cells are parted by spaces, not by commas',
  'board-semicolons': () => 'cells are parted by spaces and rows by line breaks, not by semicolons',
  'board-bars': () => 'cells are parted by spaces, not by bars',
  'board-joined-dots': () => 'cells are parted by spaces: write . . for two empty ones',
  'missing-piece': () => 'a piece is missing: write a stack as tile+rock, a heading as rock:up',
  'bad-letters': ({ text }: Texts<'text'>) =>
    `${quote(text)} is not a letter tile: write up to ${MAX_NOUN_LENGTH} characters between one pair of brackets, as in [A] or [AB]`,
  'bad-heading': ({ text }: Texts<'text'>) => `${quote(text)} is not a heading: use up, down, left or right`,
  'bad-icon-mark': ({ text }: Texts<'text'>) =>
    `${quote(text)} cannot follow an icon: use a heading, open, closed, hidden, label= with up to four characters, or picture= with a noun`,
  'bad-path-mark': ({ text }: Texts<'text'>) =>
    `${quote(text)} cannot follow a path: use a heading, open, or one gate such as wins=5, here=3, maps=2 or bonuses=1`,
  'path-and-icon': () => 'a piece is a path or an icon, not both: stack the two with +',
  'icon-leads-nowhere': ({ text, meant }: Misspelling) =>
    meant === undefined
      ? `this icon leads nowhere, since no proof or map has the id ${quote(text)}`
      : `this icon leads nowhere, since no proof or map has the id ${quote(text)}: did you mean ${meant}?`,
  'place-unknown': ({ text, meant, builtIn }: Misspelling & { readonly builtIn: readonly string[] }) =>
    meant === undefined
      ? `unknown place ${quote(text)}: use ${orList(builtIn)}, or add it to places`
      : `unknown place ${quote(text)}: did you mean ${meant}?`,
  'place-misnamed': ({ text }: Texts<'text'>) =>
    `${quote(text)} cannot name a place: use letters, digits and hyphens, and each name once`,
  'parent-unknown': ({ id }: Texts<'id'>) => `no other map has the id ${quote(id)}`,
  'word-as-object': ({ word }: Texts<'word'>) => `${word} is a word and has no object: write it in capitals`,
  'mixed-case': ({ text }: Texts<'text'>) =>
    `${quote(text)} mixes cases: write ${text.toUpperCase()} for the word or ${text.toLowerCase()} for the object`,
  'shared-glyph': ({ glyph, objects }: Texts<'glyph'> & { readonly objects: readonly string[] }) =>
    `${glyph} is the glyph of more than one noun: write ${orList(objects)}`,
  'unknown-glyph': ({ text }: Texts<'text'>) => `no noun in the palette has the glyph ${quote(text)}`,
  'unknown-object': ({ text, meant }: Misspelling) =>
    meant
      ? `unknown object ${quote(text)}: did you mean ${meant}?`
      : `unknown object ${quote(text)}: a new noun needs an entry in the palette`,
  'unknown-word': ({ text, meant }: Misspelling) =>
    meant
      ? `unknown word ${quote(text)}: did you mean ${meant}?`
      : `unknown word ${quote(text)}: a new noun needs an entry in the palette, and a new property one in words`,

  // Solutions and needs
  'bad-moves': ({ cause }: Texts<'cause'>) => `in the moves, ${cause}`,
  'too-many-moves': () => `the solutions have more than ${count(MAX_PACK_MOVES, 'move')} in all`,
  'need-not-single': () => 'a need has exactly one of make and break: put several needs in a list',
  'need-unknown-word': unknownWord,
  'need-too-long': ({ text }: Texts<'text'>) => `${quote(text)} is too long for any board`,
  'need-no-rule': ({ text }: Texts<'text'>) => `${quote(text)} is not a rule, such as WALL IS STOP`,
  'need-several-rules': ({ text, rules }: Texts<'text'> & { readonly rules: readonly string[] }) =>
    `${quote(text)} is ${count(rules.length, 'rule')}: name one, such as ${rules[0]}`,
  'need-spare-words': ({ text, rule }: Texts<'text' | 'rule'>) =>
    `${quote(text)} has more words than its rule, ${rule}`,
  'need-repeated': ({ need }: { readonly need: Need }) => `the need to ${describeNeed(need)} is listed twice`,

  // Keke level sets
  'keke-bare-level': () => 'this is one Keke level, not a set: write it inside { "levels": [ … ] }',
  'keke-bare-levels': () => 'this is a bare list of Keke levels: write it as { "levels": [ … ] }',
  'keke-in-script': () =>
    'this is a Keke level set, which is read only as JSON, from a file whose name ends in .json',
  'keke-no-border': () => 'a Keke level needs a border of _ all round it',
  'keke-unknown-character': ({ text }: Texts<'text'>) =>
    `${quote(text)} stands for nothing inside a Keke level`,
  'keke-bad-id': () => 'an id needs a letter from a to z or a digit',

  // Baba Is You's level packs
  'baba-bad-zip': ({ cause }: Texts<'cause'>) => `this zip cannot be read: ${cause}`,
  'baba-no-levels': () => 'this holds no level of Baba Is You, which is a .l file with its .ld file',
  'baba-no-grid': ({ missing }: Texts<'missing'>) =>
    `${quote(missing)} is missing: a level is a .l file with its .ld file`,
  'baba-several-packs': ({ folders }: Readonly<Record<'folders', readonly string[]>>) =>
    `this holds ${count(folders.length, 'level pack')}: choose one folder, such as ${quote(folders[0])}`,
  'baba-too-large': ({ most }: Texts<'most'>) => `the level pack has more than ${most}`,
  'baba-all-skipped': () => 'no level could be imported',
};

const SLIPS = {
  'written-twice': ({ name, line }: { readonly name: string | Path; readonly line: number }) =>
    `${describeName(name)} is written twice, so the one on line ${line} would be lost`,
  'round-brackets': () => 'round brackets keep only the last of their values: write a list in [ ]',
  'lost-function': ({ path }: At) =>
    `${formatPath(path)} is a function, and a pack holds only data: call it, or leave it out`,
  'lost-export': ({ path }: At) =>
    `${formatPath(path)} is set on exports, which module.exports replaces: move it there`,
  'lost-inherited': ({ path }: At) =>
    `${formatPath(path)} is inherited, and would be lost: copy it in, as in { ...base }`,
  'lost-entry': ({ path }: At) =>
    `${formatPath(path)} is a named entry of a list, and would be lost: add it with push`,
  'lost-value': ({ path, value }: At & Texts<'value'>) =>
    `${formatPath(path)} is ${value}, which a pack cannot hold: use text, a list or a plain object`,
  'lost-type': ({ path, type }: At & Texts<'type'>) =>
    `${formatPath(path)} is of the type ${type}, which a pack cannot hold: use text, a list or a plain object`,
  'ambiguous-moves': ({ cause }: Texts<'cause'>) => `in the moves, ${cause}`,
};

const ERRORS = {
  'solution-wins-early': ({ proof, move, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} wins early, on move ${move} of ${moves}`,
  'solution-destroys': ({ proof, move, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} destroys the level, on move ${move} of ${moves}`,
  'solution-transforms': ({ proof, move, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} turns the level into something else, on move ${move} of ${moves}`,
  'solution-loops': ({ proof, move, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} ends in an infinite loop, on move ${move} of ${moves}`,
  'solution-too-complex': ({ proof, move, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} makes the level too complex, on move ${move} of ${moves}`,
  'solution-loses': ({ proof, move, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} loses, on move ${move} of ${moves}: nothing is YOU from then on`,
  'solution-falls-short': ({ proof, moves }: OfSolution) =>
    `the solution of ${describeName(proof)} does not win after its ${count(moves, 'move')}`,
  'solution-misses-need': ({ proof, need }: OfProof & { readonly need: Need }) =>
    `the solution of ${describeName(proof)} misses the need to ${describeNeed(need)}`,
  'discovery-fails': ({ proof }: OfProof) =>
    `the last move of this discovery of ${describeName(proof)} changes no level, collects no bonus and enters no icon`,
  'discovery-unchanged': ({ id }: Texts<'id'>) => `no stored discovery of ${quote(id)} changes that level`,
  'more-errors': () => `checking stopped after ${MAX_PROBLEMS} problems`,
};

const WARNINGS = {
  'nothing-is-you': ({ proof }: OfProof) =>
    `nothing is YOU at the start of ${describeName(proof)}: it needs a rule such as MIAU IS YOU, and an object of that noun`,
  'never-reached': ({ id }: Texts<'id'>) => `no play can reach ${quote(id)}: no icon of it ever opens`,
  'gate-never-opens': ({ most, ...gate }: Gate & { readonly most: number }) =>
    `this gate never opens: it needs ${gateNeeds(gate)}, and play can reach only ${figure(most)}`,
  'faces-backwards': ({ noun, glyph, looks }: Texts<'noun' | 'glyph' | 'looks'>) =>
    `${noun} will walk backwards: the game's ${glyph} looks ${looks}, so write faces: '${looks}'`,
  'faces-missing': ({ noun, glyph }: Texts<'noun'> & { readonly glyph?: string }) =>
    glyph
      ? `${noun} will not mirror with this glyph: write { glyph: '${glyph}', faces: 'left' }, or 'right' if it looks that way`
      : `${noun} will not mirror with this image: add faces: 'left', or 'right' if it looks that way`,
  'label-repeated': ({ word, used }: Texts<'word' | 'used'>) =>
    `${word} has the label ${quote(used)} already, so this one is not used`,
  'keke-solution-fails': ({ cause }: Texts<'cause'>) =>
    `${cause}; Keke's rules differ from MIAU's, so it may win only there`,
  'sign-off-board': ({ x, y }: Cell) => `the board has no cell at ${x},${y}, so this sign is never shown`,
  'spells-unknown-noun': ({ text }: Texts<'text'>) =>
    `the palette has no noun ${quote(text)}, so letters will not spell it`,
  'baba-mods': () => 'the pack uses Lua mods, which are never run: any of its levels may play differently',
  'baba-skipped': ({ reason }: Texts<'reason'>) => `this level is skipped: ${reason}`,
  'baba-left-out': ({ what, reason }: Texts<'what' | 'reason'>) => `${what} is left out: ${reason}`,
  'baba-assumed': ({ found, taken }: Texts<'found' | 'taken'>) => `${found}, so ${taken}`,
  'baba-leads-nowhere': ({ text, isSkipped }: Texts<'text'> & { readonly isSkipped: boolean }) =>
    isSkipped
      ? `an icon leads nowhere, since the level ${quote(text)} is skipped`
      : `an icon leads nowhere, since the pack has no level ${quote(text)}`,
  'baba-unreached': ({ ids }: Readonly<Record<'ids', readonly string[]>>) =>
    `no icon ever opens ${someOf(ids)}, so the list offers ${plural(ids.length, 'it', 'them')} from the start`,
  'not-replayed': () =>
    'there was no time to replay this proof and those after it: miau check replays them all',
  'not-checked': () => 'the source could not be checked: check your connection and try again',
  'more-warnings': () => `checking stopped after ${MAX_PROBLEMS} problems`,
};

const MESSAGES = { ...FATAL, ...SLIPS, ...ERRORS, ...WARNINGS };

export type ProblemCode = keyof typeof MESSAGES;
/** The arguments of `complaint` after this code: its facts, or none. */
export type FactsOf<Code extends ProblemCode> = Parameters<(typeof MESSAGES)[Code]>;
/** The codes whose message needs no facts. */
export type PlainCode = { [Code in ProblemCode]: FactsOf<Code> extends [] ? Code : never }[ProblemCode];

/**
 * - `fatal`: there is no pack to play.
 * - `slip`: there is a whole pack, though maybe not the one that was meant.
 * - `error`, `warning`: the pack can be played.
 */
export type Gravity = 'fatal' | 'slip' | 'error' | 'warning';

export function gravityOf(code: ProblemCode): Gravity {
  if (code in FATAL) return 'fatal';
  if (code in SLIPS) return 'slip';
  return code in ERRORS ? 'error' : 'warning';
}

/** What is wrong, before it is given a place. */
export interface Complaint {
  readonly code: ProblemCode;
  readonly message: string;
  /** Whether the message says which value of the pack it means. */
  readonly namesPath: boolean;
}

export function complaint<Code extends ProblemCode>(code: Code, ...[facts]: FactsOf<Code>): Complaint {
  // TypeScript cannot see that one code picks both the function and its facts.
  const write = MESSAGES[code] as (given: typeof facts) => string;
  return { code, message: write(facts), namesPath: facts !== undefined && 'path' in facts };
}

/** The message with the path of its value, for one that has no place in the text, as when code computed it. */
export function withPath(
  message: string,
  path: Path,
  cell?: { readonly x: number; readonly y: number },
): string {
  return cell
    ? `${message} (in ${formatPath(path)}, row ${cell.y + 1}, cell ${cell.x + 1})`
    : `${message} (in ${formatPath(path)})`;
}
