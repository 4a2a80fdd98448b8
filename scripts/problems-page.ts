import { format } from 'oxfmt';
import style from '../.oxfmtrc.json' with { type: 'json' };
import { complaint, gravityOf, type FactsOf, type Gravity, type ProblemCode } from '../src/pack/messages.ts';
import { MovesError } from '../src/pack/moves.ts';

export const PROBLEMS_PAGE = new URL('../docs/problems.md', import.meta.url);

const OPENING = `<!-- Written by \`npm run docs\` from src/pack/messages.ts. Change a message there. -->

# Problems

Each [problem](packs.md#problems) of a pack has a \`code\`, in \`--json\` output and in the [library](library.md).
A code keeps its meaning, so a program should look at it and never at the message, which may be reworded.
New codes may be added.`;

const HEADINGS: Record<Gravity, string> = {
  fatal: 'Errors that keep a pack from being played',
  slip: 'Errors with which only a draft, or a pack that was added earlier, can be played',
  error: 'Errors with which a pack can be played',
  warning: 'Warnings',
};

const path = ['proofs', 0, 'intro'];
const solution = { proof: 'lunch', move: 4, moves: 5 };
const need = { break: 'WALL IS STOP' };

/** The facts of an example for each code. */
const EXAMPLES: { [Code in ProblemCode]: FactsOf<Code> } = {
  'file-unreadable': [{ cause: 'cannot read pond.cjs: there is no such file' }],
  'file-too-large': [],
  'file-not-utf8': [],
  'file-empty': [],
  'pack-id-taken': [{ id: 'pond' }],
  'rich-text': [],
  'web-page': [],
  markdown: [],
  typescript: [],
  'json-misnamed': [],
  'script-misnamed': [],
  'bare-object': [],
  'bare-proof': [],
  'bare-proofs': [],
  'curly-quote': [{ mark: '‘' }],
  'json-invalid': [],
  'json-unquoted': [],
  'json-comment': [],
  'json-no-name': [],
  'json-no-value': [],
  'json-no-colon': [],
  'json-no-comma': [],
  'json-open-object': [],
  'json-open-list': [],
  'json-open-string': [],
  'json-trailing-text': [],
  'json-control-character': [],
  'json-backslash': [],
  'script-syntax': [{ cause: 'Unexpected token' }],
  'script-no-comma': [],
  'script-cut-off': [],
  'script-export': [],
  'script-import': [],
  'script-require': [],
  'script-threw': [{ name: 'ReferenceError', message: 'rows is not defined' }],
  'script-time': [],
  'script-memory': [],
  'script-stack': [],
  'script-output': [],
  'script-no-exports': [],
  'unknown-field': [{ text: 'titel', meant: 'title', fields: [] }],
  'missing-field': [{ path: ['proofs', 0], field: 'board' }],
  'wrong-value': [{ path, expected: 'text', found: 2 }],
  'too-many-entries': [{ path: ['proofs'], entries: 9999 }],
  'proof-id-taken': [{ id: 'lunch' }],
  'noun-reserved': [{ noun: 'WIN' }],
  'noun-malformed': [{ text: '1UP' }],
  'noun-repeated': [{ noun: 'DUCK' }],
  'glyph-and-image': [{ noun: 'HERON' }],
  'faces-and-points': [{ noun: 'BELT' }],
  'image-damaged': [{ noun: 'HERON', fault: 'cut-off' }],
  'image-too-heavy': [{ noun: 'HERON', bytes: 400_000 }],
  'image-too-large': [{ noun: 'HERON', width: 1024, height: 768 }],
  'too-many-images': [{ noun: 'HERON' }],
  'label-unknown-word': [{ text: 'PUHS', meant: 'PUSH' }],
  'word-reserved': [{ word: 'PUSH' }],
  'word-is-noun': [{ word: 'ROCK', noun: 'ROCK' }],
  'word-malformed': [{ text: 'VERY WAXY' }],
  'word-repeated': [{ word: 'WAXY' }],
  'too-many-words': [],
  'definitions-too-long': [],
  'definition-unknown-word': [{ text: 'THSI', meant: 'THIS' }],
  'definition-too-long': [{ text: `THIS IS ${'NOT '.repeat(200)}` }],
  'definition-no-sentence': [{ text: 'THIS IS PUSH STOP' }],
  'definition-not-about-this': [{ text: 'ROCK IS PUSH', word: 'WAXY' }],
  'definition-cycle': [{ words: ['WAXY', 'SOFT', 'WAXY'] }],
  'definition-too-large': [{ word: 'WAXY', most: 200 }],
  'board-empty': [],
  'board-too-large': [{ width: 200, height: 10 }],
  'board-too-full': [],
  'board-ragged': [{ row: 2, cells: 4, usual: 5 }],
  'board-comment': [],
  'board-hash': [],
  'board-commas': [],
  'board-semicolons': [],
  'board-bars': [],
  'board-joined-dots': [],
  'missing-piece': [],
  'bad-letters': [{ text: '[ABC]' }],
  'bad-heading': [{ text: 'north' }],
  'bad-icon-mark': [{ text: 'locked' }],
  'bad-path-mark': [{ text: 'stars=3' }],
  'path-and-icon': [],
  'icon-leads-nowhere': [{ text: 'lnch', meant: 'lunch' }],
  'place-unknown': [{ text: 'gardn', meant: 'garden', builtIn: [] }],
  'place-misnamed': [{ text: 'the moor' }],
  'parent-unknown': [{ id: 'moor' }],
  'word-as-object': [{ word: 'IS' }],
  'mixed-case': [{ text: 'Rock' }],
  'shared-glyph': [{ glyph: '🐈', objects: ['miau', 'cat'] }],
  'unknown-glyph': [{ text: '🦖' }],
  'unknown-object': [{ text: 'rok', meant: 'rock' }],
  'unknown-word': [{ text: 'ZEBRA' }],
  'bad-moves': [{ cause: new MovesError('zero-repeats', 0).message }],
  'too-many-moves': [],
  'need-not-single': [],
  'need-unknown-word': [{ text: 'PUHS', meant: 'PUSH' }],
  'need-too-long': [{ text: 'NOT '.repeat(200) }],
  'need-no-rule': [{ text: 'WALL IS' }],
  'need-several-rules': [{ text: 'ROCK AND BOX IS PUSH', rules: ['ROCK IS PUSH', 'BOX IS PUSH'] }],
  'need-spare-words': [{ text: 'WALL IS STOP AND', rule: 'WALL IS STOP' }],
  'need-repeated': [{ need }],
  'keke-bare-level': [],
  'keke-bare-levels': [],
  'keke-in-script': [],
  'keke-no-border': [],
  'keke-unknown-character': [{ text: '?' }],
  'keke-bad-id': [],
  'written-twice': [{ name: 'title', line: 3 }],
  'round-brackets': [],
  'lost-function': [{ path }],
  'lost-export': [{ path: ['author'] }],
  'lost-inherited': [{ path }],
  'lost-entry': [{ path: ['proofs', 'extra'] }],
  'lost-value': [{ path, value: 'NaN' }],
  'lost-type': [{ path, type: 'Date' }],
  'ambiguous-moves': [{ cause: new MovesError('ambiguous-number', 0).message }],
  'solution-wins-early': [solution],
  'solution-destroys': [solution],
  'solution-transforms': [solution],
  'solution-loops': [solution],
  'solution-too-complex': [solution],
  'solution-loses': [solution],
  'solution-falls-short': [solution],
  'solution-misses-need': [{ proof: 'lunch', need }],
  'discovery-fails': [{ proof: 'lunch' }],
  'discovery-unchanged': [{ id: 'lunch' }],
  'more-errors': [],
  'nothing-is-you': [{ proof: 'lunch' }],
  'never-reached': [{ id: 'lunch' }],
  'gate-never-opens': [{ counts: 'wins', needs: 9, most: 7 }],
  'faces-backwards': [{ noun: 'SNAIL', glyph: '🐌', looks: 'left' }],
  'faces-missing': [{ noun: 'MIAU', glyph: '🐕' }],
  'label-repeated': [{ word: 'NEKO', used: '猫' }],
  'keke-solution-fails': [{ cause: complaint('solution-falls-short', solution).message }],
  'sign-off-board': [{ x: 9, y: 2 }],
  'spells-unknown-noun': [{ text: 'DUCK' }],
  'baba-bad-zip': [{ cause: 'it is damaged, cut short or no zip' }],
  'baba-no-levels': [],
  'baba-no-grid': [{ missing: 'pond.l' }],
  'baba-several-packs': [{ folders: ['moor', 'pond'] }],
  'baba-too-large': [{ most: '3,000 levels' }],
  'baba-all-skipped': [],
  'baba-mods': [],
  'baba-skipped': [{ reason: 'it needs a Lua mod for the word "purr"' }],
  'baba-left-out': [{ what: 'a picture', reason: '"Sprites/duck_0_1.png" is missing' }],
  'baba-assumed': [{ found: 'a gate is of the unknown kind 9', taken: 'it is a plain path' }],
  'baba-leads-nowhere': [{ text: '7level', isSkipped: false }],
  'baba-unreached': [{ ids: ['draft'] }],
  'not-replayed': [],
  'not-checked': [],
  'more-warnings': [],
};

function section([gravity, heading]: [string, string]): string {
  const rows = (Object.keys(EXAMPLES) as ProblemCode[])
    .filter((code) => gravityOf(code) === gravity)
    .map(
      (code) => `| \`${code}\` | ${complaint(code, ...EXAMPLES[code]).message.replace(/[`_]/g, '\\$&')} |`,
    );
  return [`## ${heading}`, '', '| Code | For example |', '|-|-|', ...rows].join('\n');
}

/** The text that the page should have, as the project's formatter leaves it. */
export async function problemsPage(): Promise<string> {
  const parts = [OPENING, ...Object.entries(HEADINGS).map(section)];
  return (await format('problems.md', parts.join('\n\n'), style)).code;
}
