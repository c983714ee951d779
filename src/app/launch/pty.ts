import { createRequire } from 'node:module';
import type * as NodePty from 'node-pty';

/** Throws where node-pty has no binary for the system. Required, because importing CommonJS makes Node scan it first. */
export function loadPty(): typeof NodePty {
  return createRequire(import.meta.url)('node-pty');
}
