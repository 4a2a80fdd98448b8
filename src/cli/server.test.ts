import { once } from 'node:events';
import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, get } from 'node:http';
import { relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LivePacks } from './live-packs.ts';
import { serve } from './server.ts';
import { scratch, walkPack } from './testing/scratch.ts';

async function start(packs = [], ports = [0]) {
  const web = scratch({ 'index.html': '<html><head></head></html>', 'app.js': 'first' });
  const live = packs.length > 0 ? await LivePacks.open(packs) : undefined;
  const { server } = await serve(web(), ports, live);
  onTestFinished(() => {
    live?.close();
    server.close().closeAllConnections();
  });
  const { port, address } = server.address();
  const request = async (path, headers) =>
    (await once(get({ host: address, port, path, headers }), 'response'))[0];
  return { web, port, address, request };
}

test('the page is served on loopback, and never stale', async () => {
  const { web, address, request } = await start();
  expect(address).toBe('127.0.0.1');
  expect(await text(await request('/'))).toBe('<html><head></head></html>');
  expect((await request('/app.js')).headers['cache-control']).toBe('no-cache');
  writeFileSync(web('app.js'), 'the second');
  expect(await text(await request('/app.js', { range: 'bytes=5-2' }))).toBe('the second');
});

test('nothing else is served, and nothing to another host name', async () => {
  const { web, port, request } = await start();
  const outside = scratch({ 'secret.txt': 'secret' })('secret.txt');
  expect((await request(`/${relative(web(), outside)}`)).statusCode).toBe(404);
  const escaped = encodeURIComponent(relative(web(), outside));
  for (const path of [`/${escaped}`, `/${outside}`, '/%', '/%00', '/__proto__'])
    expect((await request(path)).statusCode).toBe(404);
  expect((await request('/live/packs')).statusCode).toBe(404);
  expect((await request('/', { host: `localhost:${port}` })).statusCode).toBe(200);
  expect((await request('/', { host: 'localhost.example' })).statusCode).toBe(403);
});

test('a port that is asked for must be free', async () => {
  const { web, port } = await start();
  await expect(serve(web(), [port])).rejects.toThrow(`port ${port} is in use`);
});

test('a MIAU that runs already is used again, if it is this build and has the packs', async () => {
  const path = scratch({
    'a.json': walkPack('a', 'R2'),
    'b.json': walkPack('b', 'R2'),
    'index.html': 'newer',
  });
  const { web, port } = await start([path('a.json')]);
  const again = async (root, ...files) => {
    const live = await LivePacks.open(files);
    const { server, ...addresses } = await serve(root, [port, 0], live);
    live.close();
    server?.close();
    return addresses;
  };
  const usual = `http://127.0.0.1:${port}/`;
  expect(await again(web())).toEqual({ address: usual });
  expect(await again(web(), path('a.json'))).toEqual({ address: usual });
  const elsewhere = { address: expect.not.stringContaining(usual), usualAddress: usual };
  expect(await again(web(), path('a.json'), path('b.json'))).toEqual(elsewhere);
  expect(await again(path())).toEqual(elsewhere);
});

test('when another program has the usual port, the page says which that is', async () => {
  const other = createServer((_request, response) => response.end()).listen(0, '127.0.0.1');
  onTestFinished(() => other.close().closeAllConnections());
  await once(other, 'listening');
  const { port } = other.address();
  const { request } = await start([], [port, 0]);
  expect(await text(await request('/'))).toContain(
    `<meta name="miau-usual-address" content="http://127.0.0.1:${port}/">`,
  );
});

test('named packs are served after each save, with the last good version kept', async () => {
  const path = scratch({ 'a.json': walkPack('first', 'R2') });
  const { request } = await start([path('a.json')]);
  expect(await text(await request('/?x'))).toContain('<meta name="miau-live" content="live/packs"></head>');

  const latest = async () => JSON.parse(await text(await request('/live/packs')));
  const arrives = (id, problems) =>
    vi.waitFor(async () => expect(await latest()).toMatchObject({ packs: [{ id }], problems }), {
      timeout: 20_000,
    });
  const { etag } = (await request('/live/packs')).headers;
  const statusSinceStart = async () => (await request('/live/packs', { 'if-none-match': etag })).statusCode;
  expect(await statusSinceStart()).toBe(304);

  await arrives('first', []);
  for (const id of ['second', 'third']) {
    writeFileSync(path('swap'), walkPack(id, 'R2'));
    renameSync(path('swap'), path('a.json'));
    await arrives(id, []);
  }
  writeFileSync(path('a.json'), '{');
  await arrives('third', [{ message: 'this is not valid JSON: a closing } is missing' }]);
  rmSync(path(), { recursive: true });
  await arrives('third', [{ message: expect.stringContaining('there is no such file') }]);
  mkdirSync(path());
  writeFileSync(path('a.json'), walkPack('fourth', 'R2'));
  await arrives('fourth', []);
  expect(await statusSinceStart()).toBe(200);
});

test('of two files with one pack id, the first is served', async () => {
  const path = scratch({ 'a.json': walkPack('same', 'R2'), 'b.json': walkPack('same', 'WR2') });
  const live = await LivePacks.open([path('a.json'), path('b.json')]);
  live.close();
  expect(live.message).toMatchObject({
    packs: [{ proofs: [{ solution: ['R', 'R'] }] }],
    problems: [{ file: path('b.json'), message: 'an earlier file already has the pack id "same"' }],
  });
});

test('a pack that loads is served with its warnings and failing solutions', async () => {
  const path = scratch({ 'a.json': walkPack('a', 'R2').replace('YOU', 'PUSH') });
  const live = await LivePacks.open([path('a.json')]);
  live.close();
  expect(live.message).toMatchObject({
    packs: [{ id: 'a' }],
    problems: [
      { severity: 'warning', excerpt: '"board": [' },
      { severity: 'error', excerpt: '"solution": "R2"' },
    ],
  });
});

test('a Keke set keeps its id while it is edited', async () => {
  const set = (row) => JSON.stringify({ levels: [{ id: 1, name: row, ascii: `____\n_${row}_\n____` }] });
  const file = scratch({ 'levels.json': set('bf') })('levels.json');
  const live = await LivePacks.open([file]);
  onTestFinished(() => live.close());
  const [{ id }] = live.message.packs;
  writeFileSync(file, set('fb'));
  await vi.waitFor(() => expect(live.message.packs).toMatchObject([{ id, proofs: [{ title: 'fb' }] }]), {
    timeout: 20_000,
  });
});
