export const MAX_MEMORY_BYTES = 128 * 1024 * 1024;
export const MAX_STACK_BYTES = 128 * 1024;
export const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** QuickJS polls about once in 10,000 jumps and calls, so this budget is the same on every machine. */
export const MAX_INTERRUPTS = 2000;

/** The backstop for slow built-ins, during which QuickJS never polls: a race against a few seconds of arithmetic. */
export const PACE_LAPS = 350;
export const PACE_LAP_STEPS = 5_000_000;
/** Most mods are done by then, and cost the host no race. */
export const HEAD_START_MILLISECONDS = 500;
