import { StintRunner } from '../lanes/stint-runner.ts';

/** A thread within this one, which notes its stints. Its clock moves on a tick each time that it is read. */
export function localThread(megabytes = 64, tick = 0) {
  let now = 0;
  const runner = new StintRunner(() => (now += tick));
  const stints = [];
  return {
    megabytes,
    stints,
    run: async (stint) => (stints.push(stint), runner.run(structuredClone(stint))),
    forget: () => runner.forget(),
  };
}
