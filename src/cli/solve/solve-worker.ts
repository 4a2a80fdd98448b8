import { parentPort } from 'node:worker_threads';
import { examine } from './examine.ts';
import type { Task, Update } from './finding.ts';

function send(update: Update): void {
  parentPort?.postMessage(update);
}

parentPort?.on('message', (task: Task) => {
  send({ finding: examine(task, (finding) => send({ finding, done: false })), done: true });
});
