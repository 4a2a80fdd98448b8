import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(command: string): string | undefined {
  const folders = (process.env['PATH'] ?? '').split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, command)).find((path) => existsSync(path));
}

function aptGet(...args: string[]): void {
  const apt = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-o', 'DPkg::Lock::Timeout=300', ...args];
  const [command, ...rest] = process.getuid?.() === 0 ? apt : ['sudo', ...apt];
  spawnSync(command, rest, { stdio: 'inherit' });
}

/** It reports no failure, so the caller looks afterwards for what it needs. */
export function installPackages(...names: string[]): void {
  aptGet('update');
  aptGet('install', '--yes', '--no-install-recommends', ...names);
}
