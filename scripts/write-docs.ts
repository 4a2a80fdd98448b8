import { writeFile } from 'node:fs/promises';
import { WORDS_PAGE, wordsPage } from './words-page.ts';

await writeFile(WORDS_PAGE, await wordsPage());
