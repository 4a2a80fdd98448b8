import { existsSync } from 'node:fs';
import { join } from 'node:path';
import open from 'open';
import { count } from '../text/index.ts';
import { NOT_BUILT, WEB_ROOT } from './built-page.ts';
import { FINE, UsageError } from './exit.ts';
import { LivePacks, type LiveMessage } from './live-packs.ts';
import { serve } from './server.ts';
import type { Terminal } from './terminal.ts';

/** A browser keeps saves by address, so the port stays the same whenever it can. It spells MIAU on a phone. */
export const DEFAULT_PORT = 6428;
const PORTS_TO_TRY = 20;

export async function play(
  files: readonly string[],
  options: { port?: number; open: boolean },
  terminal: Terminal,
): Promise<number> {
  if (!existsSync(join(WEB_ROOT, 'index.html'))) throw new UsageError(NOT_BUILT);
  const live = files.length > 0 ? await LivePacks.open(files) : undefined;
  const ports =
    options.port === undefined
      ? Array.from({ length: PORTS_TO_TRY }, (_, i) => DEFAULT_PORT + i)
      : [options.port];
  const { address, usualAddress, server } = await serve(WEB_ROOT, ports, live).catch((error: unknown) => {
    live?.close();
    throw error;
  });

  if (server === undefined) live?.close();
  terminal.print(server ? `MIAU is at ${address}` : `MIAU is already running at ${address}`);
  if (usualAddress) {
    terminal.note(
      `The usual port, ${ports[0]}, is taken. A browser keeps progress by address, so what you saved at ${usualAddress} is not shown here: stop what runs there, and start MIAU again.`,
    );
  }
  if (server) terminal.note('Press Ctrl+C to stop.');

  terminal.problems(live?.message.problems ?? []);
  live?.subscribe(({ problems }: LiveMessage) => {
    terminal.problems(problems);
    terminal.note(problems.length > 0 ? `Reloaded, with ${count(problems.length, 'problem')}.` : 'Reloaded.');
  });

  if (options.open)
    await open(address).catch(() => terminal.note('No browser opened: go to that address in one.'));
  return FINE;
}
