import { indexOfProof } from '../../../campaign/outline.ts';
import { type Aside, asideEntry } from '../../../save/aside.ts';
import { attemptFormat, type Attempts } from '../../../save/attempt.ts';
import type { Records } from '../../../save/backup.ts';
import { draftFormat } from '../../../save/draft.ts';
import { fingerprint } from '../../../save/fingerprint.ts';
import { splitKey } from '../../../save/formats.ts';
import { countMoves } from '../../../save/moves.ts';
import { fieldsOf } from '../../../save/record.ts';
import { SETTINGS_KEY } from '../../../save/settings.ts';
import { count } from '../../../text/index.ts';
import type { ShelvedPack } from '../../platform/shelf/shelf.ts';

function textOf(...values: unknown[]): string | undefined {
  return values.find((value): value is string => typeof value === 'string' && value !== '');
}

/** A pack or a draft as its own file, ready to mend or to add again. */
export function fileOf({ record }: Aside): { name: string; source: string } | undefined {
  const { file, source } = fieldsOf(record);
  return typeof file === 'string' && typeof source === 'string'
    ? { name: file || 'draft.cjs', source }
    : undefined;
}

/** What the record is, in the player's words. It may be damaged in any way. */
export function describeAside({ key, record }: Aside, packs: readonly ShelvedPack[]): string {
  const [kind, name] = splitKey(key);
  const { title, file, pack, folded, moves } = fieldsOf(record);
  if (key === SETTINGS_KEY) return 'Settings';
  if (kind === 'packs') return `The pack “${textOf(fieldsOf(pack ?? folded)['title'], file) ?? name}”`;
  if (kind === 'drafts') return `The draft “${textOf(title, file) ?? 'Untitled'}”`;
  const [origin, packName, proofId] = name.split('/');
  if (!['wins', 'attempts', 'finds'].includes(kind) || !proofId)
    return `A record of an unknown kind, “${key}”`;
  const shelved = packs.find((each) => each.origin === origin && each.name === packName);
  const proof =
    shelved && indexOfProof(shelved, proofId) >= 0 ? shelved.proof(proofId).value?.proof : undefined;
  const place = `“${proof?.title ?? proofId}” in ${shelved?.outline.title ?? packName}`;
  if (kind === 'wins') return `Wins of ${place}`;
  if (kind === 'finds') return `Discoveries in ${place}`;
  if (moves === '') return `A skip of ${place}`;
  return typeof moves === 'string'
    ? `An attempt of ${count(countMoves(moves), 'move')} at ${place}`
    : `An attempt at ${place}`;
}

/** The writes that bring an attempt or a draft back into use, losing nothing that is in use now. */
export function restoration({ key, record }: Aside, inUse: Records, now: number): Records | undefined {
  const [kind] = splitKey(key);
  const draft = kind === 'drafts' && draftFormat.parse(record);
  // Beside the one in use, under a name that is its own.
  if (draft) return new Map([[`drafts/${fingerprint([key, draft, now])}`, draft]]);
  const attempt = kind === 'attempts' && attemptFormat.parse(record);
  if (!attempt || attempt.moves === '') return undefined;
  const current = attemptFormat.parse(inUse.get(key));
  const time = Math.max(now, (current?.time ?? 0) + 1);
  const latest: Attempts = { ...attempt, time, began: time };
  const displaced = current ? attemptFormat.leftOut(current, attemptFormat.join(current, latest)) : [];
  return new Map<string, unknown>([
    ...displaced.map((each) => asideEntry(key, each, 'displaced')),
    [key, latest],
  ]);
}
