import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { parentPort, workerData } from 'node:worker_threads';
import { evaluate } from './evaluate.ts';

const wasm = await readFile(createRequire(import.meta.url).resolve('quickjs-wasi/quickjs.wasm'));
await evaluate(workerData as string, wasm, (message) => parentPort?.postMessage(message));
