import { DATA_ID, type PageData } from '../../../save/page.ts';

export const pageData: PageData = JSON.parse(document.getElementById(DATA_ID)!.textContent);
