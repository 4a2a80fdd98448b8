import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { dist } from '../../scripts/dist.ts';

export interface Server {
  readonly url: string;
  stop(): Promise<void>;
}

/** Runs the built `miau play` on a free port. */
export function startServer(...packFiles: string[]): Promise<Server> {
  return startServerOn(0, ...packFiles);
}

export async function startServerOn(port: number, ...packFiles: string[]): Promise<Server> {
  const cli = join(dist, 'node', 'cli.js');
  const child = spawn(process.execPath, [cli, 'play', ...packFiles, '--port', String(port), '--no-open']);
  const closed = once(child, 'close');
  const url = await new Promise<string>((resolve, reject) => {
    let output = '';
    const read = (chunk: string): void => {
      output += chunk;
      const address = /http:\/\/\S+(?=\s)/.exec(output);
      if (address) resolve(new URL(address[0]).origin + '/');
    };
    child.stdout.setEncoding('utf8').on('data', read);
    child.stderr.setEncoding('utf8').on('data', read);
    child.on('close', () => reject(new Error(`miau play stopped before it listened:\n${output}`)));
  });
  return {
    url,
    async stop() {
      child.kill();
      await closed;
    },
  };
}
