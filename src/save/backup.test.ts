import { expect, test } from 'vitest';
import {
  BackupError,
  checkBackupSize,
  formatBackup,
  looksLikeBackup,
  MAX_BACKUP_BYTES,
  parseBackup,
} from './backup.ts';
import { sample, sampleText } from './testing/samples.ts';

const text = sampleText('backup-1');

test('the sample opens whole, and is written back as it was', () => {
  const records = parseBackup(text);
  expect(records.get('wins/mod/pond/bank')).toEqual(sample('wins-1'));
  expect(formatBackup(records)).toBe(text);
});

test('a BOM, indentation and CRLF change nothing', () => {
  const resaved = `\uFEFF${JSON.stringify(sample('backup-1'), null, '\t').replaceAll('\n', '\r\n')}`;
  expect(parseBackup(resaved)).toEqual(parseBackup(text));
});

test.each([
  [' \n', 'empty'],
  [text.slice(0, 200), 'cut off'],
  [Buffer.from(text, 'utf16le').toString(), 'not UTF-8'],
  ['module.exports = {};', 'not a MIAU backup'],
  ['{"id":"pond"}', 'not a MIAU backup'],
  ['null', 'not a MIAU backup'],
  ['{"type":"miau-backup","format":2}', 'newer version'],
  ['{"type":"miau-backup","format":1,"records":[]}', 'damaged'],
  ['{"type":"miau-backup","records":{}}', 'damaged'],
])('bad file %# is refused with its cause', (bad, cause) => {
  expect(() => parseBackup(bad)).toThrow(BackupError);
  expect(() => parseBackup(bad)).toThrow(cause);
});

test('a file past the limit is refused by its size', () => {
  expect(() => checkBackupSize(MAX_BACKUP_BYTES)).not.toThrow();
  expect(() => checkBackupSize(MAX_BACKUP_BYTES + 1)).toThrow('over 256 MB');
});

test.each([
  [text, true],
  [`\uFEFF${JSON.stringify(sample('backup-1'), null, '\t').replaceAll('\n', '\r\n')}`, true],
  ['{"id":"miau-backup","title":"A pack"}', false],
  ['module.exports = {};', false],
  ['', false],
])('file %# is told from a pack by its start', async (content, isBackup) => {
  expect(await looksLikeBackup(new Blob([content]))).toBe(isBackup);
});
