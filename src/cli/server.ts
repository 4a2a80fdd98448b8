import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { fingerprint } from '../pack/ids.ts';
import { OFFLINE_META, WORKER_FILE } from '../save/offline.ts';
import { UsageError } from './exit.ts';
import type { LivePacks } from './live-packs.ts';
import { MESSAGES } from './messages.ts';

const LOOPBACK = '127.0.0.1';

const LIVE_URL = 'live/packs';

/** Sent with the page: the fingerprints of the build and of the path of each live pack. */
const OFFER_HEADER = 'Miau-Offer';
/** Whatever holds a port may never answer. */
const ANSWER_MILLISECONDS = 3000;

interface Site {
  readonly root: string;
  readonly live?: LivePacks;
  /** Where the game would be, if that port were not taken. */
  readonly usualAddress?: string;
}

/** Where the game is. There is no `server` when a MIAU that was running already serves it. */
export interface Serving extends Pick<Site, 'usualAddress'> {
  readonly address: string;
  readonly server?: Server;
}

function addressOf(port: number): string {
  return `http://${LOOPBACK}:${port}/`;
}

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

function readPage({ root }: Site): Promise<string> {
  return readFile(join(root, 'index.html'), 'utf8');
}

function offerOf(page: string, { live }: Site): string[] {
  return [page, ...(live?.paths ?? [])].map(fingerprint);
}

async function sendPage(response: ServerResponse, site: Site): Promise<void> {
  const page = await readPage(site);
  const tags = Object.entries({
    'miau-live': site.live && LIVE_URL,
    'miau-usual-address': site.usualAddress,
  });
  const meta = tags
    .map(([name, content]) => (content ? `<meta name="${name}" content="${content}">` : ''))
    .join('');
  response.writeHead(200, {
    'Content-Type': 'text/html; charset=utf-8',
    'Cache-Control': 'no-store',
    [OFFER_HEADER]: offerOf(page, site).join(' '),
  });
  // Without this tag the page starts no service worker, which would show an older version.
  response.end(page.replace(`<meta name="${OFFLINE_META}">`, '').replace('</head>', `${meta}</head>`));
}

/** The page asks again and again. A stream would hold one of the six connections that all of a browser's tabs share. */
function packSender(live: LivePacks): RequestListener {
  let version = randomUUID();
  live.subscribe(() => (version = randomUUID()));
  return (request, response) => {
    const headers = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', ETag: `"${version}"` };
    if (request.headers['if-none-match'] === headers.ETag) response.writeHead(304, headers).end();
    else response.writeHead(200, headers).end(JSON.stringify(live.message));
  };
}

function router(site: Site): RequestListener {
  const sendPacks = site.live && packSender(site.live);
  // In `dev` mode sirv reads the disk for each request, and has the browser revalidate what it keeps.
  const serveFile = sirv(site.root, { dev: true, etag: true, extensions: [] });
  return (request, response) => {
    response.setHeader('X-Content-Type-Options', 'nosniff');
    const [path] = (request.url ?? '/').split('?');
    if (!LOCAL_HOST.test(request.headers.host ?? '')) {
      refuse(response, 403, MESSAGES.foreignHost());
    } else if (request.method !== 'GET' && request.method !== 'HEAD') {
      refuse(response.setHeader('Allow', 'GET, HEAD'), 405, MESSAGES.wrongMethod());
    } else if (path === '/' || path === '/index.html') {
      sendPage(response, site).catch(() => refuse(response, 503, MESSAGES.pageNotBuilt()));
    } else if (path === `/${WORKER_FILE}`) {
      response
        .writeHead(200, { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' })
        .end(LEAVING_WORKER);
    } else if (sendPacks && path === `/${LIVE_URL}`) {
      sendPacks(request, response);
    } else {
      // The game needs no ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      serveFile(request, response, () => refuse(response, 404, MESSAGES.notFound()));
    }
  };
}

/** Whether what holds this port is this build of MIAU, with every pack that is asked for. */
async function isServedAt(port: number, site: Site): Promise<boolean> {
  const signal = AbortSignal.timeout(ANSWER_MILLISECONDS);
  const answer = await fetch(addressOf(port), { method: 'HEAD', redirect: 'error', signal }).catch(
    () => undefined,
  );
  const offered = answer?.headers.get(OFFER_HEADER)?.split(' ') ?? [];
  return offerOf(await readPage(site), site).every((wanted) => offered.includes(wanted));
}

/**
 * Serves the page in `root` on the first of these ports that is free, unless an earlier one serves it already.
 * A single port must be free.
 */
export async function serve(root: string, ports: readonly number[], live?: LivePacks): Promise<Serving> {
  for (const port of ports) {
    const usualAddress = port === ports[0] ? undefined : addressOf(ports[0]);
    const site = { root, live, usualAddress };
    const server = createServer();
    try {
      await once(server.listen(port, LOOPBACK), 'listening');
      server.on('request', router(site));
      return { address: addressOf((server.address() as AddressInfo).port), usualAddress, server };
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE' && code !== 'EACCES') throw error;
    }
    if (ports.length > 1 && (await isServedAt(port, site))) return { address: addressOf(port), usualAddress };
  }
  throw new UsageError(MESSAGES.portsTaken(ports));
}
