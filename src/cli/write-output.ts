import { writeFile } from 'node:fs/promises';
import { UsageError } from './exit.ts';

export async function writeOutput(file: string, content: string | Uint8Array): Promise<void> {
  await writeFile(file, content).catch(({ code, message }: NodeJS.ErrnoException) => {
    throw new UsageError(`cannot write ${file}: ${code === 'ENOENT' ? 'there is no such folder' : message}`);
  });
}
