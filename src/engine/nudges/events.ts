import type { Report } from '../conversation/reports.ts';

export type ToolResult = Extract<Report, { type: 'tool-result' }>;
