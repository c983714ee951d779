import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Nothing in its wording brings a notes run forward, so each test decides when one starts. */
export const correction = 'This repository installs with pnpm, and npm breaks its lock file.';

export const addition = {
  op: 'add',
  kind: 'memory',
  type: 'feedback',
  title: 'Install with pnpm, never npm',
  evidence: 'The assistant reached for npm',
  quote: 'installs with pnpm, and npm breaks its lock file',
};

export const isNotesRequest = (request) => request.kind === 'completion' && request.system.includes('long-term notes');
export const notesRequests = (session) => session.api.of('completion').filter(isNotesRequest);

/** The text of every file under a folder. */
export function everythingIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  return paths
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile())
    .map((path) => readFileSync(path, 'utf8'))
    .join('\n');
}
