import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page } from '@playwright/test';
import { dist } from '../../scripts/dist.ts';
import type { Pack } from '../../src/pack/types.ts';
import { startServer } from './server.ts';

export interface ServedPack {
  readonly url: string;
  /** Writes the pack's file again, as its author would. */
  readonly save: (source: string) => Promise<void>;
}

async function loadPack(source: string, file: string): Promise<Pack> {
  const library = await import(pathToFileURL(join(dist, 'node', 'index.js')).href);
  return library.loadPack(source, file);
}

export async function readPack(file: string): Promise<Pack> {
  return loadPack(await readFile(file, 'utf8'), file);
}

/** Serves the source with `miau play` for as long as the page is open. The pack may be a bad one. */
export async function servePack(page: Page, source: string): Promise<ServedPack> {
  const folder = await mkdtemp(join(tmpdir(), 'miau-e2e-'));
  const file = join(folder, 'mod.cjs');
  await writeFile(file, source);
  const server = await startServer(file);
  page.once('close', async () => {
    await server.stop();
    await rm(folder, { recursive: true });
  });
  return { url: server.url, save: (text) => writeFile(file, text) };
}

/** Opens a proof of a bundled pack, or of one served at `url`, and waits until it takes input. */
export async function openProof(page: Page, packId: string, proofId: string, url = './'): Promise<void> {
  await page.goto(`${url}#/play/${packId}/${proofId}`);
  await expect(page.locator(`[data-proof="${packId}/${proofId}"]`).getByTestId('board')).toBeVisible();
}

/** Serves a pack of the test's own and opens one of its proofs. */
export async function openPack(page: Page, source: string, proofId: string): Promise<ServedPack> {
  const [pack, served] = await Promise.all([loadPack(source, 'mod.cjs'), servePack(page, source)]);
  await openProof(page, pack.id, proofId, served.url);
  return served;
}

export async function readBundledPack(id: string): Promise<Pack> {
  return readPack(join(import.meta.dirname, '..', '..', 'packs', `${id}.cjs`));
}
