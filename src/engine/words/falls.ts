import { DOWN, LEFT, RIGHT, UP } from '../headings.ts';

/** By heading. */
export const FALL_WORDS = ['FALLRIGHT', 'FALL', 'FALLLEFT', 'FALLUP'] as const;
/** The order in which fallers are listed. */
export const FALL_ORDER = [DOWN, RIGHT, UP, LEFT];
