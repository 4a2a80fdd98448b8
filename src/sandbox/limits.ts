export const MAX_MEMORY_BYTES = 32 * 1024 * 1024;
export const MAX_STACK_BYTES = 128 * 1024;
export const MAX_OUTPUT_BYTES = 5 * 1024 * 1024;

/** QuickJS polls about once in 10,000 jumps and calls, so this budget is the same on every machine. */
export const MAX_INTERRUPTS = 2000;

/** The backstop for one slow built-in, during which QuickJS never polls. */
export const MAX_MILLISECONDS = 2000;
