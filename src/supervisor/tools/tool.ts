import type { ToolResult, ToolSpec } from '../../engine/core/answer.ts';
import type { Settings } from '../../engine/settings/types.ts';
import type { RunnerContext } from '../session/runner.ts';

/** A tool for the model. A new one is a file like `recall/tool.ts` and a line in `table.ts`. */
export interface ModelTool {
  /** Every request carries it, and a change to it costs the prompt cache: keep it short and constant. */
  spec: ToolSpec;
  isOn(settings: Settings): boolean;
  /**
   * Claude Code does not check the input. The model reads what this throws, so it should say what to send.
   * After a stall one call can arrive twice.
   */
  run(input: Record<string, unknown>, context: RunnerContext): Promise<ToolResult>;
}
