import { runCli } from '../program.ts';

export async function miau(...args) {
  const result = { status: 0, out: '', err: '' };
  result.status = await runCli(args, {
    out: (text) => (result.out += text),
    err: (text) => (result.err += text),
  });
  return result;
}
