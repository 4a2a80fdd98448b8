import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { OFFLINE_META, WORKER_FILE } from '../save/offline.ts';
import { UsageError } from './exit.ts';
import type { LiveMessage, LivePacks } from './live-packs.ts';

export const LOOPBACK = '127.0.0.1';

const LIVE_URL = 'live/packs';

/** Another site can point its own name at loopback, but it cannot make the browser send one of these. */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Evicts the service worker of a build that was once hosted at this address, and reloads what it served. */
const LEAVING_WORKER = `
addEventListener('install', () => skipWaiting());
addEventListener('activate', async () => {
  await registration.unregister();
  for (const tab of await clients.matchAll({ type: 'window' })) tab.navigate(tab.url.split('#')[0]);
});
`;

function refuse(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(`${reason}\n`);
}

async function sendPage(response: ServerResponse, root: string, live: boolean): Promise<void> {
  const page = await readFile(join(root, 'index.html'), 'utf8');
  const meta = live ? `<meta name="miau-live" content="${LIVE_URL}">` : '';
  response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-store' });
  // Without this tag the page starts no service worker, which would show an older version.
  response.end(page.replace(`<meta name="${OFFLINE_META}">`, '').replace('</head>', `${meta}</head>`));
}

function streamPacks(response: ServerResponse, live: LivePacks): void {
  const send = (message: LiveMessage): void => void response.write(`data: ${JSON.stringify(message)}\n\n`);
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  send(live.message);
  response.on('close', live.subscribe(send));
}

function router(root: string, live: LivePacks | undefined): RequestListener {
  // In `dev` mode sirv reads the disk for each request, and has the browser revalidate what it keeps.
  const serveFile = sirv(root, { dev: true, etag: true, extensions: [] });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const [path] = (request.url ?? '/').split('?');
    if (!LOCAL_HOST.test(request.headers.host ?? '')) {
      refuse(response, 403, 'MIAU answers only to localhost.');
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405, 'MIAU only serves files.');
    } else if (path === '/' || path === '/index.html') {
      sendPage(response, root, live !== undefined).catch(() =>
        refuse(response, 503, 'The page is not built.'),
      );
    } else if (path === `/${WORKER_FILE}`) {
      response
        .writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' })
        .end(LEAVING_WORKER);
    } else if (live && path === `/${LIVE_URL}`) {
      streamPacks(response, live);
    } else {
      // The game needs no ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      serveFile(request, response, () => refuse(response, 404, 'Not found.'));
    }
  };
}

/** Serves the page in `root` on the first of these ports that is free. */
export async function serve(root: string, ports: readonly number[], live?: LivePacks): Promise<Server> {
  for (const port of ports) {
    const server = createServer(router(root, live));
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      return server;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    }
  }
  const which = ports.length === 1 ? `port ${ports[0]} is` : `ports ${ports[0]} to ${ports.at(-1)} are`;
  throw new UsageError(`${which} in use or not allowed: choose another with --port`);
}
