import { format } from 'oxfmt';
import style from '../.oxfmtrc.json' with { type: 'json' };
import { WORD_GROUPS, type WordGroup } from '../src/scene/word-groups.ts';

export const WORDS_PAGE = new URL('../docs/words.md', import.meta.url);

const OPENING = `<!-- Written by \`npm run docs\` from src/engine/words. Change a word there. -->

# Words

These are all the words of the language. A pack's [palette](packs.md#the-palette) adds the nouns that name objects.
[Rules](rules.md) says how words form sentences, and gives the details of each. Looks change the picture and never the play.`;

function section({ title, words }: WordGroup): string {
  const rows = words.map(({ name, meaning }) => `| ${name} | ${meaning} |`);
  return [`## ${title}`, '', '| Word | Meaning |', '|-|-|', ...rows].join('\n');
}

/** The text that the page should have, as the project's formatter leaves it. */
export async function wordsPage(): Promise<string> {
  const { code } = await format('words.md', [OPENING, ...WORD_GROUPS.map(section)].join('\n\n'), style);
  return code;
}
