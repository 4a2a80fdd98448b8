// Icons, paths and gates, as an author chooses and reads them.
import type { Gate, Icon, Piece } from '../../engine/index.ts';
import { partsOf, readMarks } from '../../pack/roles.ts';
import type { Pack } from '../../pack/types.ts';
import { gateNeeds } from '../../pack/world/gates.ts';
import { everyBoard } from '../../pack/world/ways.ts';
import type { Brush } from './grid.ts';

export type WayKind = Omit<Brush, 'heading'>;

const LINE = { name: 'LINE', type: 'object' } as const;

export const PATHS: Readonly<Record<string, WayKind>> = {
  Path: { ...LINE, path: { state: 'hidden' } },
  'Open path': { ...LINE, path: { state: 'open' } },
  Gate: { ...LINE, path: { state: 'hidden', gate: { counts: 'wins', needs: 1 } } },
};

/** Which of `PATHS` it is like. */
export function pathTitle({ path }: WayKind): string | undefined {
  return path && (path.gate ? 'Gate' : path.state === 'hidden' ? 'Path' : 'Open path');
}

export function iconOf(to: string): WayKind {
  return { name: 'LEVEL', type: 'object', icon: { to, state: 'closed' } };
}

/** What an icon or a path is, in words. Undefined for any other piece. */
export function describeWay(
  pack: Pack,
  { name, icon, path }: Pick<Piece, 'name' | 'icon' | 'path'>,
): string | undefined {
  const noun = name === (icon ? 'LEVEL' : 'LINE') ? '' : ` (${name.toLowerCase()})`;
  if (icon) {
    const title = everyBoard(pack).find(({ id }) => id === icon.to)?.title ?? icon.to;
    return `${icon.state} icon of “${title}”${noun}`;
  }
  if (!path) return undefined;
  const state = path.state === 'hidden' ? 'hidden' : 'shown';
  return path.gate ? `${state} gate for ${gateNeeds(path.gate)}${noun}` : `${state} path${noun}`;
}

/** The fields of an icon or a path. An empty one is left out. */
export interface WayForm {
  readonly name: string;
  readonly to: string;
  readonly state: Icon['state'];
  readonly label: string;
  readonly picture: string;
  readonly counts: Gate['counts'] | '';
  readonly needs: string;
}

export function formOf({ name, icon, path }: Brush): WayForm {
  return {
    name,
    to: icon?.to ?? '',
    state: icon?.state ?? (path?.state === 'hidden' ? 'hidden' : 'open'),
    label: icon?.label ?? '',
    picture: icon?.picture ?? '',
    counts: path?.gate?.counts ?? '',
    needs: String(path?.gate?.needs ?? 1),
  };
}

/** The piece as the form leaves it, or why no board could hold that. The notation's own reader decides. */
export function brushFrom(pack: Pack, old: Brush, form: WayForm): Brush | string {
  const { name, to, state, picture, counts } = form;
  const label = form.label.trim().normalize();
  const suffixes = old.icon
    ? [state, label && `label=${label}`, picture && `picture=${picture}`]
    : [state === 'open' && state, counts && `${counts}=${Number(form.needs)}`];
  const parts = {
    ...partsOf(old.icon ? `@${to}` : '~line'),
    suffixes: suffixes.flatMap((text) => text || []),
  };
  const marks = readMarks(parts, pack.palette);
  if ('code' in marks || (old.icon && /[\s:+]/.test(label))) {
    return old.icon
      ? 'A label has up to four characters, and no space, colon or plus.'
      : 'A gate needs a whole number from 1 to 9,999.';
  }
  return { name, type: name === old.name ? old.type : 'object', ...marks, heading: old.heading };
}
