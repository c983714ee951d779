import { parentPort } from 'node:worker_threads';
import { serveJobs } from './serve.ts';
import { jobModules } from './table.ts';

if (parentPort) serveJobs(parentPort, jobModules);
