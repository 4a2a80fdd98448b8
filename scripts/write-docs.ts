import { writeFile } from 'node:fs/promises';
import { PROBLEMS_PAGE, problemsPage } from './problems-page.ts';
import { WORDS_PAGE, wordsPage } from './words-page.ts';

await writeFile(WORDS_PAGE, await wordsPage());
await writeFile(PROBLEMS_PAGE, await problemsPage());
