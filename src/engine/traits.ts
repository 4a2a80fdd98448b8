import { named } from './names.ts';

export { CHANGES, DROPS, EATS, MAKES, STEERED } from './names.ts';

export const YOU = named('YOU').trait;
export const WIN = named('WIN').trait;
export const DEFEAT = named('DEFEAT').trait;
export const STOP = named('STOP').trait;
export const PUSH = named('PUSH').trait;
export const PULL = named('PULL').trait;
export const SWAP = named('SWAP').trait;
export const MOVE = named('MOVE').trait;
export const SHIFT = named('SHIFT').trait;
export const FALL = named('FALL').trait;
export const TELE = named('TELE').trait;
export const SINK = named('SINK').trait;
export const HOT = named('HOT').trait;
export const MELT = named('MELT').trait;
export const OPEN = named('OPEN').trait;
export const SHUT = named('SHUT').trait;
export const WEAK = named('WEAK').trait;
export const SAFE = named('SAFE').trait;
export const FLOAT = named('FLOAT').trait;
export const MORE = named('MORE').trait;
export const SLEEP = named('SLEEP').trait;
export const WORD = named('WORD').trait;
export const BONUS = named('BONUS').trait;
export const END = named('END').trait;
export const DONE = named('DONE').trait;
