import { causeOf, WRONG_CALL } from './exit.ts';
import { MESSAGES } from './messages.ts';
import { runCli } from './program.ts';

type Host = Pick<NodeJS.Process, 'argv' | 'env' | 'stdout' | 'stderr' | 'exitCode'>;

/** Runs a process's command line on its streams, which may fail at any time, and sets its exit status. */
export async function runProcess(host: Host): Promise<void> {
  const { argv, env, stdout, stderr } = host;
  let isOutputLost = false;
  // Nobody is left to tell, and the result does not depend on it.
  stderr.on('error', () => {});
  stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may close the pipe early, which is no fault of ours.
    if (error.code === 'EPIPE' || isOutputLost) return;
    isOutputLost = true;
    host.exitCode = WRONG_CALL;
    stderr.write(`${MESSAGES.error(MESSAGES.cannotPrint(causeOf(error)))}\n`);
  });

  const status = await runCli(argv.slice(2), {
    out: (text) => stdout.write(text),
    err: (text) => stderr.write(text),
    columns: () => (stderr.isTTY && env.TERM !== 'dumb' ? stderr.columns : undefined),
  });
  if (!isOutputLost) host.exitCode = status;
}
