// A process of its own for one library call, so that its peak memory is that call's. It prints the seconds.
import { cpuSeconds } from '../measure.ts';
import { CALLS } from './calls.ts';
import type { Scale } from './inputs.ts';

const SAMPLE_SECONDS = 0.3;

const [name, scale] = process.argv.slice(2);
const call = await CALLS[name](Number(scale) as Scale);

/** The seconds of one call, from the first batch of them that is long enough. */
async function sample(): Promise<number> {
  for (let times = 1; ; times *= 2) {
    const began = cpuSeconds();
    for (let i = 0; i < times; i++) {
      const result = call();
      if (result instanceof Promise) await result;
    }
    const seconds = cpuSeconds() - began;
    if (seconds >= SAMPLE_SECONDS) return seconds / times;
  }
}

// The first warms the code up.
await sample();
console.log(await sample());
