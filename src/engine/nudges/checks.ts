import { readScript } from '../shell/script.ts';
import { findChecks } from '../work/checks.ts';

export function isCheckCommand(command: string): boolean {
  return findChecks(readScript(command).commands, []).size > 0;
}
