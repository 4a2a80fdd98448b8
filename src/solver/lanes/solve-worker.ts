import { parentPort } from 'node:worker_threads';
import { threadJobs, type ThreadJobs } from './thread-jobs.ts';

const jobs = threadJobs();

parentPort?.on('message', ([name, ...args]: [keyof ThreadJobs, ...unknown[]]) => {
  parentPort?.postMessage(Reflect.apply(jobs[name], undefined, args));
});
