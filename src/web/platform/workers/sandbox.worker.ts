// First, since QuickJS reads the symbol as it is imported.
import '../../../sandbox/symbol-dispose.ts';
import wasmUrl from 'quickjs-wasi/quickjs.wasm?url';
import { evaluate } from '../../../sandbox/evaluate.ts';

async function run(source: string): Promise<void> {
  const wasm = await (await fetch(wasmUrl)).arrayBuffer();
  await evaluate(source, wasm, (message) => postMessage(message));
}

// A rejection alone would never reach the worker's owner.
addEventListener('message', ({ data }: MessageEvent<string>) => void run(data).catch(reportError));
