import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { WEB_ROOT } from './built-page.ts';
import { FINE, UsageError } from './exit.ts';
import { LivePacks, type LiveMessage } from './live-packs.ts';
import { MESSAGES } from './messages.ts';
import { printProblems } from './pack-file.ts';
import { serve } from './server.ts';
import type { Terminal } from './terminal.ts';

const PORTS_TO_TRY = 20;

export async function play(
  files: readonly string[],
  options: { port?: number; usualPort: number; open: boolean },
  terminal: Terminal,
): Promise<number> {
  if (!existsSync(join(WEB_ROOT, 'index.html'))) throw new UsageError(MESSAGES.notBuilt());
  const live = files.length > 0 ? await LivePacks.open(files) : undefined;
  const ports =
    options.port === undefined
      ? Array.from({ length: PORTS_TO_TRY }, (_, i) => options.usualPort + i)
      : [options.port];
  const { address, usualAddress, server } = await serve(WEB_ROOT, ports, live).catch((error: unknown) => {
    live?.close();
    throw error;
  });

  if (server === undefined) live?.close();
  terminal.print(server ? MESSAGES.serving(address) : MESSAGES.servingAlready(address));
  if (usualAddress) terminal.note(MESSAGES.usualPortTaken(ports[0], usualAddress));
  if (server) terminal.note(MESSAGES.howToStop());

  printProblems(live?.message.problems ?? [], terminal);
  live?.subscribe(({ problems }: LiveMessage) => {
    printProblems(problems, terminal);
    terminal.note(MESSAGES.reloaded(problems.length));
  });

  if (options.open) {
    const { default: open } = await import('open');
    await open(address).catch(() => terminal.note(MESSAGES.noBrowser()));
  }
  return FINE;
}
