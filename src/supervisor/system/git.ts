import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const timeoutMs = 5000;
const maxOutputBytes = 16 * 1024 * 1024;
/** Without optional locks git leaves the index alone. A repository's file monitor would be a command of its choice. */
const readOnlyOptions = ['--no-optional-locks', '-c', 'core.fsmonitor=false', '-c', 'core.quotePath=false'];

/** The lines that a read-only git command prints. It never rejects: where git fails or is missing, there are none. */
export async function gitLines(directory: string, args: string[]): Promise<string[]> {
  const options = { cwd: directory, timeout: timeoutMs, maxBuffer: maxOutputBytes };
  try {
    const { stdout } = await promisify(execFile)('git', [...readOnlyOptions, ...args], options);
    return stdout.split('\n').filter(Boolean);
  } catch {
    // Every caller can do without what git would have said.
    return [];
  }
}
