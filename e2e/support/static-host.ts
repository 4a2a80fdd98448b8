import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { dist } from '../../scripts/dist.ts';

const BASE = '/games/a%20cat/';
export const LEFT_OUT = /(^|\/)([_.#~]|node_modules|vendor\/)|~$/;
const ROOT = join(dist, 'web');

export interface StaticHost {
  readonly url: string;
  /** The path of every request so far. */
  readonly asked: readonly string[];
  /** Publishes the build as a new version: every script and style has a new name, and the old ones are gone. */
  readonly release: () => void;
  readonly stop: () => Promise<void>;
}

/** Hosts the built game under a sub-path, as any web server would, less the files that GitHub Pages leaves out. */
export async function startStaticHost(base = BASE): Promise<StaticHost> {
  const serveFile = sirv(ROOT, { dev: true });
  const asked: string[] = [];
  let assets = 'assets';
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url!, 'http://localhost');
    asked.push(pathname);
    const path = pathname.slice(base.length) || 'index.html';
    if (
      !pathname.startsWith(base) ||
      LEFT_OUT.test(path) ||
      (assets !== 'assets' && path.startsWith('assets/'))
    ) {
      response.writeHead(404).end();
    } else if (assets !== 'assets' && (path === 'index.html' || path === 'sw.js')) {
      response.setHeader('Content-Type', path === 'sw.js' ? 'text/javascript' : 'text/html');
      void readFile(join(ROOT, path), 'utf8').then((text) =>
        response.end(text.replaceAll('assets/', `${assets}/`).replace(/revision:"/g, '$&next-')),
      );
    } else {
      request.url = `/${path.replace(`${assets}/`, 'assets/')}`;
      serveFile(request, response);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}`,
    asked,
    release: () => void (assets = 'next'),
    async stop() {
      if (!server.listening) return;
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}
