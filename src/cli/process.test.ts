import { Writable } from 'node:stream';
import { expect, test, vi } from 'vitest';
import { runProcess } from './process.ts';
import { scratch, walkPack } from './testing/scratch.ts';

function stream(code) {
  const writable = new Writable({
    write(chunk, _encoding, done) {
      writable.text += chunk;
      done(code && Object.assign(new Error(code), { code }));
    },
  });
  return Object.assign(writable, { text: '' });
}

test.each([
  ['EPIPE', undefined, 0, /warning/],
  [undefined, 'EPIPE', 0, /warning/],
  [undefined, 'ENOSPC', 0, /warning/],
  ['ENOSPC', undefined, 2, /\nerror: cannot write the output: the disk is full\n$/],
])(
  'with %s on standard output and %s on standard error, check exits with %i',
  async (out, err, status, said) => {
    const file = scratch({ 'a.json': walkPack('a', undefined).replace('YOU', 'PUSH') })('a.json');
    const host = { argv: ['node', 'miau', 'check', file], env: {}, stdout: stream(out), stderr: stream(err) };
    await runProcess(host);
    await vi.waitFor(() => expect((out ? host.stdout : host.stderr).closed).toBe(true));
    expect(host.exitCode).toBe(status);
    expect(host.stderr.text).toMatch(said);
  },
);
