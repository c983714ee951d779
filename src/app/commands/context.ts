import type { Text } from '../../engine/messages/table.ts';
import type { Settings } from '../../engine/settings/types.ts';
import type { Workspace } from '../../supervisor/storage/workspace.ts';

/** What a `ctx` command gets. An error that it throws goes to stderr as its message, with exit status 1. */
export interface CommandContext {
  workspace: Workspace;
  settings: Settings;
  text: Text;
  /** Run from inside a hosted conversation, so perhaps by the model: approvals wait in the Inbox. */
  isHosted: boolean;
  /** Prints plain text and a newline. */
  print(text: string): void;
  printJson(value: unknown): void;
  printTable(rows: string[][]): void;
  warn(text: string): void;
}
