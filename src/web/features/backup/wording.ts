import type { Aside } from '../../../save/aside.ts';
import { type Kind, splitKey } from '../../../save/formats.ts';
import type { Imported } from '../../../save/import.ts';
import { andList, count, plural } from '../../../text/index.ts';

const NOUNS: Record<Kind, readonly [one: string, many: string]> = {
  wins: ['win', 'wins'],
  attempts: ['attempt', 'attempts'],
  finds: ['discovery', 'discoveries'],
  packs: ['pack', 'packs'],
  drafts: ['draft', 'drafts'],
  aside: ['record to set aside', 'records to set aside'],
};

export const REASONS: Record<Aside['reason'], string> = {
  damaged: 'Damaged',
  newer: 'From a newer version',
  displaced: 'Another copy is in use',
};

function changesText({ keys, stored, packsLeftOut }: Imported): string {
  if (keys.length === 0)
    return packsLeftOut > 0
      ? 'This backup’s progress is already here.'
      : 'Everything in this backup is already here.';
  const kinds = keys.map((key) => splitKey(key)[0]);
  const parts = Object.entries(NOUNS).flatMap(([kind, [one, many]]) => {
    const amount = kinds.filter((other) => other === kind).length;
    return amount > 0 ? count(amount, one, many) : [];
  });
  if (kinds.includes('settings')) parts.push('settings');
  const imported = `Imported ${andList(parts)}.`;
  return stored ? imported : `${imported} The browser did not store all of it, so keep the file.`;
}

export function importedText(imported: Imported): string {
  const { packsLeftOut } = imported;
  if (packsLeftOut === 0) return changesText(imported);
  const leftOut = plural(
    packsLeftOut,
    '1 pack was left in the file, since only the full game adds packs.',
    `${packsLeftOut} packs were left in the file, since only the full game adds packs.`,
  );
  return `${changesText(imported)} ${leftOut}`;
}

export const BACKUP_AS_PACK = 'It is a backup. To bring in what it holds, choose Import in Settings.';
