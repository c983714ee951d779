import { parentPort } from 'node:worker_threads';
// Every turn needs these. At the launch, Node's own modules still come from its code cache: see `tuneV8`.
import 'node:perf_hooks';
import 'proper-lockfile';
import '../handoff/chains.ts';
import '../memory/learning/slice-files.ts';
import { serveJobs } from './serve.ts';
import { jobModules } from './table.ts';

if (parentPort) serveJobs(parentPort, jobModules);
