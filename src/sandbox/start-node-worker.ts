import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { StartWorker } from './types.ts';

export interface WorkerData {
  readonly source: string;
  readonly wasm: WebAssembly.Module;
}

/** Code without state. The workers share it, since compiling takes longer than running most mods. */
let wasm: WebAssembly.Module | undefined;

export const startNodeWorker: StartWorker = (source, onMessage, onError) => {
  wasm ??= new WebAssembly.Module(
    readFileSync(createRequire(import.meta.url).resolve('quickjs-wasi/quickjs.wasm')),
  );
  const workerData: WorkerData = { source, wasm };
  // The parent's flags, such as --input-type or a loader, are not meant for the worker.
  const worker = new Worker(new URL('./node-worker.js', import.meta.url), { workerData, execArgv: [] });
  worker.on('message', onMessage).on('error', onError);
  return () => void worker.terminate();
};
