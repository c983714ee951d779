import type { Source } from '../source.ts';
import { historySource } from './handoffs/history.ts';
import { previewSource } from './handoffs/preview.ts';

export const handoffsSources: Source[] = [historySource, previewSource];
