import './symbol-dispose.ts';
import { JSException, QuickJS } from 'quickjs-wasi';
import { MAX_INTERRUPTS, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_STACK_BYTES } from './limits.ts';
import type { Outcome, WorkerMessage } from './types.ts';

/** QuickJS seeds `Math.random` from the clock, so this fixes both. */
const FIXED_NANOSECONDS = BigInt(Date.UTC(2000, 0, 1)) * 1_000_000n;
const LONGEST_MESSAGE = 300;

const MOD_FILE = 'mod';
const MOD_OPENING = '(function (module, exports, require) {\n';

const RUNNER = `(function (mod) {
  const stringify = JSON.stringify;
  const ignore = () => {};
  globalThis.console = { log: ignore, info: ignore, debug: ignore, warn: ignore, error: ignore };
  const module = { exports: {} };
  mod.call(module.exports, module, module.exports, () => {
    throw new Error('a pack cannot use require: write everything that it needs in this one file');
  });
  return stringify(module.exports);
})`;

/** Where in the source a stack's innermost frame of the mod is. QuickJS counts columns in UTF-8 bytes. */
function offsetOf(stack: string | undefined, source: string): number | undefined {
  const frame = new RegExp(`[ (]${MOD_FILE}:(\\d+):(\\d+)`).exec(stack ?? '');
  if (frame === null) return undefined;
  const row = Number(frame[1]) - 2;
  const lines = source.split('\n');
  if (row < 0 || row >= lines.length) return undefined;
  const bytes = new TextEncoder().encode(lines[row]).subarray(0, Number(frame[2]) - 1);
  const lineStart = lines.slice(0, row).reduce((sum, line) => sum + line.length + 1, 0);
  return lineStart + new TextDecoder().decode(bytes).length;
}

function run(vm: QuickJS, source: string): Outcome {
  const runner = vm.evalCode(RUNNER, 'runner');
  const mod = vm.evalCode(`${MOD_OPENING}${source.replace(/^#!/, '//')}\n})`, MOD_FILE);
  const result = vm.callFunction(runner, vm.undefined, mod);
  if (vm.typeof(result) !== 'string') return { kind: 'exported' };
  const json = result.toString();
  if (new TextEncoder().encode(json).length > MAX_OUTPUT_BYTES) return { kind: 'limit', limit: 'output' };
  return { kind: 'exported', json };
}

function failure(error: unknown, source: string, interrupted: boolean): Outcome {
  // Recursion inside the engine can exhaust the host's stack before QuickJS notices.
  if (error instanceof RangeError || error instanceof WebAssembly.RuntimeError) {
    return { kind: 'limit', limit: 'stack' };
  }
  if (!(error instanceof JSException)) throw error;
  const { name, message } = error;
  const offset = offsetOf(error.stack, source);
  if (interrupted) return { kind: 'limit', limit: 'time', offset };
  if (error.handle.isNull) return { kind: 'threw', name: 'Error', message: '' };
  if (/^(out of memory|string too long)/.test(message)) return { kind: 'limit', limit: 'memory', offset };
  if (/^(stack overflow|Maximum call stack)/.test(message)) return { kind: 'limit', limit: 'stack', offset };
  return {
    kind: 'threw',
    name: name.slice(0, LONGEST_MESSAGE),
    message: message.slice(0, LONGEST_MESSAGE),
    offset,
  };
}

/** A worker's whole job, on any host. Nothing is freed, because the worker is thrown away afterwards. */
export async function evaluate(
  source: string,
  wasm: BufferSource | WebAssembly.Module,
  post: (message: WorkerMessage) => void,
): Promise<void> {
  let interrupts = 0;
  const vm = await QuickJS.create({
    wasm,
    memoryLimit: MAX_MEMORY_BYTES,
    maxStackSize: MAX_STACK_BYTES,
    interruptHandler: () => ++interrupts > MAX_INTERRUPTS,
    timezoneOffset: 0,
    wasi: (memory) => ({
      clock_time_get(_clock: number, _precision: bigint, result: number): number {
        new DataView(memory.buffer).setBigUint64(result, FIXED_NANOSECONDS, true);
        return 0;
      },
      random_get(buffer: number, length: number): number {
        new Uint8Array(memory.buffer, buffer, length).fill(1);
        return 0;
      },
    }),
  });
  post({ kind: 'started' });
  try {
    post(run(vm, source));
  } catch (error) {
    post(failure(error, source, interrupts > MAX_INTERRUPTS));
  }
}
