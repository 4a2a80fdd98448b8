import { UsageError } from './exit.ts';

const CAUSES: Partial<Record<string, string>> = {
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EEXIST: 'it exists already, so choose another name',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EFBIG: 'it is larger than the system allows',
  EROFS: 'the disk is read-only',
};

const MISSING = { read: 'there is no such file', write: 'its folder does not exist' };

/** Says why the system refused a file. */
export function fileError(action: 'read' | 'write', file: string, error: unknown): UsageError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new UsageError(
    `cannot ${action} ${file}: ${code === 'ENOENT' || code === 'ENOTDIR' ? MISSING[action] : (CAUSES[code] ?? message)}`,
  );
}
