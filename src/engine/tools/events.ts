import type { Answer } from '../core/answer.ts';

export type ToolsEvent = { type: 'tools/answered'; eventId: number; answer: Answer };

export type ToolsEffect =
  | { type: 'tools/list'; eventId: number }
  | { type: 'tools/run'; eventId: number; tool: string; input: Record<string, unknown> }
  /** The settings changed, and with them perhaps which tools are on. */
  | { type: 'tools/review' };
