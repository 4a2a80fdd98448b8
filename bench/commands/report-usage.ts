// Loaded ahead of a measured program. It writes what the whole process used to descriptor 3.
import { readFileSync, writeSync } from 'node:fs';

function report(): void {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  // On Linux, `maxRSS` starts from that of the parent.
  const kilobytes =
    process.platform === 'linux'
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1])
      : maxRSS;
  writeSync(3, JSON.stringify({ seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: kilobytes / 1024 }));
}

process.on('exit', report);
// So that a server can be stopped and still report.
process.on('SIGTERM', () => process.exit());
