import { JSException, QuickJS } from 'quickjs-wasi';
import { MAX_INTERRUPTS, MAX_MEMORY_BYTES, MAX_OUTPUT_BYTES, MAX_STACK_BYTES } from './limits.ts';
import { RUNNER } from './runner.ts';
import type { Outcome, WorkerMessage } from './types.ts';

/** QuickJS seeds `Math.random` from the clock, so this fixes both. */
const FIXED_NANOSECONDS = BigInt(Date.UTC(2000, 0, 1)) * 1_000_000n;
const LONGEST_MESSAGE = 300;

const MOD_FILE = 'mod';
const MOD_OPENING = '(function (module, exports, require) {\n';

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

function run(vm: QuickJS, source: string, onRun: () => void): Outcome {
  const runner = vm.evalCode(RUNNER, 'runner');
  const mod = vm.evalCode(`${MOD_OPENING}${source.replace(/^#!/, '//')}\n})`, MOD_FILE);
  const write = vm.callFunction(runner, vm.undefined, mod);
  onRun();
  const written = vm.callFunction(write, vm.undefined);
  const [json, losses] = ['json', 'losses'].map((name) => {
    const text = written.getProp(name);
    return vm.typeof(text) === 'string' ? text.toString() : undefined;
  });
  if ([json, losses].some((text) => new TextEncoder().encode(text).length > MAX_OUTPUT_BYTES)) {
    return { kind: 'limit', limit: 'output' };
  }
  return { kind: 'exported', json, losses };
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

/**
 * A worker's whole job, on any host. Nothing is freed, because the worker is thrown away afterwards.
 * A browser's worker imports `symbol-dispose.ts` first.
 */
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
    // Writing the exports has a budget of its own, since that work is not the mod's.
    post(run(vm, source, () => (interrupts = 0)));
  } catch (error) {
    post(failure(error, source, interrupts > MAX_INTERRUPTS));
  }
}
