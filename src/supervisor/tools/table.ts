import { recallTool } from '../recall/tool.ts';
import type { ModelTool } from './tool.ts';

export const modelTools: ModelTool[] = [recallTool];
