import { HEADINGS, type Gate, type Heading, type Icon, type Path, type Piece } from '../engine/index.ts';
import { complaint, type Complaint } from './messages.ts';
import type { Palette } from './types.ts';

/** A piece's text, taken apart: `~line:wins=3`, `@pond:open:label=A` or `rock@pond:up`. */
export interface PieceParts {
  readonly name: string;
  readonly isPath: boolean;
  readonly to: string | undefined;
  readonly suffixes: readonly string[];
}

export type Marks = Pick<Piece, 'heading' | 'icon' | 'path'>;

const GATES: readonly Gate['counts'][] = ['wins', 'maps', 'bonuses', 'here'];
const FIRST_STATES: readonly Icon['state'][] = ['hidden', 'closed', 'open'];
const LABEL = /^[^\p{C}]{1,4}$/u;

/** A lone `@` or `~` is no mark, since a palette may have it as a glyph. */
export function partsOf(text: string): PieceParts {
  const [head, ...suffixes] = text.split(':');
  const [, tilde, name, to] = /^(~(?=[^\uFE0F]))?(.*?)(?:@([^\uFE0F].*))?$/su.exec(head)!;
  return {
    name: to !== undefined && name === '' ? 'level' : name,
    isPath: Boolean(tilde),
    to: to?.toLowerCase(),
    suffixes,
  };
}

function readIcon(to: string, suffixes: readonly string[], palette: Palette): Icon | Complaint {
  let icon: Icon = { to, state: 'closed' };
  for (const text of suffixes) {
    const [, key, value = ''] = /^([^=]*)(?:=(.*))?$/su.exec(text)!;
    const state = FIRST_STATES.find((known) => known === text.toLowerCase());
    const picture = value.toUpperCase();
    if (state) icon = { ...icon, state };
    else if (key.toLowerCase() === 'label' && LABEL.test(value)) icon = { ...icon, label: value };
    else if (key.toLowerCase() === 'picture' && Object.hasOwn(palette, picture)) icon = { ...icon, picture };
    else return complaint('bad-icon-mark', { text });
  }
  return icon;
}

function readPath(suffixes: readonly string[]): Path | Complaint {
  let [isShown, gate]: [boolean, Gate | undefined] = [false, undefined];
  for (const text of suffixes) {
    const [, key, needs] = /^([a-z]+)=([1-9]\d{0,3})$/.exec(text.toLowerCase()) ?? [];
    const counts = GATES.find((known) => known === key);
    if (text.toLowerCase() === 'open') isShown = true;
    else if (counts && !gate) gate = { counts, needs: Number(needs) };
    else return complaint('bad-path-mark', { text });
  }
  return { state: !isShown ? 'hidden' : gate ? 'shut' : 'open', ...(gate && { gate }) };
}

export function readMarks({ isPath, to, suffixes }: PieceParts, palette: Palette): Marks | Complaint {
  const at = suffixes.findIndex((text) => HEADINGS.includes(text.toLowerCase() as Heading));
  const heading = at < 0 ? 'right' : (suffixes[at].toLowerCase() as Heading);
  const rest = suffixes.filter((_, index) => index !== at);
  if (isPath && to !== undefined) return complaint('path-and-icon');
  if (!isPath && to === undefined)
    return rest.length === 0 ? { heading } : complaint('bad-heading', { text: suffixes.join(':') });
  const role = to === undefined ? readPath(rest) : readIcon(to, rest, palette);
  if ('code' in role) return role;
  return 'to' in role ? { heading, icon: role } : { heading, path: role };
}

/** The inverse of `partsOf` and `readMarks`, around the text of the piece's name. */
export function withMarks(name: string, { heading, icon, path }: Marks): string {
  const head = icon ? `${name === 'level' ? '' : name}@${icon.to}` : path ? `~${name}` : name;
  const suffixes = [
    heading !== 'right' && heading,
    icon && icon.state !== 'closed' && icon.state,
    icon?.label && `label=${icon.label}`,
    icon?.picture && `picture=${icon.picture.toLowerCase()}`,
    path && path.state !== 'hidden' && 'open',
    path?.gate && `${path.gate.counts}=${path.gate.needs}`,
  ];
  return [head, ...suffixes.filter(Boolean)].join(':');
}
