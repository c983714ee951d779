import { parentPort, workerData } from 'node:worker_threads';
import type { Scene } from './protocol.ts';
import { startScreen } from './screen.ts';

const port = parentPort;
if (!port) throw new Error('The UI worker must be started as a worker thread.');

const screen = startScreen(workerData as Scene, (message) => port.postMessage(message));
port.on('message', screen.receive);
