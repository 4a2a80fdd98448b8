import { parentPort, workerData } from 'node:worker_threads';
import { evaluate } from './evaluate.ts';
import type { WorkerData } from './start-node-worker.ts';

const { source, wasm }: WorkerData = workerData;
await evaluate(source, wasm, (message) => parentPort?.postMessage(message));
