import type { SettingSource } from '../../engine/settings/layers.ts';
import type { SettingKey, Settings } from '../../engine/settings/types.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';
import type { Invocation } from '../launch/arguments.ts';
import type { AppText } from '../messages/table.ts';

/**
 * What a `ctx` command gets. An error that it throws goes to stderr as its message, with exit status 1.
 * For another status it sets `process.exitCode`.
 */
export interface CommandContext {
  workspace: Workspace;
  settings: Settings;
  settingSource(key: SettingKey): SettingSource;
  /** What is wrong in the settings files. */
  settingProblems: string[];
  /** Each `KEY=VALUE` given to `--ctx-set`, for a command that starts the program. */
  overrides: string[];
  text: AppText;
  /** Run from inside a hosted conversation, so perhaps by the model: approvals wait in the Inbox. */
  isHosted: boolean;
  /** Once the command has ended, this process becomes that launch, so no parent stands between it and the shell. */
  launchNext(launch: Omit<Invocation, 'overrides'>): void;
  /** Prints plain text and a newline. */
  print(text: string): void;
  printJson(value: unknown): void;
  printTable(rows: string[][]): void;
  warn(text: string): void;
}
