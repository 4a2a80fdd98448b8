type SandboxLimit = 'time' | 'memory' | 'stack' | 'output';

/** The name of the error that a mod gets from `require`. */
export const REQUIRE_ERROR = 'RequireError';

/** How running a mod ended. Only text and numbers ever leave the sandbox. */
export type Outcome =
  /** `json` is absent when the exports have no JSON form, as with a function. See `RUNNER` for `losses`. */
  | { readonly kind: 'exported'; readonly json?: string; readonly losses?: string }
  /** `offset` counts UTF-16 units into the source. */
  | { readonly kind: 'threw'; readonly name: string; readonly message: string; readonly offset?: number }
  | { readonly kind: 'limit'; readonly limit: SandboxLimit; readonly offset?: number };

/** A worker says `started` once it has loaded, just before the mod's first statement. */
export type WorkerMessage = { readonly kind: 'started' } | Outcome;

/** A host's way to run `evaluate` on this source in a new worker. It returns a function that kills the worker. */
export type StartWorker = (
  source: string,
  onMessage: (message: WorkerMessage) => void,
  onError: (error: unknown) => void,
) => () => void;
